"""One step of what she found, and the panes that steps are made of."""

from collections.abc import Callable, Sequence
from functools import partial

from textual.containers import Container
from textual.geometry import Size
from textual.widget import Widget

from angela_tui.controllers.commands import Command
from angela_tui.controllers.play.scene import BoxesScene
from angela_tui.games import board_for, front_for
from angela_tui.style.glyphs import Span
from angela_tui.widgets.drawing.canvas import Canvas, wrap
from angela_tui.widgets.drawing.widget import Drawing
from angela_tui.widgets.matchboxes.all_boxes import AllBoxes


class StudyStep(Container):
    """Some panes, one above the other, and the words that go under them."""

    SCOPED_CSS = False
    DEFAULT_CSS = """
    StudyStep > *, StudyStep > Horizontal > * { width: 1fr; height: 1fr; }
    StudyStep > Framed { height: auto; }
    StudyStep .if-wide { display: none; }
    .-wide StudyStep .if-wide { display: block; }
    """

    def __init__(self, words: str, *panes: Widget) -> None:
        super().__init__(*panes)
        self._words, self._panes = words, panes

    def words(self) -> Span:
        return self._words, "text"

    def commands(self) -> list[Command]:
        """List its own commands, which come before the page's."""
        controlled = (pane for pane in self._panes if isinstance(pane, PicturePane | Shelved))
        return [command for pane in controlled for command in pane.commands()]

    def follow(self) -> None:
        """Bring its panes up to date, just before they are drawn."""
        for pane in self._panes:
            if isinstance(pane, Shelved):
                pane.follow()


class PicturePane(Drawing):
    """A pane with a title, a key to its colours, and perhaps commands that change it."""

    def __init__(
        self,
        title: str,
        paint: Callable[[Canvas], object],
        key: str | Sequence[Span] = "",
        commands: Callable[[], list[Command]] = list,
    ) -> None:
        super().__init__(paint, classes="pane")
        self._title, self._key, self.commands = title, key, commands

    def draw(self, canvas: Canvas) -> None:
        self.caption(self._title, self._key)
        super().draw(canvas)


class Framed(Drawing):
    """A few lines of text, in a pane that is just tall enough for them."""

    def __init__(self, title: str, text: str, ink: str) -> None:
        super().__init__(classes="pane")
        self._title, self._text, self._ink = title, text, ink

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(wrap(self._text, width - 2))

    def draw(self, canvas: Canvas) -> None:
        self.caption(self._title)
        for y, line in enumerate(wrap(self._text, canvas.width - 2)):
            canvas.centre(y, line, self._ink)


class Shelved(AllBoxes, can_focus=False):
    """Her boxes, or only some of them, to be looked at and not opened."""

    def __init__(
        self, title: str, scene: BoxesScene, only: Callable[[], Sequence[int]] | None = None
    ) -> None:
        super().__init__(front_for(scene), lambda node: None)
        self._title, self._only = title, only
        self.follow()
        has_counters = scene.machine.totals[list(scene.on_show)].any()
        self._legend = board_for(scene.board).legend if has_counters else ""

    def commands(self) -> list[Command]:
        down, up = (partial(self.scroll_rows, rows) for rows in (1, -1))
        return [Command("down pagedown", down), Command("up pageup", up)]

    def follow(self) -> None:
        """Put on the shelf the boxes that belong there now."""
        self._scene.only = tuple(self._only()) if self._only else None

    def draw(self, canvas: Canvas) -> None:
        more = "scroll, or ↑ ↓, for more" if self.view.height > canvas.height else ""
        self.caption(self._title, self.view.key or " · ".join(filter(None, (self._legend, more))))
        super().draw(canvas)
