"""The article's table, as figures and as a chart. Any row of it can be played."""

from collections.abc import Callable, Sequence
from functools import cache, partial

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.geometry import Region

from angela_tui.controllers.backwords.round import Round
from angela_tui.controllers.backwords.tables import LENGTH
from angela_tui.glyphs import Span
from angela_tui.screens.common.background import when_done
from angela_tui.screens.common.page import Page
from angela_tui.widgets.drawing.canvas import Canvas
from angela_tui.widgets.drawing.widget import Drawing
from solvers.backwords import (
    Detour,
    Word,
    simple_counts,
    word_at_distance,
    word_with_simple_flips,
    worst_for_simple,
)
from solvers.backwords.table import mean_flips
from solvers.english import counted
from solvers.seeds import new_seed
from solvers.threads import in_background

OPTIMAL, SIMPLE, WORST = range(3)
_ROWS = len(simple_counts(LENGTH))
_worst = cache(lambda: in_background(partial(worst_for_simple, LENGTH, _ROWS)))


class StatisticsPage(Page):
    DEFAULT_CSS = """
    StatisticsPage { #columns { width: 1fr; height: 100%; } #worst { width: 28; height: 100%; } }
    """
    BINDINGS = [
        Binding("enter", "play", "Play a word from this row", tooltip="Play a word of this row"),
        Binding("up", "move(0, -1)"),
        Binding("down", "move(0, 1)"),
        Binding("left,shift+tab", "move(-1, 0)"),
        Binding("right,tab", "move(1, 0)"),
    ]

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
            "The first column counts words by the fewest flips that solve them, and the second by "
            "the flips that the simple method takes. On the right are the words on which the "
            "simple method wastes most. All of it is computed."
        )

    def controls(self) -> list[tuple[str, str]]:
        return [("arrows", "Choose a row and a column; a click plays it")]

    def body(self) -> ComposeResult:
        with Horizontal():
            yield from (self._columns, self._detours)

    def on_mount(self) -> None:
        for job in (self.angela.tables.job(), _worst()):
            when_done(self, job, self.redraw)

    def _counts(self, column: int) -> Sequence[int]:
        table = self.angela.tables.table
        return simple_counts(LENGTH) if column == SIMPLE else table.counts if table else ()

    def _worst(self) -> list[Detour]:
        return _worst().result() if _worst().done() else []

    def narration(self) -> Span:
        rows = self._worst() if self._column == WORST else self._counts(self._column)
        if self._row >= len(rows):
            ready = self._column == OPTIMAL and self._counts(OPTIMAL)
            return "No word needs so many flips." if ready else "Still being worked out…", "muted"
        if self._column == WORST:
            ranks, simple, optimal = self._worst()[self._row]
            return (
                f"The simple method takes {simple} flips on {Word.from_ranks(ranks)}, "
                f"where {optimal} will do.",
                "text",
            )
        words, flips = f"{self._counts(self._column)[self._row]:,}", counted(self._row, "flip")
        how = "at the fewest" if self._column == OPTIMAL else "by the simple method"
        return f"Words that take {flips} {how}: {words}. Enter deals one.", "text"

    def _draw_columns(self, canvas: Canvas) -> None:
        self._columns.caption("Words")
        (top, pitch), width = _row_places(canvas), (canvas.width - 6) // 2
        most = max([*self._counts(OPTIMAL), *self._counts(SIMPLE)])
        canvas.write(0, 0, "flips", "muted")
        canvas.write(1, canvas.height - 1, "mean", "muted")
        for row in range(_ROWS):
            canvas.write(1, top + row * pitch, f"{row:>4}", "muted")
        for column, name, ink in ((OPTIMAL, "optimal", "good"), (SIMPLE, "simple", "accent")):
            x, counts = 6 + column * width, self._counts(column)
            canvas.write(x, 0, f"{name:>8}", f"{ink} bold")
            if counts:
                canvas.write(x, canvas.height - 1, f"{mean_flips(counts):>8.3f}", f"{ink} bold")
            for row in range(_ROWS if counts else 0):
                y, words = top + row * pitch, counts[row] if row < len(counts) else 0
                canvas.write(
                    x, y, f"{words:>8,}", self._ink(column, row, "text" if words else "line")
                )
                canvas.bar(Region(x + 9, y, width - 10, max(pitch - 1, 1)), words / most, ink)
                self._offer(canvas, Region(x, y, width, pitch), column, row)

    def _draw_worst(self, canvas: Canvas) -> None:
        self._detours.caption("Worst for simple")
        top, pitch = _row_places(canvas)
        canvas.spans(
            1, 0, ("word     ", "muted"), (" optimal", "good bold"), (" simple", "accent bold")
        )
        for row, (ranks, simple, optimal) in enumerate(self._worst()):
            y = top + row * pitch
            canvas.write(
                1,
                y,
                f"{Word.from_ranks(ranks)}{optimal:>8}{simple:>7}",
                self._ink(WORST, row, "text"),
            )
            self._offer(canvas, Region(0, y, canvas.width, pitch), WORST, row)

    def _ink(self, column: int, row: int, otherwise: str) -> str:
        return "you bold reverse" if (column, row) == (self._column, self._row) else otherwise

    def _offer(self, canvas: Canvas, area: Region, column: int, row: int) -> None:
        def click() -> None:
            self._point(column, row)
            self.action_play()

        canvas.target(area, click, partial(self._point, column, row))

    def _point(self, column: int, row: int) -> None:
        if (column, row) != (self._column, self._row):
            self._column, self._row = column, row
            self.redraw()

    def action_move(self, across: int, down: int) -> None:
        self._point((self._column + across) % 3, (self._row + down) % _ROWS)

    def action_play(self) -> None:
        row, seed, table = self._row, new_seed(), self.angela.tables.table
        if self._column == WORST and self._worst():
            ranks, origin = self._worst()[row].ranks, "hard for the simple method"
        elif self._column == SIMPLE and row:
            ranks = word_with_simple_flips(LENGTH, row, seed)
            origin = f"the simple method takes {row}"
        elif self._column == OPTIMAL and table and 0 < row < len(table.counts):
            ranks = word_at_distance(table, row, seed)
            origin = f"{counted(row, 'flip')} · seed {seed}"
        else:
            self.notify("This row has no word to solve.", timeout=3)
            return
        self.angela.leave(self)
        self._play(Round(Word.from_ranks(ranks), origin))


def _row_places(canvas: Canvas) -> tuple[int, int]:
    """The first row's line and the pitch, leaving a line for the titles and one for the means."""
    pitch = max((canvas.height - 3) // (_ROWS - 1), 1)
    return 1 + (canvas.height - 3 - pitch * (_ROWS - 1)) // 2, pitch
