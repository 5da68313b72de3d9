"""What every full screen has in common. Its bindings are also its footer, help and palette."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain
from typing import ClassVar, cast

from textual import actions
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container
from textual.screen import Screen

from angela_tui.console.terminal import palette_key
from angela_tui.screens.common.chrome import TooSmall, draw_keys, draw_title
from angela_tui.screens.common.dialogs import Help
from angela_tui.screens.common.shell import Shell
from angela_tui.style.glyphs import Span
from angela_tui.widgets.drawing.canvas import Canvas
from angela_tui.widgets.drawing.prose import draw_prose
from angela_tui.widgets.drawing.widget import Drawing

_EVERYWHERE = partial(Binding, group=Binding.Group("Everywhere"))
PALETTE = _EVERYWHERE(
    "ctrl+p,slash",
    "app.command_palette",
    "More",
    key_display=palette_key(),
    tooltip="Every action, by name: Ctrl+P or /",
)
HELP = _EVERYWHERE(
    "question_mark,f1", "help", "Help", key_display="?", tooltip="The rules and keys"
)
BACK = _EVERYWHERE("escape", "back", "Back", tooltip="Stop what is running, or go back")
QUIT = _EVERYWHERE("q", "app.quit", "Quit", tooltip="Leave Angela")


class Page(Screen[None]):
    """A binding with a tooltip is listed in the help and the palette, and with `show` in the
    footer too, earliest first. `check_action` hides it from all three but the help."""

    BINDINGS = [HELP, BACK]
    ALWAYS_SHOWN: ClassVar[Sequence[Binding]] = (PALETTE, HELP, BACK)
    TICK_SECONDS: ClassVar[float | None] = None
    """How often `tick` is called, on a screen where things happen by themselves."""

    def __init__(self) -> None:
        super().__init__()
        self._drawings: list[Drawing] = []
        self._said: Span = ("", "text")

    @property
    def angela(self) -> Shell["Page"]:
        return cast("Shell[Page]", self.app)

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def heading(self) -> tuple[str, str]:
        """The screen's name, and its rule in a few words."""
        raise NotImplementedError

    def rules(self) -> str:
        """Paragraphs for the help, a blank line between them."""
        raise NotImplementedError

    def status(self) -> Sequence[Span]:
        """The right-hand end of the title."""
        return ()

    def narration(self) -> Span:
        return self._said

    def save(self) -> None:
        """Write whatever is waiting to be written."""

    def before_leaving(self, verb: str, leave: Callable[[], object]) -> None:
        """A screen that would lose something asks first."""
        leave()

    def release(self) -> None:
        """Let go of files and threads: this screen is about to go."""

    def controls(self) -> list[tuple[str, str]]:
        """Keys for the help that are not bindings, such as a board's."""
        return []

    def stop(self) -> bool:
        """Stop whatever is running. False if nothing was."""
        return False

    def tick(self) -> None:
        """Move on whatever is running, as far as the app's clock says."""

    def on_mount(self) -> None:
        if self.TICK_SECONDS:
            self.set_interval(self.TICK_SECONDS, self.tick)

    def compose(self) -> ComposeResult:
        yield Drawing(lambda canvas: draw_title(canvas, *self.heading(), self.status()), id="title")
        with Container(id="body"):
            yield from self.body()
        yield Drawing(lambda canvas: draw_prose(canvas, *self.narration()), id="narration")
        self._key_bar = Drawing(self._draw_keys, id="keys")
        yield self._key_bar
        yield TooSmall()

    def say(self, text: str, ink: str = "text") -> None:
        self._said = (text, ink)
        self.redraw()

    def redraw(self) -> None:
        for drawing in self.drawings():
            drawing.redraw()

    def drawings(self) -> list[Drawing]:
        if not self._drawings and self.is_mounted:
            self._drawings = self.walk_children(Drawing)
        return self._drawings or self.walk_children(Drawing)

    def on_screen_resume(self) -> None:
        self.redraw()

    def on_unmount(self) -> None:
        self.release()

    def actions(self) -> Iterator[Binding]:
        """Every documented binding, group by group, with those that all screens have last."""
        own = [kind for kind in reversed(type(self).__mro__) if issubclass(kind, Page)]
        groups: dict[Binding.Group | None, list[Binding]] = {}
        for kind in (*own[1:], Page):
            for binding in filter(_documented, vars(kind).get("BINDINGS", ())):
                groups.setdefault(binding.group, []).append(binding)
        return chain.from_iterable(groups.values())

    def offered(self) -> list[Binding]:
        """The actions that can be taken now."""
        return [b for b in self.actions() if self.check_action(*actions.parse(b.action)[1:])]

    def footer(self) -> list[Binding]:
        return [b for b in self.offered() if b.show and b not in (HELP, BACK, *self.ALWAYS_SHOWN)]

    def _draw_keys(self, canvas: Canvas) -> None:
        draw_keys(canvas, self.footer(), self.ALWAYS_SHOWN, self._key_bar)

    def action_back(self) -> None:
        if not self.stop():
            self.before_leaving("Leave", partial(self.angela.leave, self))

    def action_help(self) -> None:
        sections, listed = {"Controls": dict(self.controls())}, set()
        for binding in (*self.actions(), PALETTE, QUIT):
            heading = binding.group.description if binding.group else "On this screen"
            if (key := self.app.get_key_display(binding)) not in listed:
                sections.setdefault(heading, {})[key] = binding.tooltip
                listed.add(key)
        self.app.push_screen(Help(self.heading()[0], self.rules(), sections))


def _documented(binding: object) -> bool:
    return isinstance(binding, Binding) and bool(binding.tooltip)
