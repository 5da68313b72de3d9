"""The application: the look, the palette, and the way from screen to screen."""

import asyncio
import gc
import os
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property, partial

from rich.segment import Segment
from textual import events
from textual._context import active_message_pump
from textual.actions import SkipAction
from textual.app import App, SuspendNotSupported
from textual.await_complete import AwaitComplete
from textual.binding import Binding
from textual.color import Color
from textual.filter import LineFilter, NoColor
from textual.geometry import Offset
from textual.screen import Screen
from textual.widgets import Input

from angela_tui.console.terminal import stop_job, translate_keypad
from angela_tui.console.type_ahead import TypeAhead
from angela_tui.controllers.backwords.tables import TableLoader
from angela_tui.controllers.commands import Command
from angela_tui.controllers.play.stage import Destinations
from angela_tui.screens.common.dialogs import Dialog, Form, LastChance
from angela_tui.screens.common.page import Page
from angela_tui.screens.home import HomePage
from angela_tui.storage.attempts import Attempts
from angela_tui.storage.scorebook import Scorebook
from angela_tui.storage.settings import Settings
from angela_tui.style.glyphs import to_ascii
from angela_tui.widgets.drawing.widget import SMALLEST
from angela_tui.widgets.theme import DARK, LIGHT, themes
from solvers.limits import IS_VISITOR

_ANNOUNCING_SECONDS = 6


class AsciiFilter(LineFilter):
    """Turns all output into ASCII, Textual's own borders included."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(to_ascii(text), style, control) for text, style, control in segments]


_WARNING_SECONDS = 12


class AngelaApp(App[None]):
    TITLE = "Angela"
    ALLOW_SELECT = False
    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS = [
        Binding("ctrl+c", "interrupt", priority=True),
        Binding("ctrl+z", "suspend_process", priority=True),
    ]
    HORIZONTAL_BREAKPOINTS = [(0, "-cramped"), (SMALLEST[0], "-narrow"), (110, "-wide")]
    VERTICAL_BREAKPOINTS = [(0, "-squat"), (SMALLEST[1], "-short"), (34, "-tall")]

    def __init__(
        self,
        first: Callable[[], Page] | None = None,
        *,
        home: Callable[[], Page] | None = None,
        ascii_only: bool = False,
        saving: bool = True,
        returning: bool = False,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        """`home` makes the screen that lies under all others, and `first` one to open above it.

        A visitor who is `returning`, as after a reload, is taken to the screen that they were on.
        """
        super().__init__()
        self._first, self._home = first, home or HomePage
        self._ascii = AsciiFilter(enabled=ascii_only)
        self.set_class(ascii_only, "-ascii", update=False)
        self._colourless = NoColor(enabled=self.no_color)
        self._input_at = float("-inf")
        self._last_press = Offset(), float("-inf"), 0
        """Where and when the mouse's button last went down, and the `id` of the screen on show."""
        self._warning_ends = 0.0
        self._warned: set[str] = set()
        self._announced = "", 0.0
        self._noticed: dict[str, float] = {}
        self.saving, self.clock = saving, clock
        self.losses: list[str] = []
        """What went wrong or unsaved with no chance to say so, for the command to report."""
        self.tables = TableLoader()
        self.type_ahead = TypeAhead(self)
        self.settings = Settings(self.warn, saving)
        self.scorebook, self.attempts = Scorebook(self.warn, saving), Attempts(self.warn, saving)
        self.attempts.take_over_from(self.settings)
        self._screen_to_return_to = self.settings.get("screen", "") if returning else ""
        for theme in themes():
            self.register_theme(theme)
        self.theme = LIGHT if self.settings.get("light", False) else DARK
        if self.settings.get("reduced motion", False) or os.environ.get("ANGELA_REDUCED_MOTION"):
            self.animation_level = "none"

    @cached_property
    def navigator(self) -> Destinations:
        from angela_tui.screens.navigation import Navigator  # It brings numpy, which Home must not.

        return Navigator(self, self)

    @property
    def animated(self) -> bool:
        """Whether things slide and swing. Under reduced motion they change at once."""
        return self.animation_level != "none"

    @property
    def is_in_a_class(self) -> bool:
        return False

    @property
    def locks_hints(self) -> bool:
        return False

    @property
    def is_paused(self) -> bool:
        """Whether a teacher has paused the class that this is part of."""
        return self.has_class("-paused")

    def get_line_filters(self) -> Sequence[LineFilter]:
        """Add the ASCII and NO_COLOR filters. Textual's own NO_COLOR still sends greys."""
        own = (self._ascii, self._colourless)
        return [*super().get_line_filters(), *(each for each in own if each.enabled)]

    def get_default_screen(self) -> Screen[None]:
        return self._home()

    def on_mount(self) -> None:
        if self._first:
            self.push_screen(self._first())
        elif self._screen_to_return_to not in ("", HomePage.PLACE):
            self.call_after_refresh(self.navigator.return_to, self._screen_to_return_to)
        self.call_after_refresh(self.tables.job)

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        """Under reduced motion, hold a text field's cursor still."""
        if isinstance(event.widget, Input):
            event.widget.cursor_blink = self.animated

    def ask_to_quit(self) -> None:
        """Quit, once each page has had its say. Asked again at a last chance, quit at once."""
        if isinstance(self.screen, LastChance):
            self.exit()
        else:
            self._ask_then_quit([page for page in self.screen_stack if isinstance(page, Page)])

    async def action_quit(self) -> None:
        self.ask_to_quit()

    async def action_interrupt(self) -> None:
        """Quit at Ctrl+C, except in a browser, where it means copy."""
        if IS_VISITOR:
            raise SkipAction
        self.ask_to_quit()

    def _ask_then_quit(self, pages: list[Page]) -> None:
        if pages:
            pages[-1].before_leaving("Quit", partial(self._ask_then_quit, pages[:-1]))
        else:
            self.exit()

    def exit_soon(self) -> None:
        """Exit at the event loop's next turn, which is safe from a signal handler."""
        try:
            asyncio.get_running_loop().call_soon_threadsafe(self.exit)
        except RuntimeError:  # The app is not running, so there is nothing to put in order.
            raise KeyboardInterrupt from None

    def action_suspend_process(self) -> None:
        for page in self.screen_stack:
            if isinstance(page, Page):
                page.save()
        with suppress(SuspendNotSupported), self.suspend():
            stop_job()

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.MouseDown) and not event.is_forwarded:
            if self._repeats_a_click_on_another_screen(event):
                return
            self._last_press = event.screen_offset, event.time, id(self.screen)
        if isinstance(event, events.Key | events.MouseUp):
            self._input_at = self.clock()
        if isinstance(event, events.Key):
            translate_keypad(event)
            if isinstance(self.screen, Form):
                self.screen.fit_key(event)
        elif isinstance(event, events.Paste) and isinstance(self.screen, Dialog):
            event.text = self.screen.fit_paste(event.text)
        is_typed = isinstance(event, events.Key | events.Paste) and not event.is_forwarded
        if not is_typed or self._should_handle_now(event):
            await super().on_event(event)

    def _repeats_a_click_on_another_screen(self, press: events.MouseDown) -> bool:
        """Say whether this is the rest of a double click whose first half changed the screen."""
        where, when, screen = self._last_press
        is_soon = press.time - when <= self.CLICK_CHAIN_TIME_THRESHOLD
        return is_soon and press.screen_offset == where and screen != id(self.screen)

    def _should_handle_now(self, typed: events.Event) -> bool:
        key = typed.key if isinstance(typed, events.Key) else ""
        if key in ("ctrl+c", "ctrl+z"):
            return True
        # In a terminal that is too small, a key would act on something that is not on show.
        has_room = self.size.width >= SMALLEST[0] and self.size.height >= SMALLEST[1]
        return self.type_ahead.admits(typed) and (has_room or key == "q")

    @property
    def input_pending(self) -> bool:
        """Whether a key or click is on its way to the screen. Training gives way to it."""
        return self.clock() - self._input_at < 0.04

    @property
    def announcement(self) -> str:
        """What stands in place of the title just now, if anything."""
        text, until = self._announced
        return text if self.clock() < until else ""

    def announce(self, text: str) -> None:
        """Say something in place of a game's title for a few seconds, where it covers nothing."""
        self._announced = text, self.clock() + _ANNOUNCING_SECONDS

    def notice(self, text: str, seconds: float) -> None:
        """Show a notice for so long, unless it is showing already."""
        if time.monotonic() > self._noticed.get(text, 0):
            self._noticed[text] = time.monotonic() + seconds
            self.notify(text, timeout=seconds, markup=False)

    def warn(self, message: str) -> None:
        """Show a warning, unless it has been shown before."""
        if message not in self._warned:
            self._warned.add(message)
            self._warning_ends = time.monotonic() + _WARNING_SECONDS
            self.notify(message, severity="warning", timeout=_WARNING_SECONDS, markup=False)

    def _handle_exception(self, error: Exception) -> None:
        """Exit with a plain message, not a traceback, if the mistake is in someone's own game."""
        from solvers.games.faults import blame

        if mistake := blame(error):
            if str(mistake) not in self.losses:
                self.losses.append(str(mistake))
            self.exit()
        else:
            super()._handle_exception(error)

    def pop_screen(self) -> AwaitComplete:
        """Close the top screen, unless the one that asks has been closed already."""
        asker = active_message_pump.get(None)
        if isinstance(asker, Screen) and asker not in self.screen_stack:
            return AwaitComplete()
        return super().pop_screen()

    def leave(self, page: Screen[None]) -> None:
        """Release a page and close it, if it is the one in front and is not Home."""
        if page is self.screen and isinstance(page, Page) and len(self.screen_stack) > 1:
            page.release()
            self.announce("")
            if time.monotonic() > self._warning_ends:  # Any notice was about that page.
                self._noticed.clear()
                self.clear_notifications()
            self.pop_screen()
            self.call_after_refresh(gc.collect)  # Screens are cycles, and would pile up for long.

    def preferences(self) -> list[Command]:
        """List the commands that have no key, and are only in the palette."""
        theme = "Light theme" if self.current_theme.dark else "Dark theme"
        motion = "Reduce motion" if self.animated else "Restore motion"
        return [
            Command("", self._switch_theme, theme, "Change the colours"),
            Command("", self._switch_motion, motion, "Whether things slide and swing"),
        ]

    def _switch_theme(self) -> None:
        self.theme = LIGHT if self.current_theme.dark else DARK
        self.settings.set("light", self.theme == LIGHT)

    def _switch_motion(self) -> None:
        self.animation_level = "none" if self.animated else "full"
        self.settings.set("reduced motion", not self.animated)
