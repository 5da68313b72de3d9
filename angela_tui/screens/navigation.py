"""From a request for a game to the screen that plays it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from textual.app import App

from angela_tui.controllers.play.controller import FirstAction
from angela_tui.controllers.play.review import Review
from angela_tui.controllers.play.tutorial import TUTORIAL_GAME
from angela_tui.screens.common.background import after_waiting
from angela_tui.screens.common.dialogs import Choose, Confirm
from angela_tui.screens.common.page import Page
from angela_tui.screens.common.shell import Shell
from angela_tui.storage.library import Library, Saved
from angela_tui.storage.machine_file import Entry, OtherRulesError
from angela_tui.storage.requests import Request, open_for_play
from angela_tui.storage.scorebook import FIND_THE_WIN
from solvers.exact import unfold
from solvers.games import AnyGame, read_game
from solvers.games.backwords import Backwords
from solvers.matchbox.life import Life
from solvers.options import name_in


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
        """As it was last played, unless a whole ID is given."""
        if name == Backwords.name:
            self.open_backwords()
            return
        entries = Library(self._shell.warn).entries() if self._shell.saving else []
        heads = [entry.head for entry in entries if name_in(entry.head.game) == name]

        def latest() -> Request:
            return Request(read_game(next((h.game for h in heads if not h.obstacle), name)))

        self._make_boxes(name_in(name), latest)

    def open_backwords(self, action: str = "") -> None:
        from angela_tui.screens.backwords.page import BackwordsPage

        self._app.push_screen(page := BackwordsPage())
        if action:
            page.call_after_refresh(page.run_action, action)

    def open_tutorial(self) -> None:
        from angela_tui.screens.play.set_pieces import GuidePage

        self._show(GuidePage(_unsaved(Request(read_game(TUTORIAL_GAME)).fresh())))

    def open_entry(self, entry: Entry, opened: Callable[[], object]) -> None:
        """That very machine or an error, and a fresh one in her place only by consent."""

        def show(saved: Saved) -> None:
            opened()
            self._show(_page(saved, [], "new_game"))

        def attempt(_progress: object) -> tuple[Saved, str]:
            try:
                return library.open(entry), ""
            except OtherRulesError as error:
                life = Request(entry.head.read_game(), rule=entry.head.rule).fresh()
                return Saved(library, life.graph.game.title, life), str(error)

        def offer(attempted: tuple[Saved, str]) -> None:
            saved, problem = attempted
            if problem:
                question = Confirm("The rules have changed", problem, "Start a fresh Angela")
                self._app.push_screen(question, lambda yes: show(saved) if yes else None)
            else:
                show(saved)

        library = Library(self._shell.warn)
        after_waiting(self._app, "Opening her", attempt, offer, lambda got: got[0].close())

    def open_machine(
        self,
        request: Request,
        then: FirstAction = "new_game",
        replacing: Page | None = None,
        refused: Callable[[str], object] | None = None,
    ) -> None:
        title = request.game.title if request.game else str(request.name)
        self._make_boxes(title, lambda: request, then, replacing, refused)

    def _make_boxes(
        self,
        title: str,
        request: Callable[[], Request],
        then: FirstAction = "new_game",
        replacing: Page | None = None,
        refused: Callable[[str], object] | None = None,
    ) -> None:
        """The request is made behind the dialog too, since that may run someone's file."""
        after_waiting(
            self._app,
            f"Making the matchboxes for {title}",
            lambda progress: _open(request(), stored=self._shell.saving),
            lambda opened: self._show(_page(*opened, then), replacing),
            unwanted=lambda opened: opened[0].close(),
            refused=refused,
        )

    def open_record(self) -> None:
        from angela_tui.screens.record import RecordPage

        self._show(RecordPage())

    def open_review(self, review: Review) -> None:
        from angela_tui.screens.play.review import ReviewPage

        self._show(ReviewPage(review))

    def open_lesson(self, game: AnyGame) -> None:
        from angela_tui.controllers.play.lesson import Lesson
        from angela_tui.screens.play.sparring import LessonPage

        self._show(LessonPage(Lesson(game.lesson(), self._shell.clock)))

    def open_find_the_win(self, game: AnyGame, replacing: Page | None = None) -> None:
        from angela_tui.controllers.play.find_the_win import FindTheWin, next_challenge
        from angela_tui.screens.play.sparring import FindTheWinPage

        scorebook, clock = self._shell.scorebook, self._shell.clock
        scores = scorebook.scores(FIND_THE_WIN, game.name)
        after_waiting(
            self._app,
            "Making her matchboxes",
            lambda _: next_challenge(game, scores),
            lambda first: self._show(
                FindTheWinPage(FindTheWin(game, first, scorebook, clock)), replacing
            ),
        )

    def choose_pupil(self, game: AnyGame | None = None, replacing: Page | None = None) -> None:
        from angela_tui.controllers.play.teaching import SUGGESTED, standing

        games = {each.id: each for each in (*map(read_game, SUGGESTED), game) if each}
        settings, scorebook = self._shell.settings, self._shell.scorebook
        choices = [
            (each.full_title, standing(each, settings, scorebook), each) for each in games.values()
        ]
        prompt = (
            "Make a fresh Angela unbeatable, by playing her, in as few games as you can. The "
            "first of these is the quickest."
        )
        self._app.push_screen(
            Choose("Teach her", prompt, choices),
            lambda chosen: self.open_teaching(chosen, replacing) if chosen else None,
        )

    def open_teaching(self, game: AnyGame, replacing: Page | None = None) -> None:
        from angela_tui.controllers.play.teaching import resumed
        from angela_tui.screens.play.set_pieces import TeachingPage

        after_waiting(
            self._app,
            f"Making the matchboxes for {game.title}",
            lambda _: resumed(unfold(game), self._shell.settings),
            lambda pupil: self._show(TeachingPage(_unsaved(pupil[0]), pupil[1]), replacing),
        )

    def _show(self, page: Page, replacing: Page | None = None) -> None:
        if replacing:
            self._shell.replace(replacing, page)
        else:
            self._app.push_screen(page)


def _open(request: Request, stored: bool) -> tuple[Saved, list[str]]:
    warnings: list[str] = []
    if stored or request.name is not None:
        return open_for_play(Library(warnings.append), request, warnings.append), warnings
    return _unsaved(request.fresh()), warnings


def _unsaved(life: Life) -> Saved:
    return Saved(Library(lambda warning: None), life.graph.game.title, life)


def _page(saved: Saved, warnings: list[str], then: FirstAction) -> Page:
    from angela_tui.screens.play.puzzle import PuzzlePage
    from angela_tui.screens.play.two_player import TwoPlayerPage

    page = (PuzzlePage if saved.life.graph.is_puzzle else TwoPlayerPage)(saved, then)
    for warning in warnings:
        page.angela.warn(warning)
    return page
