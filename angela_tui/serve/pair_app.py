"""The app as a pair in a class has it: one game in place of Home, and a teacher to obey."""

from typing import Any

from textual import events

from angela_tui.app import AngelaApp
from angela_tui.controllers.classes.link import Link
from angela_tui.screens.common.page import Page
from angela_tui.screens.navigation import page_for_pair
from angela_tui.storage.classes import ClassFile, Pair

_EXCHANGE_SECONDS = 0.5


class PairApp(AngelaApp):
    CSS_PATH = "../app.tcss"

    def __init__(self, file: ClassFile, pair: Pair, **options: Any) -> None:
        self.link = Link(file, pair, self._go_to_the_door)
        super().__init__(home=page_for_pair(self.link), **options)
        self.set_class(self.link.school_class.is_paused, "-paused", update=False)

    @property
    def is_in_a_class(self) -> bool:
        return True

    @property
    def locks_hints(self) -> bool:
        return not self.link.school_class.has_hints

    def on_mount(self) -> None:
        self.set_interval(_EXCHANGE_SECONDS, self.exchange)

    def on_unmount(self) -> None:
        self.link.leave(self.losses.append)

    def exchange(self) -> None:
        """Tell the teacher of any new game, and follow whatever they have decided."""
        was_locked = self.locks_hints
        if not self.link.exchange(self.warn):
            return
        if self.link.is_removed:
            self._go_to_the_door()
        self.set_class(self.link.school_class.is_paused, "-paused")
        if was_locked and not self.locks_hints:
            self.notice("Your teacher has unlocked the hints, the x-ray and training.", 8)
        elif self.locks_hints and not was_locked:
            self._return_to_the_game()
            self.notice("Your teacher has locked the hints.", 8)
        for page in self.screen_stack:
            if isinstance(page, Page) and page.is_mounted:
                page.after_change()

    async def on_event(self, event: events.Event) -> None:
        if not (self.is_paused and isinstance(event, events.InputEvent | events.Paste)):
            await super().on_event(event)

    def _return_to_the_game(self) -> None:
        while len(self.screen_stack) > 1:
            if isinstance(self.screen, Page):
                self.leave(self.screen)
            else:
                self.pop_screen()

    def _go_to_the_door(self) -> None:
        self.open_url("./", new_tab=False)
