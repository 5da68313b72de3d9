"""The Backwords screen. Keys go to its controller, or open a dialog."""

from collections import Counter
from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from math import factorial, prod

from textual.app import ComposeResult

from angela_tui.console.today import today
from angela_tui.controllers.backwords.commentary import commentary
from angela_tui.controllers.backwords.controller import BackwordsController
from angela_tui.controllers.backwords.hints import TIME_LIMIT, Hints
from angela_tui.controllers.backwords.results import MOST_SPARES
from angela_tui.controllers.backwords.review import review
from angela_tui.controllers.backwords.round import Round
from angela_tui.controllers.backwords.tables import LENGTH
from angela_tui.controllers.backwords.word_choice import WordChoice
from angela_tui.controllers.commands import Command
from angela_tui.screens.backwords.new_word import NewWordDialog
from angela_tui.screens.backwords.word_panes import WordPanes
from angela_tui.screens.backwords.word_view import FLIP_CONTROLS
from angela_tui.screens.common.dialogs import Ask, Choose
from angela_tui.screens.common.page import Page
from angela_tui.style.glyphs import Span
from solvers.backwords import Flips, Word, parse_word, random_word
from solvers.english import counted
from solvers.games.backwords import (
    LONGEST_FOR_MATCHBOXES,
    LONGEST_ON_SCREEN,
    Backwords,
    require_unsolved,
)
from solvers.seeds import new_seed

RULES = (
    "A flip reverses the front of the word: flip 3 turns cbad into abcd. Put the word in order "
    "in as few flips as you can. Par is the fewest possible. Each bar is as tall as its letter is "
    "late in the alphabet.\n\nYou can step back through your flips to look at them. Trying another "
    "line from there counts as help, as does a hint, an undo, the x-ray or a look at a "
    f"solution.\n\nAnswers for up to {LENGTH} different letters come from a table of every word. "
    f"Other words are searched for up to {TIME_LIMIT:.0f} seconds. Whatever is not proved shows a "
    "?."
)

_ON_COPYING = (
    "Copied. If it will not paste, your terminal does not allow that: hold Shift, and drag over "
    "the line above to select it."
)


class BackwordsPage(Page):
    TICK_SECONDS = 0.05
    PLACE = "game"

    def __init__(
        self,
        game: Backwords | None = None,
        then: "Callable[[BackwordsPage], object] | None" = None,
        is_dealt_blind: bool = False,
    ) -> None:
        """Open on the game's word, or the last one played, and `then` do something with it."""
        super().__init__()
        self._then, self._wants_review = then, False
        hints = Hints(self.angela.tables, lambda job: self.jobs.watch(job, self._use_answers))
        self.controller = controller = BackwordsController(hints, self.angela, game, is_dealt_blind)
        self._panes = WordPanes(self, controller, self._go_on)

    @property
    def round(self) -> Round:
        return self.controller.round

    def heading(self) -> tuple[str, str]:
        goal = str(self.round.word.goal)
        until = (
            f"reads {goal}"
            if len(goal) <= (16 if self.has_class("-wide") else LENGTH)
            else "is in order"
        )
        return "Backwords", f"flip the front until it {until}"

    def rules(self) -> str:
        return RULES

    def controls(self) -> list[tuple[str, str]]:
        return FLIP_CONTROLS

    def status(self) -> Sequence[Span]:
        play, played = self.controller, self.round
        made = counted(played.made, "flip") + ("" if played.word.solved else " so far")
        if xray := play.xray:
            made = f"{xray.distance}{'' if xray.is_proved else '?'} to go"
        if not ((par := play.par) and play.shows_par):
            return [(made, "you bold")]
        return (made, "you bold"), (f" · par {len(par.flips)}{'' if par.optimal else '?'}", "text")

    def commands(self) -> list[Command]:
        return [*self._on_this_word(), *self._other_words(), *self._ways_to_learn()]

    def _on_this_word(self) -> list[Command]:
        play, played = self.controller, self.round
        made, is_unsolved = played.made, not played.word.solved
        back, on = partial(play.go_to, made - 1), partial(play.go_to, made + 1)
        no_undo = "A solve is final. [ steps back through it." if made else "No flip has been made."
        no_review = "A word can be reviewed once you have solved it."
        return [
            Command("h", play.hint, "Hint", "What to look for; again, the flip", is_unsolved),
            Command("u", play.undo, "Undo", "Take back a flip", played.can_undo, no_undo),
            Command("x", play.switch_xray, "X-ray", "What every flip is worth, and the gaps"),
            Command("[", back, "Step back", "Look at the word a flip earlier", made > 0),
            Command("]", on, "Step on", "Look at it a flip later", made < len(played.line)),
            Command("", play.go_to_own, "Your own line", "Go to its end; Esc too", played.is_away),
            Command(
                "r",
                self._review,
                "Review",
                "See which flips were wasted",
                played.attempt.over,
                no_review,
            ),
            Command("w", self._choose_method, "Watch", "See it solved, in three ways", is_unsolved),
            Command(
                "", self._share, "Copy", "Copy the day's result, to share", bool(play.day_card)
            ),
            Command(
                "",
                play.switch_par,
                "Hide par" if play.shows_par else "Show par",
                "Par is the fewest flips that solve the word",
            ),
        ]

    def _other_words(self) -> list[Command]:
        return [
            Command("n", self._deal_another, "New word", "Another word of the same kind"),
            Command("s", self._set_up, "Set-up", "Choose how long and how hard the words are"),
            Command("", self.play_daily_word, "Word of the day", "The same for everyone today"),
            Command("", self._show_calendar, "Calendar", "Play the word of an earlier day"),
            Command("", self._type_word, "Your own word", "Type a word, such as your name"),
            Command("", self._show_the_eight, "Four spares", "The eight trickiest words, to beat"),
        ]

    def _ways_to_learn(self) -> list[Command]:
        return [
            Command("l", self._open_lesson, "Lesson", "The story's chapter on solving it by hand"),
            Command("", self._show_solutions, "Solutions", "Browse every shortest solution"),
            Command("", self._show_statistics, "Statistics", "The three methods on every word"),
            Command("", self._open_record, "Your record", "Words solved, and your streaks"),
            Command("", self._offer_matchboxes, "Matchboxes", "Let Angela try a short word"),
        ]

    def footer(self) -> list[Command]:
        """Offer what suits the moment, and to a beginner on the ladder the least."""
        play, played = self.controller, self.round
        labels = ["Hint", "Undo", "X-ray", "Step back", "New word", "Watch", "Lesson"]
        if played.is_away:
            labels = ["Step back", "Step on", "Your own line", "X-ray", "Hint"]
        elif played.word.solved and play.day_card:
            labels = ["Copy", "Review", "Calendar", "New word"]
        elif played.word.solved:
            lesson = ["Lesson"] if play.could_use_a_lesson else []
            labels = ["New word", "Review", *lesson, "Step back", "Word of the day"]
        elif play.is_beginning and not play.shows_xray:
            labels = ["Hint", "Undo", "Lesson", "New word"]
        by_label = {command.label: command for command in self.commands()}
        return [by_label[label] for label in labels]

    def body(self) -> ComposeResult:
        yield self._panes

    def narration(self) -> Span:
        return commentary(self.controller)

    def redraw(self) -> None:
        self._panes.follow_round()
        super().redraw()

    def on_mount(self) -> None:
        self.redraw()
        if self._then:
            self.call_after_refresh(self.obey, partial(self._then, self))

    def tick(self) -> None:
        """Play the next flip that is due, or show the progress of a table that is being built."""
        if self.is_active and (self.controller.tick() or not self.controller.table):
            self.redraw()

    def release(self) -> None:
        self.controller.release()

    def stop(self) -> bool:
        self._wants_review = False
        return self.controller.stop()

    def _use_answers(self) -> None:
        self.controller.use_answers()
        if self._wants_review and self.is_active and self.round.attempt.over:
            self._review()

    def _go_on(self) -> None:
        self.obey(self.controller.go_to_own if self.round.is_away else self._deal_another)

    def _start(self, played: Round) -> None:
        self.obey(partial(self.controller.start_or_resume, played))

    # Choosing a word.

    def play_daily_word(self) -> None:
        self.controller.daily(today())

    def _show_calendar(self) -> None:
        from angela_tui.screens.backwords.calendar import CalendarPage

        def play(day: date) -> None:
            self.obey(partial(self.controller.daily, day))

        self.app.push_screen(CalendarPage(self.round.attempt.day, play))

    def _show_the_eight(self) -> None:
        from angela_tui.screens.backwords.word_list import WordListPage

        self.app.push_screen(WordListPage(self._start, spares=MOST_SPARES))

    def _deal_another(self) -> None:
        if not self.controller.return_from_daily():
            self._deal((self.controller.choice, new_seed()), self.controller.start)

    def _set_up(self) -> None:
        deal = partial(self._deal, start=self.controller.start_or_resume)
        self.ask(NewWordDialog(self.controller.choice, self.controller.ladder_length), deal)

    def _deal(self, order: tuple[WordChoice, int], start: Callable[[Round], None]) -> None:
        (choice, seed), tables = order, self.angela.tables

        def dealt(played: Round) -> None:
            self.controller.remember_choice(choice)
            start(played)

        self.wait_for("Building the table", lambda _: choice.deal(tables, seed), dealt)

    def _type_word(self) -> None:
        def read(text: str) -> Round:
            return Round(require_unsolved(parse_word(text, LONGEST_ON_SCREEN, is_name=True)))

        prompt = (
            f"Up to {LONGEST_ON_SCREEN} letters, such as your name; or different numbers: 3 1 4 2."
        )
        self.ask(Ask("Your own word", prompt, read), self.controller.start_or_resume)

    # After a solve.

    def _share(self) -> None:
        if card := self.controller.day_card:
            self.app.copy_to_clipboard(card.line_to_share())
            self.controller.message = _ON_COPYING, "text"

    def _open_record(self) -> None:
        self.angela.navigator.open_record()

    def _review(self) -> None:
        from angela_tui.screens.backwords.review import WordReviewPage

        def retry_after(made: int) -> None:
            self.obey(partial(self.controller.go_to_own, made))

        hints, self._wants_review = self.controller.hints, False
        hints.stopped = False
        if reviews := review(self.round, hints):
            self.app.push_screen(WordReviewPage(reviews, retry_after))
        else:
            self._wants_review = True
            self.angela.notice("The review is being worked out. It will open by itself.", 3)

    # Learning.

    def _choose_method(self) -> None:
        play = self.controller
        methods = (
            ("The best", "a shortest way, which is par", play.watch_best),
            (
                "The simple method",
                "each letter to the front, and then to its place",
                play.watch_simple,
            ),
            ("The gap method", "five rules, each named as it is used", play.watch_gaps),
        )
        self.choose("Watch", "Watching a solution counts as help.", methods)

    def _show_solutions(self) -> None:
        from angela_tui.screens.backwords.solutions import SolutionsPage

        def watch(flips: Flips) -> None:
            if self.round.word.solved:
                self.controller.go_to_own(0)
            self.obey(partial(self.controller.demonstrate, flips))

        self.controller.demonstration = None
        self.controller.take_help("You have seen the solutions")
        word = self.round.start if self.round.word.solved else self.round.word
        self.app.push_screen(SolutionsPage(word, watch))

    def _show_statistics(self) -> None:
        from angela_tui.screens.backwords.statistics import StatisticsPage

        self.app.push_screen(StatisticsPage(self._start))

    def _open_lesson(self) -> None:
        self.angela.navigator.open_lesson(Backwords.name)

    def _offer_matchboxes(self) -> None:
        start = self.round.start
        if len(start) <= LONGEST_FOR_MATCHBOXES and not start.solved:
            self.controller.take_help("Angela is solving it for you")
            self._train_matchboxes_on(start)
            return
        orders = factorial(len(start)) // prod(map(factorial, Counter(start.ranks).values()))
        prompt = f"This word would need {orders - 1:,} matchboxes. Give Angela a shorter one:"
        lengths = range(3, LONGEST_FOR_MATCHBOXES + 1)
        choices = [
            (f"{n} letters", f"{factorial(n) - 1:,} boxes", random_word(n, new_seed()))
            for n in lengths
        ]
        self.ask(Choose("Backwords by matchboxes", prompt, choices), self._train_matchboxes_on)

    def _train_matchboxes_on(self, word: Word) -> None:
        from angela_tui.storage.requests import Request

        self.angela.navigator.open_machine(Request(Backwords(word)), "training")
