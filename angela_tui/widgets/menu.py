"""Textual's list of options, made safe against input that outruns its drawing."""

from collections.abc import Iterable

from textual import events
from textual.content import Content
from textual.widgets import OptionList


class Menu(OptionList):
    def __init__(self, options: Iterable[Content] = ()) -> None:
        super().__init__(*options, compact=True)

    def on_click(self, event: events.Click) -> None:
        """The click names an option of the picture, which may be older than the list."""
        if event.style.meta.get("option", 0) >= self.option_count:
            event.prevent_default()

    def action_page_up(self) -> None:
        self._turn(-1)

    def action_page_down(self) -> None:
        self._turn(1)

    def _turn(self, pages: int) -> None:
        """By options and not by lines, which are unknown until the first layout."""
        if self.option_count:
            place = (self.highlighted or 0) + pages * max(self.size.height, 1)
            self.highlighted = min(max(place, 0), self.option_count - 1)
