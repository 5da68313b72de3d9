"""The ways from one screen to another. A screen that few visit is imported when it is opened."""

from collections.abc import Callable
from functools import partial
from typing import Any

from textual.app import App

from angela_tui.controllers.chapters import CHAPTERS, lesson_in, next_chapter, place_in_story
from angela_tui.controllers.classes.link import Link
from angela_tui.controllers.play.modes.find_the_win import FindTheWin, next_attempt
from angela_tui.controllers.play.modes.mode import Mode
from angela_tui.controllers.play.modes.pair import PairMode
from angela_tui.controllers.play.modes.practice import Practice, graph_for
from angela_tui.controllers.play.modes.puzzle import PuzzleMode
from angela_tui.controllers.play.modes.teach_her import (
    SUGGESTED,
    TeachHer,
    progress_in_words,
    pupil_of,
)
from angela_tui.controllers.play.modes.versus import Versus
from angela_tui.controllers.play.review import Review
from angela_tui.controllers.play.stage import Opening, Stage
from angela_tui.controllers.study.walk import StudyWalk
from angela_tui.screens.common.background import after_waiting
from angela_tui.screens.common.dialogs import Choose
from angela_tui.screens.common.page import Page, Shell
from angela_tui.screens.play.page import PlayPage
from angela_tui.screens.play.set_up import set_up
from angela_tui.storage.attempt import (
    Attempt,
    FindTheWinAttempt,
    MachineAttempt,
    PracticeAttempt,
    StoryAttempt,
    TeachHerAttempt,
)
from angela_tui.storage.autosave import Autosaver
from angela_tui.storage.library import Library, OpenMachine
from angela_tui.storage.machine_file import Entry, OtherRulesError
from angela_tui.storage.requests import Request, open_for_play
from solvers.backwords import Table
from solvers.games import AnyGame, read_game
from solvers.games.backwords import Backwords
from solvers.matchbox.life import Life
from solvers.options import name_in
from solvers.study.findings import Findings, study

_PAIRS_MACHINE = "Our Angela"


def first_page(request: Request, saving: bool) -> Callable[[], Page]:
    """Return the first page's maker. Her file is opened now, so errors reach the command line."""
    if isinstance(request.game, Backwords) and request.name is None:
        from angela_tui.screens.backwords.page import BackwordsPage

        return partial(BackwordsPage, request.game, is_dealt_blind=request.seed is None)
    return partial(_page_of, *_open(request, saving))


def page_for_pair(link: Link) -> Callable[[], Page]:
    """Return the maker of a pair's page, with their own Angela at their class's game."""
    game = read_game(link.school_class.game)
    saved, warnings = _open(Request(game, _PAIRS_MACHINE), stored=True)
    return partial(_play_page, warnings, lambda stage: PairMode(stage, saved, link))


class Navigator:
    """The app's way to open a screen: over the page in front, or with `instead` in its place."""

    def __init__(self, app: App[Any], shell: Shell) -> None:
        self._app, self._shell = app, shell
        self._walk: StudyWalk | None = None

    # Coming back.

    def resume(self, attempt: Attempt, opening: Opening = "usual") -> None:
        """Open the screen on which this attempt is played."""

        def with_its_game(then: Callable[[AnyGame], object]) -> None:
            self._page.wait_for("Finding the game", lambda _: read_game(attempt.game), then)

        match attempt:
            case MachineAttempt():
                request = partial(self._request_for, attempt)
                self._open_behind_dialog(attempt.title, request, opening)
            case StoryAttempt():
                self.open_story()
            case PracticeAttempt():
                self.open_practice(attempt)
            case FindTheWinAttempt():
                with_its_game(partial(self.open_find_the_win, even_if_over=opening == "exact"))
            case TeachHerAttempt():
                with_its_game(self.choose_pupil if attempt.over else self.open_teach_her)
            case _:
                self.open_game(Backwords.name)

    def _request_for(self, attempt: MachineAttempt) -> Request:
        """Ask for the very machine that was played, if she is there and can still be opened."""
        entries = Library(self._shell.warn).entries() if self._shell.saving else []
        hers = (entry.summary for entry in entries if entry.path.stem == attempt.machine)
        name = next((each.name for each in hers if not each.rules_problem()), None)
        return Request(read_game(attempt.game), name)

    def return_to(self, screen: str) -> None:
        """Open the screen that has this `PLACE`."""
        from angela_tui.screens.more_games import MoreGamesPage

        ways: dict[str, Callable[[], object]] = {
            "record": self.open_record,
            "lab": self.open_lab,
            "machines": self.open_machines,
            "more games": lambda: self._show(MoreGamesPage()),
        }
        if screen in ways:
            ways[screen]()
        elif attempts := self._shell.attempts.newest_first(Attempt):
            self.resume(attempts[0], "exact")

    # Saved machines.

    def open_game(self, name: str) -> None:
        """Open a game as it was last played, unless a whole ID is given."""
        if name == Backwords.name:
            from angela_tui.screens.backwords.page import BackwordsPage

            self._show(BackwordsPage())
            return
        entries = Library(self._shell.warn).entries() if self._shell.saving else []
        summaries = [entry.summary for entry in entries if name_in(entry.summary.game) == name]

        def latest() -> Request:
            return Request(read_game(next((s.game for s in summaries if not s.obstacle), name)))

        self._open_behind_dialog(name_in(name), latest)

    def open_entry(self, entry: Entry, opened: Callable[[], object]) -> None:
        """Open that very machine. If her game's rules have changed, offer a fresh one."""

        def show(saved: OpenMachine) -> None:
            opened()
            self._show(_page_of(saved, []))

        def attempt(_progress: object) -> tuple[OpenMachine, str]:
            try:
                return library.open(entry), ""
            except OtherRulesError as error:
                life = Request(entry.summary.read_game(), rule=entry.summary.rule).fresh()
                return OpenMachine(library, life.graph.game.title, life), str(error)

        def offer(attempted: tuple[OpenMachine, str]) -> None:
            saved, problem = attempted
            if problem:
                accept = "Start a fresh Angela"
                self._page.confirm("The rules have changed", problem, accept, partial(show, saved))
            else:
                show(saved)

        library = Library(self._shell.warn)
        after_waiting(self._app, "Opening her", attempt, offer, lambda got: got[0].close())

    def open_machine(
        self,
        request: Request,
        opening: Opening = "usual",
        instead: bool = False,
        refused: Callable[[str], object] | None = None,
    ) -> None:
        title = request.game.title if request.game else str(request.name)
        self._open_behind_dialog(title, lambda: request, opening, instead, refused)

    def _open_behind_dialog(
        self,
        title: str,
        request: Callable[[], Request],
        opening: Opening = "usual",
        instead: bool = False,
        refused: Callable[[str], object] | None = None,
    ) -> None:
        """Open a machine behind a dialog. The request is made there too: it may run a file."""
        after_waiting(
            self._app,
            f"Making the matchboxes for {title}",
            lambda progress: _open(request(), stored=self._shell.saving),
            lambda opened: self._show(_page_of(*opened, opening), instead),
            unwanted=lambda opened: opened[0].close(),
            refused=refused,
        )

    def open_set_up(self, life: Life, restart: Callable[[], object]) -> None:
        page = self._page

        def switch(request: Request, refused: Callable[[str], object]) -> None:
            go = partial(self.open_machine, request, "chosen", instead=True, refused=refused)
            page.before_leaving("Go on", go)

        set_up(page, life, restart, switch)

    def open_machines(self, saver: Autosaver | None = None) -> None:
        from angela_tui.screens.library.page import LibraryPage

        self._show(LibraryPage(saver, self._page if saver else None))

    # The story.

    def open_story(self, chapter: int | None = None, instead: bool = False) -> None:
        """Open a chapter, or the next one. At the end of the story, ask which."""
        story = place_in_story(self._shell.attempts)
        if number := chapter or next_chapter(story):
            story.over &= instead  # To come to it from Home is to take it up again.
            self._tell(story, number, instead)
        else:
            self.choose_chapter()

    def open_lesson(self, game: str) -> None:
        """Open the chapter that teaches a game. That alone does not make Home offer the story."""
        story = place_in_story(self._shell.attempts)
        story.over |= not story.is_begun
        self._tell(story, lesson_in(game, story), instead=False)

    def choose_chapter(self) -> None:
        from angela_tui.screens.story.page import StoryPage

        story, is_in_it = place_in_story(self._shell.attempts), isinstance(self._page, StoryPage)
        choices = [
            (
                f"{'✓' if number in story.finished else ' '} {number:>2} {chapter.title}",
                chapter.gist,
                number,
            )
            for number, chapter in CHAPTERS.items()
        ]
        dialog = Choose("The story", "", choices, first=(next_chapter(story) or 1) - 1)
        self._page.ask(dialog, partial(self.open_story, instead=is_in_it))

    def _tell(self, story: StoryAttempt, number: int, instead: bool) -> None:
        from angela_tui.controllers.story.telling import FIRST_WITH_A_TABLE, Telling
        from angela_tui.screens.story.page import StoryPage

        def show(table: Table | None) -> None:
            self._show(StoryPage(Telling(self._shell, story, number, table)), instead)

        if number < FIRST_WITH_A_TABLE:
            show(None)
        else:
            job = self._shell.tables.job()
            self._page.wait_for("Building the table", lambda _: job.result(), show)

    # The other modes.

    def open_practice(self, attempt: PracticeAttempt) -> None:
        self._page.wait_for(
            "Making her matchboxes",
            lambda _: graph_for(attempt, self._shell),
            lambda graph: self._show(PlayPage(lambda stage: Practice(stage, graph, attempt))),
        )

    def open_find_the_win(self, game: AnyGame, even_if_over: bool = False) -> None:
        self._page.wait_for(
            "Making her matchboxes",
            lambda _: next_attempt(game, self._shell, even_if_over),
            lambda first: self._show(PlayPage(lambda stage: FindTheWin(stage, game, *first))),
        )

    def choose_pupil(self, game: AnyGame | None = None, instead: bool = False) -> None:
        games = {each.id: each for each in (*map(read_game, SUGGESTED), game) if each}
        choices = [
            (each.full_title, progress_in_words(each, self._shell), each) for each in games.values()
        ]
        prompt = (
            "Make a fresh Angela unbeatable, by playing her, in as few games as you can. The "
            "first of these is the quickest."
        )
        self._page.ask(
            Choose("Teach her", prompt, choices), partial(self.open_teach_her, instead=instead)
        )

    def open_teach_her(self, game: AnyGame, instead: bool = False) -> None:
        self._page.wait_for(
            f"Making the matchboxes for {game.title}",
            lambda _: pupil_of(game, self._shell),
            lambda pupil: self._show(PlayPage(lambda stage: TeachHer(stage, *pupil)), instead),
        )

    # Screens about a game or a machine.

    def open_review(self, review: Review) -> None:
        from angela_tui.screens.play.review import ReviewPage

        self._show(ReviewPage(review))

    def open_findings(self, life: Life) -> None:
        from angela_tui.screens.study.page import StudyPage
        from angela_tui.screens.study.route import RoutePage

        def begin(found: Findings) -> None:
            self._walk = StudyWalk(life, found)
            self._show(StudyPage(self._walk))

        if route := life.route():
            self._show(RoutePage(life, route))
        elif self._walk and self._walk.can_go_on_with(life):
            self._show(StudyPage(self._walk))
        else:
            work = partial(study, life.machine.copy(), life.training.seat, life.training.seed)
            self._page.wait_for(
                "Finishing her training on a copy, and studying its boxes", work, begin
            )

    def open_routes(self, life: Life) -> None:
        from angela_tui.screens.play.compare_routes import CompareRoutesPage

        self._show(CompareRoutesPage(life))

    def open_kit(self, life: Life, name: str) -> None:
        from angela_tui.screens.play.kit_dialog import KitDialog

        self._app.push_screen(KitDialog(life, name))

    def open_lab(self, life: Life | None = None) -> None:
        from angela_tui.screens.lab.page import LabPage

        self._show(LabPage(life))

    def open_daily_word(self, instead: bool = False) -> None:
        from angela_tui.screens.backwords.page import BackwordsPage

        self._show(BackwordsPage(then=lambda play: play.go_to_today()), instead)

    def open_record(self) -> None:
        from angela_tui.screens.record import RecordPage

        self._show(RecordPage())

    def go_home(self) -> None:
        """Close every page but the first, unless one has something to ask."""
        page = self._page
        if page is not self._app.screen_stack[0]:

            def leave() -> None:
                self._shell.leave(page)
                self.go_home()

            page.before_leaving("Leave", leave)

    @property
    def _page(self) -> Page:
        """The page in front, under any dialogs."""
        return next(each for each in reversed(self._app.screen_stack) if isinstance(each, Page))

    def _show(self, page: Page, instead: bool = False) -> None:
        self._page.save()  # Now, or its game would later seem to be the one played last.
        if not instead:
            self._app.push_screen(page)
        elif self._page is self._app.screen:
            self._page.release()
            self._app.switch_screen(page)
        else:  # A dialog has opened over it meanwhile.
            page.release()


def _open(request: Request, stored: bool) -> tuple[OpenMachine, list[str]]:
    """Open the machine that is asked for, and collect any warnings for the screen to show."""
    warnings: list[str] = []
    library = Library(warnings.append)
    if stored or request.name is not None:
        return open_for_play(library, request, warnings.append), warnings
    life = request.fresh()
    return OpenMachine(library, life.graph.game.title, life), warnings


def _page_of(saved: OpenMachine, warnings: list[str], opening: Opening = "usual") -> Page:
    mode = PuzzleMode if saved.life.graph.is_puzzle else Versus
    return _play_page(warnings, lambda stage: mode(stage, saved, opening))


def _play_page(warnings: list[str], make_mode: Callable[[Stage], Mode]) -> Page:
    page = PlayPage(make_mode)
    for warning in warnings:
        page.angela.warn(warning)
    return page
