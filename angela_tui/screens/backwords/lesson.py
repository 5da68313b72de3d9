"""The lesson in solving by hand."""

from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult

from angela_tui.controllers.backwords.cursor import FlipCursor
from angela_tui.controllers.backwords.lesson import PARTS, WordLesson
from angela_tui.controllers.commands import Command
from angela_tui.screens.backwords.word_view import FLIP_CONTROLS, WordView
from angela_tui.screens.common.page import Page
from angela_tui.style.glyphs import Span
from angela_tui.widgets.art.word import WordPicture
from angela_tui.widgets.drawing.canvas import Canvas
from angela_tui.widgets.drawing.widget import Drawing
from solvers.backwords.gap_method import CARD


class WordLessonPage(Page):
    DEFAULT_CSS = """
    WordLessonPage {
        #word { height: 1fr; }
        #teaching { height: 6; }
        &.-wide #teaching { height: 5; }
    }
    """

    def __init__(self) -> None:
        super().__init__()
        self.lesson = lesson = WordLesson(self.angela.tables)
        self._cursor = FlipCursor()
        self._view = WordView(
            lambda: WordPicture(lesson.word, gaps=lesson.part.shows_gaps),
            self._cursor,
            self._flip,
            self.redraw,
        )
        self._teaching = Drawing(self._draw_teaching, id="teaching", classes="pane")

    def heading(self) -> tuple[str, str]:
        return "Backwords", "how to solve it by hand"

    def rules(self) -> str:
        card = "\n".join(f"{rule}. {words}" for rule, words in CARD.items())
        return f"The gap method fits on a card:\n\n{card}"

    def controls(self) -> list[tuple[str, str]]:
        return FLIP_CONTROLS

    def status(self) -> Sequence[Span]:
        lesson = self.lesson
        word = f"word {lesson.round + 1} of {lesson.part.rounds} · " if lesson.part.is_drill else ""
        return (word, "muted"), (f"part {lesson.index + 1} of {len(PARTS)}", "you bold")

    def narration(self) -> Span:
        return self.lesson.said

    def commands(self) -> list[Command]:
        return [
            Command("]", partial(self._move_by, 1), "Next part", "Go on to the next part"),
            Command(
                "[", partial(self._move_by, -1), "Part before", "Go back", self.lesson.index > 0
            ),
        ]

    def body(self) -> ComposeResult:
        yield from (self._teaching, self._view)

    def on_mount(self) -> None:
        self._move_by(0)
        if not self.angela.tables.table:
            self.jobs.watch(self.angela.tables.job(), partial(self._move_by, 0))

    def _draw_teaching(self, canvas: Canvas) -> None:
        self._teaching.caption(self.lesson.part.title)
        canvas.paragraph(1, 0, canvas.width - 2, self.lesson.part.teaching)

    def _flip(self, size: int) -> None:
        if self.lesson.is_done:
            self._move_by(1)
        else:
            self.lesson.flip(size)
            self._show()

    def _move_by(self, step: int) -> None:
        if (index := self.lesson.index + step) == len(PARTS):
            self.angela.leave(self)
        else:
            self.lesson.go_to(max(index, 0))
            self._show()

    def _show(self) -> None:
        self._cursor.rest(len(self.lesson.word))
        self.redraw()
