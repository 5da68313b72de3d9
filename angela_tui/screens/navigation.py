"""From a request for a game to the screen that plays it."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from angela_tui.controllers.machine.playback import FirstAction
from angela_tui.controllers.machine.tutorial import GUIDED_GAME
from angela_tui.screens.common.background import after_waiting
from angela_tui.screens.common.page import Page
from angela_tui.storage.library import Library, Saved
from angela_tui.storage.machine_file import Entry
from angela_tui.storage.requests import Request, open_for_play
from solvers.games import read_game
from solvers.games.backwords import Backwords

if TYPE_CHECKING:
    from angela_tui.app import AngelaApp


def first_page(request: Request, saving: bool) -> Callable[[], Page]:
    """Does now all that can be refused, so that the command line can report it."""
    if isinstance(request.game, Backwords) and request.name is None:
        from angela_tui.screens.backwords.page import BackwordsPage

        return partial(BackwordsPage, request.game)
    return partial(_page, *_open(request, saving), "new_game")


def open_game(app: "AngelaApp", name: str) -> None:
    """As it was last played."""
    if name == Backwords.name:
        from angela_tui.screens.backwords.page import BackwordsPage

        app.push_screen(BackwordsPage())
        return
    heads = (entry.head for entry in Library(app.warn).entries() if app.saving)
    played = (head.game for head in heads if not head.obstacle)
    latest = next((game for game in played if game.partition(":")[0] == name), name)
    open_machine(app, Request(read_game(latest)))


def open_guide(app: "AngelaApp") -> None:
    open_machine(app, Request(read_game(GUIDED_GAME)), then="guide", fresh=True)


def open_entry(app: "AngelaApp", entry: Entry, opened: Callable[[], object]) -> None:
    """That very machine or an error, and never a fresh one in her place."""

    def show(saved: Saved) -> None:
        opened()
        app.push_screen(_page(saved, [], "new_game"))

    library = Library(app.warn)
    after_waiting(app, "Opening her", lambda _: library.open(entry), show, unwanted=Saved.close)


def open_machine(
    app: "AngelaApp",
    request: Request,
    then: FirstAction = "new_game",
    replacing: Page | None = None,
    fresh: bool = False,
    refused: Callable[[str], object] | None = None,
) -> None:
    def show(opened: tuple[Saved, list[str]]) -> None:
        page = _page(*opened, then)
        if replacing:
            app.replace(replacing, page)
        else:
            app.push_screen(page)

    after_waiting(
        app,
        f"Making the matchboxes for {request.game.title if request.game else request.name}",
        lambda progress: _open(request, app.saving and not fresh),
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
