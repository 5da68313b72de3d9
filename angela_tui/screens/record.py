"""Your record: results, streaks and bests, with help kept apart from none."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.geometry import Region

from angela_tui.console.today import today
from angela_tui.controllers.backwords.columns import ROWS, columns, own_column
from angela_tui.controllers.commands import Command
from angela_tui.screens.common.page import Page
from angela_tui.storage.database import StorageError
from angela_tui.storage.scorebook import (
    DAILY_WORD,
    FIND_THE_WIN,
    GAME,
    HARD_WORD,
    PUZZLE,
    TEACH_HER,
    WORD,
    Scores,
)
from angela_tui.style.glyphs import Span
from angela_tui.widgets.art.flip_columns import draw_columns
from angela_tui.widgets.drawing.canvas import Canvas, shorten
from angela_tui.widgets.drawing.widget import Drawing
from solvers.english import percent
from solvers.games import Outcome

_CELL = 5
_SIDE = 25
_WIDEST = 110


def _counted_in(scores: Scores, with_help: bool) -> Scores:
    """Choose the results for one side of the table: the unaided ones, or all of them."""
    return scores if with_help else scores.only(aided=False)


def _game_cells(scores: Scores, with_help: bool) -> Sequence[int | None]:
    own = _counted_in(scores, with_help)
    return *map(own.ending_in, reversed(Outcome)), scores.best_streak(with_help)


def _find_the_win_cells(scores: Scores, with_help: bool) -> Sequence[int | None]:
    own = _counted_in(scores, with_help)
    found, missed = own.ending_in(Outcome.WIN), own.ending_in(Outcome.LOSS)
    return found, missed, scores.streak(with_help), scores.best_streak(with_help)


def _bests(scores: Scores, with_help: bool) -> Sequence[int | None]:
    own, par = _counted_in(scores, with_help), max(each.par or 0 for each in scores.results)
    return len(own.results), own.fewest(), par or None


def _word_cells(scores: Scores, with_help: bool) -> Sequence[int | str]:
    streaks = scores.streak(with_help), scores.best_streak(with_help)
    return *_solved(_counted_in(scores, with_help)), *streaks


def _day_cells(scores: Scores, with_help: bool) -> Sequence[int | str | None]:
    """Give the days' figures. Help does not break their streak, so it stands only once."""
    streaks = scores.days_in_a_row(today()) if with_help else (None, None)
    return *_solved(_counted_in(scores, with_help)), *streaks


def _solved(own: Scores) -> tuple[int, str]:
    return len(own.results), percent(own.ending_in(Outcome.WIN) / max(len(own.results), 1))


class _Section(NamedTuple):
    title: str
    columns: Sequence[str]
    figures: Callable[[Scores, bool], Sequence[int | str | None]]
    invitation: str


_SECTIONS = {
    GAME: _Section(
        "Against Angela", ("won", "tied", "lost", "run"), _game_cells, "Play her at any game."
    ),
    FIND_THE_WIN: _Section(
        "Find the win",
        ("found", "missed", "streak", "best"),
        _find_the_win_cells,
        "In a game, press / and choose it.",
    ),
    TEACH_HER: _Section(
        "Teach her", ("times", "best", "par"), _bests, "In a game, press / and choose it."
    ),
    PUZZLE: _Section(
        "Puzzles", ("solved", "best", "par"), _bests, "Try Vampires and Maidens yourself."
    ),
    WORD: _Section(
        "Backwords", ("words", "at par", "streak", "best"), _word_cells, "Solve a word."
    ),
    HARD_WORD: _Section(
        "Four spares", ("solved", "best", "par"), _bests, "In Backwords, press / and choose it."
    ),
    DAILY_WORD: _Section(
        "Word of the day",
        ("days", "at par", "streak", "best"),
        _day_cells,
        "In Backwords, press / and choose it.",
    ),
}


class RecordPage(Page):
    PLACE = "record"
    DEFAULT_CSS = "RecordPage VerticalScroll { height: 100%; }"

    def __init__(self) -> None:
        super().__init__()
        self._table = Drawing(self._draw)
        self._read_scores()

    def heading(self) -> tuple[str, str]:
        return "Your record", "results, streaks and bests"

    def rules(self) -> str:
        return (
            "The left side counts what you did unaided, and the right side all of it. Help is a "
            "hint, an undo, the x-ray, or a look at the answer, and you are told when a game "
            "starts to count as helped. Practice and the story are never counted, nor is a game "
            "against an Angela who was changed by hand.\n\nA game counts once: playing on after "
            "its end changes nothing.\n\nA run is your longest row of wins. In Teach her, best "
            "and par are games, and in a puzzle they are moves. In Backwords a streak is words "
            "in a row at par. For the word of the day it is days in a row, with help or without, "
            "but not late."
        )

    def narration(self) -> Span:
        return "Unaided means with no hint, undo or x-ray, and no look at the answer.", "muted"

    def commands(self) -> list[Command]:
        question = "Every result, streak and best will go, for good. Her machines are not touched."
        ask = partial(self.confirm, "Reset your record?", question, "Reset", self._reset)
        has_any = any(self._rows.values())
        return [Command("", ask, "Reset", "Wipe your record; her machines stay", has_any)]

    def body(self) -> ComposeResult:
        with VerticalScroll(classes="pane"):
            yield self._table

    def _reset(self) -> None:
        try:
            self.angela.scorebook.reset()
        except StorageError as error:
            self.notify(str(error), severity="error", markup=False)
        self._read_scores()

    def _read_scores(self) -> None:
        found = self.angela.scorebook.all_scores()
        self._rows = {
            contest: [scores for (kind, _), scores in sorted(found.items()) if kind == contest]
            for contest in _SECTIONS
        }
        self._own = own_column(self.angela.scorebook)
        height = 1 + sum(max(len(rows), 1) + 2 for rows in self._rows.values())
        self._table.styles.height = height + ROWS + 3 if self._own.counts else height

    def _draw(self, canvas: Canvas) -> None:
        left = max((canvas.width - _WIDEST) // 2, 0) + 1
        ends = {False: canvas.width - left - _SIDE - 2, True: canvas.width - left}
        for with_help, end in ends.items():
            words, ink = (" In all ", "muted") if with_help else (" Unaided ", "you bold")
            canvas.write(end - _SIDE + 1, 0, words.center(_SIDE - 1, "─"), ink)
        y = 1
        for contest, rows in sorted(self._rows.items(), key=lambda item: not item[1]):
            section = _SECTIONS[contest]
            canvas.write(left, y, section.title, "accent bold")
            if not rows:
                canvas.write(left + 1, y + 1, f"Nothing yet. {section.invitation}", "muted")
            for row, scores in enumerate(rows, y + 1):
                for with_help in (True, False):
                    _write_cells(
                        canvas, ends[with_help], y, section.columns, section.columns, "muted"
                    )
                    x = _write_cells(
                        canvas,
                        ends[with_help],
                        row,
                        section.columns,
                        _cells(section, scores, with_help),
                    )
                canvas.write(left + 1, row, shorten(scores.results[-1].title, x - left - 2))
            y += max(len(rows), 1) + 2
        if self._own.counts:
            canvas.write(
                left, y, "Your nine-letter words, unaided, beside all 362,880", "accent bold"
            )
            area = Region(left, y + 1, canvas.width - 2 * left, ROWS + 2)
            draw_columns(canvas, area, [*columns(self.angela.tables, self.jobs.result), self._own])


def _cells(section: _Section, scores: Scores, with_help: bool) -> list[str]:
    is_used = _counted_in(scores, with_help).results
    figures = section.figures(scores, with_help)
    return [str(each) if is_used and each is not None else "-" for each in figures]


def _write_cells(
    canvas: Canvas,
    end: int,
    y: int,
    headings: Sequence[str],
    cells: Sequence[str],
    ink: str = "text",
) -> int:
    """Write each cell under its column's heading. Return the x at which the first begins."""
    widths = (max(len(column) + 1, _CELL) for column in headings)
    line = "".join(map(str.rjust, cells, widths)).lstrip()
    canvas.write(end - len(line), y, line, ink)
    return end - len(line)
