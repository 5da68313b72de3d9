"""The commands of the Backwords screen. Each goes to its controller, or opens another screen."""

from collections import Counter
from collections.abc import Callable
from datetime import date
from functools import partial
from math import factorial, prod

from angela_tui.controllers.backwords.controller import BackwordsController
from angela_tui.controllers.backwords.results import MOST_SPARES
from angela_tui.controllers.backwords.review import review
from angela_tui.controllers.backwords.round import Round
from angela_tui.controllers.backwords.word_choice import WordChoice
from angela_tui.controllers.commands import Command
from angela_tui.screens.backwords.new_word import NewWordDialog
from angela_tui.screens.common.dialogs import Ask, Choose
from angela_tui.screens.common.page import Page
from solvers.backwords import Flips, Word, parse_word, random_word
from solvers.games.backwords import (
    LONGEST_FOR_MATCHBOXES,
    LONGEST_ON_SCREEN,
    Backwords,
    require_unsolved,
)
from solvers.seeds import new_seed

_ON_COPYING = (
    "Copied. If it will not paste, your terminal does not allow that: hold Shift, and drag over "
    "the line above to select it."
)


class WordCommands:
    """The commands as things stand. Each is an attribute, and they are listed in that order."""

    def __init__(self, page: Page, play: BackwordsController) -> None:
        self._page, self._play = page, play
        self._add_those_on_this_word()
        self._add_other_words()
        self._add_ways_to_learn()

    def _add_those_on_this_word(self) -> None:
        play, played = self._play, self._play.round
        made, is_unsolved, is_over = played.made, not played.word.solved, played.attempt.over
        back, on = partial(play.go_to, made - 1), partial(play.go_to, made + 1)
        no_undo = "A solve is final. [ steps back through it." if made else "No flip has been made."
        no_review = "A word can be reviewed once you have solved it."
        par = "Hide par" if play.shows_par else "Show par"
        self.hint = Command(
            "h", play.hint, "Hint", "What to look for; again, the flip", is_unsolved
        )
        self.undo = Command("u", play.undo, "Undo", "Take back a flip", played.can_undo, no_undo)
        self.xray = Command(
            "x", play.switch_xray, "X-ray", "What every flip is worth, and the gaps"
        )
        self.back = Command("[", back, "Step back", "Look at the word a flip earlier", made > 0)
        self.on = Command("]", on, "Step on", "Look at it a flip later", made < len(played.line))
        self.own_line = Command(
            "", play.go_to_own, "Your own line", "Go to its end; Esc too", played.is_away
        )
        self.review = Command(
            "r", self._review, "Review", "See which flips were wasted", is_over, no_review
        )
        self.watch = Command(
            "w", self._choose_method, "Watch", "See it solved, in three ways", is_unsolved
        )
        self.copy = Command(
            "", self._share, "Copy", "Copy the day's result, to share", bool(play.day_card)
        )
        self.par = Command("", play.switch_par, par, "Par is the fewest flips that solve the word")

    def _add_other_words(self) -> None:
        self.new_word = Command(
            "n", self._deal_another, "New word", "Another word of the same kind"
        )
        self.set_up = Command(
            "s", self._set_up, "Set-up", "Choose how long and how hard the words are"
        )
        self.daily = Command(
            "", self._play.go_to_today, "Word of the day", "The same for everyone today"
        )
        self.calendar = Command(
            "", self._show_calendar, "Calendar", "Play the word of an earlier day"
        )
        self.own_word = Command(
            "", self._type_word, "Your own word", "Type a word, such as your name"
        )
        self.the_eight = Command(
            "", self._show_the_eight, "Four spares", "The eight trickiest words, to beat"
        )

    def _add_ways_to_learn(self) -> None:
        self.lesson = Command(
            "l", self._open_lesson, "Lesson", "The story's chapter on solving it by hand"
        )
        self.solutions = Command(
            "", self._show_solutions, "Solutions", "Browse every shortest solution"
        )
        self.statistics = Command(
            "", self._show_statistics, "Statistics", "The three methods on every word"
        )
        self.record = Command(
            "", self._open_record, "Your record", "Words solved, and your streaks"
        )
        self.matchboxes = Command(
            "", self._offer_matchboxes, "Matchboxes", "Let Angela try a short word"
        )

    def listed(self) -> list[Command]:
        return [each for each in vars(self).values() if isinstance(each, Command)]

    def footer(self) -> list[Command]:
        """Offer what suits the moment, and to a beginner on the ladder the least."""
        play, played = self._play, self._play.round
        if played.is_away:
            return [self.back, self.on, self.own_line, self.xray, self.hint]
        if played.word.solved and play.day_card:
            return [self.copy, self.review, self.calendar, self.new_word]
        if played.word.solved:
            lesson = [self.lesson] if play.could_use_a_lesson else []
            return [self.new_word, self.review, *lesson, self.back, self.daily]
        if play.is_beginning and not play.shows_xray:
            return [self.hint, self.undo, self.lesson, self.new_word]
        return [self.hint, self.undo, self.xray, self.back, self.new_word, self.watch, self.lesson]

    # Choosing a word.

    def _start(self, played: Round) -> None:
        self._page.obey(partial(self._play.start_or_resume, played))

    def _show_calendar(self) -> None:
        from angela_tui.screens.backwords.calendar import CalendarPage

        def play(day: date) -> None:
            self._page.obey(partial(self._play.daily, day))

        self._page.app.push_screen(CalendarPage(self._play.round.attempt.day, play))

    def _show_the_eight(self) -> None:
        from angela_tui.screens.backwords.word_list import WordListPage

        self._page.app.push_screen(WordListPage(self._start, spares=MOST_SPARES))

    def _deal_another(self) -> None:
        if not self._play.return_from_daily():
            self._deal((self._play.choice, new_seed()), self._play.start)

    def _set_up(self) -> None:
        deal = partial(self._deal, start=self._play.start_or_resume)
        self._page.ask(NewWordDialog(self._play.choice, self._play.ladder_length), deal)

    def _deal(self, order: tuple[WordChoice, int], start: Callable[[Round], None]) -> None:
        (choice, seed), tables = order, self._page.angela.tables

        def dealt(played: Round) -> None:
            self._play.remember_choice(choice)
            start(played)

        self._page.wait_for("Building the table", lambda _: choice.deal(tables, seed), dealt)

    def _type_word(self) -> None:
        def read(text: str) -> Round:
            return Round(require_unsolved(parse_word(text, LONGEST_ON_SCREEN, is_name=True)))

        prompt = (
            f"Up to {LONGEST_ON_SCREEN} letters, such as your name; or different numbers: 3 1 4 2."
        )
        self._page.ask(Ask("Your own word", prompt, read), self._play.start_or_resume)

    # After a solve.

    def _share(self) -> None:
        if card := self._play.day_card:
            self._page.app.copy_to_clipboard(card.line_to_share())
            self._play.message = _ON_COPYING, "text"

    def _open_record(self) -> None:
        self._page.angela.navigator.open_record()

    def _review(self) -> None:
        from angela_tui.screens.backwords.review import WordReviewPage

        def retry_after(made: int) -> None:
            self._page.obey(partial(self._play.go_to_own, made))

        hints, self._play.wants_review = self._play.hints, False
        hints.stopped = False
        if reviews := review(self._play.round, hints):
            self._page.app.push_screen(WordReviewPage(reviews, retry_after))
        else:
            self._play.wants_review = True
            self._page.angela.notice("The review is being worked out. It will open by itself.", 3)

    # Learning.

    def _choose_method(self) -> None:
        play = self._play
        methods = (
            ("The best", "a shortest way, which is par", play.watch_best),
            (
                "The simple method",
                "each letter to the front, and then to its place",
                play.watch_simple,
            ),
            ("The gap method", "five rules, each named as it is used", play.watch_gaps),
        )
        self._page.choose("Watch", "Watching a solution counts as help.", methods)

    def _show_solutions(self) -> None:
        from angela_tui.screens.backwords.solutions import SolutionsPage

        def watch(flips: Flips) -> None:
            if self._play.round.word.solved:
                self._play.go_to_own(0)
            self._page.obey(partial(self._play.demonstrate, flips))

        self._play.demonstration = None
        self._play.take_help("You have seen the solutions")
        word = self._play.round.start if self._play.round.word.solved else self._play.round.word
        self._page.app.push_screen(SolutionsPage(word, watch))

    def _show_statistics(self) -> None:
        from angela_tui.screens.backwords.statistics import StatisticsPage

        self._page.app.push_screen(StatisticsPage(self._start))

    def _open_lesson(self) -> None:
        self._page.angela.navigator.open_lesson(Backwords.name)

    def _offer_matchboxes(self) -> None:
        start = self._play.round.start
        if len(start) <= LONGEST_FOR_MATCHBOXES and not start.solved:
            self._play.take_help("Angela is solving it for you")
            self._train_matchboxes_on(start)
            return
        orders = factorial(len(start)) // prod(map(factorial, Counter(start.ranks).values()))
        prompt = f"This word would need {orders - 1:,} matchboxes. Give Angela a shorter one:"
        lengths = range(3, LONGEST_FOR_MATCHBOXES + 1)
        choices = [
            (f"{n} letters", f"{factorial(n) - 1:,} boxes", random_word(n, new_seed()))
            for n in lengths
        ]
        self._page.ask(
            Choose("Backwords by matchboxes", prompt, choices), self._train_matchboxes_on
        )

    def _train_matchboxes_on(self, word: Word) -> None:
        from angela_tui.storage.requests import Request

        self._page.angela.navigator.open_machine(Request(Backwords(word)), "training")
