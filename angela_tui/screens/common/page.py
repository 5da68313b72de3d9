"""What every full screen has in common: a title, a body, narration, and its commands."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import ClassVar, Protocol, TypeVar, cast

from textual import events
from textual.app import ComposeResult
from textual.containers import Container
from textual.keys import REPLACED_KEYS, key_to_character
from textual.screen import Screen

from angela_tui.controllers.backwords.tables import TableLoader
from angela_tui.controllers.commands import Command
from angela_tui.controllers.play.stage import App
from angela_tui.screens.common.background import Jobs, Work, after_waiting
from angela_tui.screens.common.chrome import Cover, draw_footer, draw_title
from angela_tui.screens.common.dialogs import Choose, Confirm, Dialog, Help
from angela_tui.screens.common.palette import Palette
from angela_tui.style.glyphs import Span
from angela_tui.widgets.drawing.canvas import Canvas
from angela_tui.widgets.drawing.prose import draw_prose
from angela_tui.widgets.drawing.widget import Drawing
from solvers.limits import IS_VISITOR

Answer = TypeVar("Answer")


class Shell(App, Protocol):
    """What a page may ask of the app, so that no page need import the app."""

    tables: TableLoader

    @property
    def announcement(self) -> str: ...
    @property
    def input_pending(self) -> bool: ...
    @property
    def is_paused(self) -> bool: ...
    def preferences(self) -> list[Command]: ...
    def ask_to_quit(self) -> None: ...
    def leave(self, page: Screen[None]) -> None: ...


class Page(Screen[None]):
    TICK_SECONDS: ClassVar[float | None] = None
    """How often `tick` is called, on a screen where things happen by themselves."""
    PLACE: ClassVar[str] = ""
    """The name by which a visitor comes back to it. With none, they come to the one beneath."""

    def __init__(self) -> None:
        super().__init__()
        self.jobs = Jobs(self, self.after_change)
        self._drawings: list[Drawing] = []
        self._shown_announcement = ""

    @property
    def angela(self) -> Shell:
        return cast(Shell, self.app)

    # What each screen says for itself.

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def heading(self) -> tuple[str, str]:
        """Return the screen's name, and its rule in a few words."""
        raise NotImplementedError

    def rules(self) -> str:
        """Return paragraphs for the help, with a blank line between them."""
        raise NotImplementedError

    def narration(self) -> Span:
        """Return the words under the body."""
        raise NotImplementedError

    def status(self) -> Sequence[Span]:
        """Return the right-hand end of the title."""
        return ()

    def commands(self) -> Sequence[Command]:
        """List the screen's own commands, as they stand now."""
        return ()

    def footer(self) -> Sequence[Command]:
        """Choose the commands for the footer, the most needed first."""
        return [each for each in self.commands() if each.label]

    def controls(self) -> list[tuple[str, str]]:
        """Explain, for the help, the keys that have no label, such as a board's."""
        return []

    def tick(self) -> None:
        """Move on whatever is running, as far as the app's clock says."""

    def stop(self) -> bool:
        """Stop whatever is running. Return False if nothing was."""
        return False

    def save(self) -> None:
        """Write whatever is waiting to be written."""

    def before_leaving(self, verb: str, leave: Callable[[], object]) -> None:
        """Call `leave`, after asking if that would lose something."""
        leave()

    def release(self) -> None:
        """Let go of files and threads, because this screen is about to go."""

    # Drawing.

    def compose(self) -> ComposeResult:
        yield Drawing(self._draw_title, id="title")
        with Container(id="body"):
            yield from self.body()
        yield Drawing(lambda canvas: draw_prose(canvas, *self.narration()), id="narration")
        yield Drawing(self._draw_footer, id="keys")
        yield Cover()

    def redraw(self) -> None:
        for drawing in self.drawings():
            drawing.redraw()

    def drawings(self) -> list[Drawing]:
        if not self._drawings and self.is_mounted:
            self._drawings = self.walk_children(Drawing)
        return self._drawings or self.walk_children(Drawing)

    def _draw_title(self, canvas: Canvas) -> None:
        self._shown_announcement = self.angela.announcement if self.PLACE == "game" else ""
        draw_title(canvas, *self.heading(), self.status(), self._shown_announcement)

    def _draw_footer(self, canvas: Canvas) -> None:
        show_help, back, palette, quit_app = self._common_commands()
        offered = {each.label: each for each in self.footer() if each.enabled}
        always = palette, show_help, back if back.enabled else quit_app
        draw_footer(canvas, list(offered.values()), always, self.run_offer)

    def on_mount(self) -> None:
        if self.TICK_SECONDS:
            self.set_interval(self.TICK_SECONDS, self.keep_time)

    def keep_time(self) -> None:
        """Tick, and put the title back once an announcement has had its time."""
        if not self.angela.is_paused:
            self.tick()
        if self._shown_announcement and not self.angela.announcement:
            self.redraw()

    def on_screen_resume(self) -> None:
        if IS_VISITOR and self.PLACE not in ("", self.angela.settings.get("screen", "home")):
            self.angela.settings.set("screen", self.PLACE)
        self.redraw()

    def on_resize(self) -> None:
        self.call_after_refresh(self.redraw)

    def on_unmount(self) -> None:
        self.release()

    # Carrying out commands.

    def obey(self, action: Callable[[], object]) -> None:
        """Do something that the person asked for, and show what came of it."""
        action()
        self.after_change()

    def after_change(self) -> None:
        self.redraw()

    def commands_on(self, key: str) -> Sequence[Command]:
        """List at least those of the screen's commands that have this key."""
        return self.commands()

    def press(self, key: str) -> bool:
        """Run the command that has this key or character, or say why not. False if it has none."""
        found = (*self.commands_on(key), *self._common_commands())
        found = tuple(each for each in found if key in each.keys.split())
        if command := next((each for each in found if each.enabled), None):
            self.obey(command.run)
        elif reason := next((each.why_not for each in found if each.why_not), ""):
            self.angela.notice(reason, 4)
        else:
            return False
        return True

    def run_offer(self, label: str) -> None:
        """Run a command of the footer that has been clicked, if it is still on offer."""
        offered = (each for each in (*self.footer(), *self._common_commands()) if each.enabled)
        if command := next((each for each in offered if each.label == label), None):
            command.run()

    def on_mouse_scroll_down(self) -> None:
        self.press("wheel_down")

    def on_mouse_scroll_up(self) -> None:
        self.press("wheel_up")

    def on_key(self, event: events.Key) -> None:
        """Pass a key to its command, unless the widget that has the focus has a use for it."""
        bound = self.active_bindings.get(event.key)
        if bound and bound.node not in (self, self.app):
            return
        character = key_to_character(REPLACED_KEYS.get(event.key, event.key)) or ""
        if self.is_active and (self.press(event.key) or self.press(character)):
            event.stop()

    def ask(self, dialog: Dialog[Answer], then: Callable[[Answer], object]) -> None:
        """Show a dialog, and pass on its answer unless it is cancelled."""

        def answered(answer: Answer | None) -> None:
            if answer is not None:
                self.obey(partial(then, answer))

        self.app.push_screen(dialog, answered)

    def confirm(self, title: str, question: str, accept: str, then: Callable[[], object]) -> None:
        self.ask(Confirm(title, question, accept), lambda _yes: then())

    def choose(
        self, title: str, prompt: str, choices: Sequence[tuple[str, str, Callable[[], object]]]
    ) -> None:
        """Offer some actions, each with a label and an explanation, and take the chosen one."""
        self.ask(Choose(title, prompt, choices), lambda action: action())

    def wait_for(self, title: str, work: Work[Answer], then: Callable[[Answer], object]) -> None:
        """Do slow work behind a dialog, and pass on its result unless Esc closes that."""
        after_waiting(self.app, title, work, lambda result: self.obey(partial(then, result)))

    # The commands that every screen has.

    def _common_commands(self) -> tuple[Command, Command, Command, Command]:
        is_home = self is self.app.screen_stack[0]
        return (
            Command("? f1", self._show_help, "Help", "The rules and keys"),
            Command("escape", self._back, "Back", "Stop what is running, or go back", not is_home),
            Command("/ ctrl+p", self._show_palette, "More", "Everything else, by name"),
            Command("q", self.angela.ask_to_quit, "Quit", "Leave Angela"),
        )

    def _back(self) -> None:
        if not self.stop():
            self.before_leaving("Leave", partial(self.angela.leave, self))

    def _show_help(self) -> None:
        _, back, palette, quit_app = self._common_commands()
        commands = sorted(self.commands(), key=lambda command: not command.enabled)
        labels = {each.shown_key: each.label for each in reversed(commands) if each.label}
        listed = (*self.commands(), palette, *([back] if back.enabled else []), quit_app)
        keys = {
            each.shown_key: labels.get(each.shown_key, each.label)
            for each in listed
            if each.key and each.label
        }
        self.app.push_screen(Help(self.heading()[0], self.rules(), self.controls(), keys))

    def _show_palette(self) -> None:
        """List every command, starting with those that the footer offers under its key."""
        show_help, back, _, quit_app = self._common_commands()
        offered = [each for each in self.footer() if not each.key]
        commands = *offered, *self.commands(), *self.angela.preferences(), show_help, back, quit_app
        listed: dict[str, Command] = {}
        for each in commands:
            if each.label and each.enabled:
                listed.setdefault(each.label, each)
        self.ask(Palette(list(listed.values())), lambda chosen: chosen.run())
