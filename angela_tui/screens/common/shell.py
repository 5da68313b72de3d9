"""What a page may ask of the app, so that no page need import the app."""

from typing import Protocol

from textual.screen import Screen

from angela_tui.controllers.backwords.tables import TableLoader
from angela_tui.controllers.commands import Command
from angela_tui.controllers.play.stage import Services


class Shell(Services, Protocol):
    tables: TableLoader

    @property
    def answering(self) -> bool: ...
    def preferences(self) -> list[Command]: ...
    def ask_to_quit(self) -> None: ...
    def leave(self, page: Screen[None]) -> None: ...
