"""How many words take each number of flips, by each method. Any row can be played."""

from collections.abc import Callable, Sequence
from functools import cache, partial

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.geometry import Region

from angela_tui.controllers.backwords.columns import ROWS, columns
from angela_tui.controllers.backwords.round import Round
from angela_tui.controllers.backwords.tables import LENGTH
from angela_tui.controllers.commands import Command
from angela_tui.screens.backwords.word_list import WordListPage
from angela_tui.screens.common.page import Page
from angela_tui.style.glyphs import Span
from angela_tui.widgets.art.flip_columns import draw_columns, row_places
from angela_tui.widgets.drawing.canvas import Canvas
from angela_tui.widgets.drawing.widget import Drawing
from solvers.backwords import (
    Detour,
    Word,
    word_at_distance,
    word_with_simple_flips,
    worst_for_simple,
)
from solvers.backwords.gap_method import word_with_gap_flips
from solvers.english import counted
from solvers.seeds import new_seed
from solvers.threads import in_background

OPTIMAL, SIMPLE, GAPS, WORST = range(4)
_HOW = "at the fewest", "by the simple method", "by the gap method"
_worst_job = cache(lambda: in_background(partial(worst_for_simple, LENGTH, ROWS)))


class StatisticsPage(Page):
    DEFAULT_CSS = """
    StatisticsPage { #columns { width: 1fr; height: 100%; } #worst { width: 28; height: 100%; } }
    """

    def __init__(self, play: Callable[[Round], None]) -> None:
        super().__init__()
        self._play = play
        self._column, self._row = OPTIMAL, 8
        self._columns = Drawing(self._draw_columns, id="columns", classes="pane")
        self._detours = Drawing(self._draw_worst, id="worst", classes="pane")

    def heading(self) -> tuple[str, str]:
        return "Backwords", f"every word of {LENGTH} letters, by the flips it takes"

    def rules(self) -> str:
        return (
            "The first column counts words by the fewest flips that solve them, and the others by "
            "the flips that the simple method and the gap method take. On the right are the "
            "words on which the simple method wastes most. All of it is computed."
        )

    def controls(self) -> list[tuple[str, str]]:
        return [("arrows", "Choose a row and a column; a click plays it")]

    def commands(self) -> list[Command]:
        return [
            Command("enter", self._play_row, "Play one", "Play a word of this row"),
            Command("", self._list_words, "List the words", "The words at any distance and length"),
            Command("up", partial(self._move, 0, -1)),
            Command("down", partial(self._move, 0, 1)),
            Command("left shift+tab", partial(self._move, -1, 0)),
            Command("right tab", partial(self._move, 1, 0)),
        ]

    def body(self) -> ComposeResult:
        with Horizontal():
            yield from (self._columns, self._detours)

    def _counts(self, column: int) -> Sequence[int]:
        return columns(self.angela.tables, self.jobs.result)[column].counts

    def _worst(self) -> list[Detour]:
        return self.jobs.result(_worst_job()) or []

    def narration(self) -> Span:
        rows = self._worst() if self._column == WORST else self._counts(self._column)
        if self._row >= len(rows):
            return "No word needs so many flips." if rows else "Still being worked out…", "muted"
        if self._column == WORST:
            ranks, simple, optimal = self._worst()[self._row]
            return (
                f"The simple method takes {simple} flips on {Word.from_ranks(ranks)}, "
                f"where {optimal} will do.",
                "text",
            )
        words, flips = f"{self._counts(self._column)[self._row]:,}", counted(self._row, "flip")
        return f"Words that take {flips} {_HOW[self._column]}: {words}. Enter deals one.", "text"

    def _draw_columns(self, canvas: Canvas) -> None:
        self._columns.caption("Words")
        shown, chosen = columns(self.angela.tables, self.jobs.result), (self._column, self._row)
        draw_columns(canvas, canvas.area, shown, chosen, partial(self._make_clickable, canvas))

    def _draw_worst(self, canvas: Canvas) -> None:
        self._detours.caption("Worst for simple")
        top, pitch = row_places(canvas.area)
        canvas.spans(
            1, 0, ("word     ", "muted"), (" optimal", "good bold"), (" simple", "accent bold")
        )
        for row, (ranks, simple, optimal) in enumerate(self._worst()):
            y = top + row * pitch
            canvas.write(
                1,
                y,
                f"{Word.from_ranks(ranks)}{optimal:>8}{simple:>7}",
                "you bold reverse" if (WORST, row) == (self._column, self._row) else "text",
            )
            self._make_clickable(canvas, Region(0, y, canvas.width, pitch), WORST, row)

    def _make_clickable(self, canvas: Canvas, area: Region, column: int, row: int) -> None:
        def click() -> None:
            self._point(column, row)
            self._play_row()

        canvas.target(area, click, partial(self._point, column, row))

    def _point(self, column: int, row: int) -> None:
        if (column, row) != (self._column, self._row):
            self._column, self._row = column, row
            self.redraw()

    def _move(self, across: int, down: int) -> None:
        self._point((self._column + across) % 4, (self._row + down) % ROWS)

    def _list_words(self) -> None:
        self.app.push_screen(WordListPage(self._deal, self._row))

    def _play_row(self) -> None:
        row, seed, table = self._row, new_seed(), self.angela.tables.table
        if self._column == WORST and self._worst():
            ranks, origin = self._worst()[row].ranks, "hard for the simple method"
        elif self._column == SIMPLE and row:
            ranks = word_with_simple_flips(LENGTH, row, seed)
            origin = f"the simple method takes {row}"
        elif self._column == GAPS and 0 < row < len(self._counts(GAPS)):
            ranks, origin = word_with_gap_flips(LENGTH, row, seed), f"the gap method takes {row}"
        elif self._column == OPTIMAL and table and 0 < row < len(table.counts):
            ranks = word_at_distance(table, row, seed)
            origin = f"{counted(row, 'flip')}"
        else:
            self.notify("This row has no word to solve.", timeout=3)
            return
        self._deal(Round(Word.from_ranks(ranks), origin))

    def _deal(self, played: Round) -> None:
        self.angela.leave(self)
        self._play(played)
