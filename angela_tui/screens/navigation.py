"""From a request for a game to the screen that plays it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from textual.app import App

from angela_tui.controllers.machine.controller import FirstAction
from angela_tui.controllers.machine.tutorial import TUTORIAL_GAME
from angela_tui.screens.common.background import after_waiting
from angela_tui.screens.common.page import Page
from angela_tui.screens.common.shell import Shell
from angela_tui.storage.library import Library, Saved
from angela_tui.storage.machine_file import Entry
from angela_tui.storage.requests import Request, open_for_play
from solvers.games import read_game
from solvers.games.backwords import Backwords


def first_page(request: Request, saving: bool) -> Callable[[], Page]:
    """Does now all that can be refused, so that the command line can report it."""
    if isinstance(request.game, Backwords) and request.name is None:
        from angela_tui.screens.backwords.page import BackwordsPage

        return partial(BackwordsPage, request.game)
    return partial(_page, *_open(request, saving), "new_game")


class Navigator:
    def __init__(self, app: App[Any], shell: Shell[Page]) -> None:
        self._app, self._shell = app, shell

    def open_game(self, name: str) -> None:
        """As it was last played."""
        if name == Backwords.name:
            from angela_tui.screens.backwords.page import BackwordsPage

            self._app.push_screen(BackwordsPage())
            return
        heads = (entry.head for entry in Library(self._shell.warn).entries() if self._shell.saving)
        played = (head.game for head in heads if not head.obstacle)
        latest = next((game for game in played if game.partition(":")[0] == name), name)
        self.open_machine(Request(read_game(latest)))

    def open_tutorial(self) -> None:
        self.open_machine(Request(read_game(TUTORIAL_GAME)), then="tutorial")

    def open_entry(self, entry: Entry, opened: Callable[[], object]) -> None:
        """That very machine or an error, and never a fresh one in her place."""

        def show(saved: Saved) -> None:
            opened()
            self._app.push_screen(_page(saved, [], "new_game"))

        library = Library(self._shell.warn)
        after_waiting(self._app, "Opening her", lambda _: library.open(entry), show, Saved.close)

    def open_machine(
        self,
        request: Request,
        then: FirstAction = "new_game",
        replacing: Page | None = None,
        refused: Callable[[str], object] | None = None,
    ) -> None:
        def show(opened: tuple[Saved, list[str]]) -> None:
            if replacing:
                self._shell.replace(replacing, _page(*opened, then))
            else:
                self._app.push_screen(_page(*opened, then))

        after_waiting(
            self._app,
            f"Making the matchboxes for {request.game.title if request.game else request.name}",
            lambda progress: _open(request, stored=self._shell.saving and then != "tutorial"),
            show,
            unwanted=lambda opened: opened[0].close(),
            refused=refused,
        )


def _open(request: Request, stored: bool) -> tuple[Saved, list[str]]:
    warnings: list[str] = []
    library = Library(warnings.append)
    if stored or request.name is not None:
        return open_for_play(library, request, warnings.append), warnings
    life = request.fresh()
    return Saved(library, life.graph.game.title, life), warnings


def _page(saved: Saved, warnings: list[str], then: FirstAction) -> Page:
    from angela_tui.screens.machine.puzzle import PuzzlePage
    from angela_tui.screens.machine.two_player import TwoPlayerPage

    page = (PuzzlePage if saved.life.graph.is_puzzle else TwoPlayerPage)(saved, then)
    for warning in warnings:
        page.angela.warn(warning)
    return page
