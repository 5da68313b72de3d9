"""What every review shares: a verdict, a list of moves to step through, and two pictures of one."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.geometry import Region

from angela_tui.controllers.commands import Command
from angela_tui.screens.common.page import Page
from angela_tui.style.glyphs import Span
from angela_tui.widgets.drawing.canvas import Canvas, in_view, shorten
from angela_tui.widgets.drawing.prose import draw_prose
from angela_tui.widgets.drawing.widget import Drawing

_ROOMY = 44
_MARK_INKS = {"✓": "good", "=": "text", "·": "muted", "?": "muted", "✗": "bad bold"}


class Line(NamedTuple):
    """One move in the list."""

    mark: str
    meaning: str
    wordings: Sequence[str]
    """The move, from the fullest words to the briefest."""
    who: Span = "", "text"


class MoveByMovePage(Page):
    DEFAULT_CSS = """
    MoveByMovePage {
        #verdict { height: 4; }
        #moves { width: 28; height: 100%; }
        #pictures > * { width: 1fr; height: 100%; }
        &.-wide #moves { width: 46; }
    }
    """

    def __init__(self, pictures: Sequence[Drawing]) -> None:
        super().__init__()
        self.index, self._pictures = 0, pictures
        """Which move is shown."""
        self.verdict_pane = Drawing(self._draw_verdict, id="verdict", classes="pane")
        self.moves_pane = Drawing(self._draw_moves, id="moves", classes="pane")

    def verdict(self) -> str:
        raise NotImplementedError

    def lines(self) -> Sequence[Line]:
        raise NotImplementedError

    def turning_point(self) -> int | None:
        raise NotImplementedError

    def retry(self) -> None:
        """Play on from just before the move that is shown."""
        raise NotImplementedError

    def controls(self) -> list[tuple[str, str]]:
        return [("click", "Go to a move in the list")]

    def commands(self) -> list[Command]:
        turn = self.turning_point()
        back, on = partial(self.go_to, self.index - 1), partial(self.go_to, self.index + 1)
        return [
            Command("left up wheel_up", back, "Before", "The move before"),
            Command("right down space wheel_down", on, "After", "The next"),
            Command("enter", self.retry, "Retry from here", "Play on from this move, unscored"),
            Command(
                "",
                partial(self.go_to, turn or 0),
                "Turning point",
                "The move that decided it",
                enabled=turn not in (None, self.index),
            ),
            Command("home", partial(self.go_to, 0)),
            Command("end", partial(self.go_to, len(self.lines()))),
        ]

    def body(self) -> ComposeResult:
        yield self.verdict_pane
        with Horizontal():
            yield self.moves_pane
            yield Horizontal(*self._pictures, id="pictures")

    def on_mount(self) -> None:
        self.go_to(self.turning_point() or 0)

    def go_to(self, index: int) -> None:
        self.index = max(min(index, len(self.lines()) - 1), 0)

    def _draw_verdict(self, canvas: Canvas) -> None:
        draw_prose(canvas, self.verdict(), "text bold")

    def _draw_moves(self, canvas: Canvas) -> None:
        lines = self.lines()
        tall = 1 if 2 * len(lines) > canvas.height else 2
        for row, index in enumerate(in_view(len(lines), self.index, canvas.height // tall)):
            area = Region(0, row * tall, canvas.width, tall)
            _draw_line(canvas, area, lines[index], index == self.index)
            canvas.target(area, partial(self.go_to, index))


def _draw_line(canvas: Canvas, area: Region, line: Line, is_chosen: bool) -> None:
    ink, beside = _MARK_INKS[line.mark], canvas.width >= _ROOMY
    pointer = "▸" if is_chosen else " ", "text bold"
    x = canvas.spans(0, area.y, pointer, (f"{line.mark} ", ink), line.who)
    room = canvas.width - x - (len(line.meaning) + 2 if beside else 0)
    text = next((each for each in line.wordings if len(each) <= room), line.wordings[-1])
    canvas.write(x, area.y, shorten(text, room), "text bold reverse" if is_chosen else "text")
    if beside:
        canvas.right(area.y, line.meaning, ink, margin=1)
    elif area.height > 1:
        canvas.write(x, area.y + 1, line.meaning, ink)
