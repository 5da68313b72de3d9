"""The Backwords screen. Keys go to its controller, or open a dialog."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from math import factorial, prod

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.geometry import Region

from angela_tui.controllers.backwords import narration
from angela_tui.controllers.backwords.controller import BackwordsController
from angela_tui.controllers.backwords.hints import TIME_LIMIT, Hints
from angela_tui.controllers.backwords.round import Round
from angela_tui.controllers.backwords.tables import LENGTH
from angela_tui.controllers.backwords.word_choice import WordChoice
from angela_tui.controllers.commands import Command
from angela_tui.screens.backwords.new_word import NewWordDialog
from angela_tui.screens.backwords.panes import draw_card, draw_table, draw_trail, picture_of
from angela_tui.screens.backwords.word_view import FLIP_CONTROLS, WordView
from angela_tui.screens.common.dialogs import Ask, Choose
from angela_tui.screens.common.page import Page
from angela_tui.style.glyphs import Span
from angela_tui.widgets.art.triumph import TRIUMPH_SECONDS, draw_triumph
from angela_tui.widgets.drawing.canvas import Canvas, shorten
from angela_tui.widgets.drawing.widget import Drawing, Glide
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
    "late in the alphabet.\n\nA hint, an undo or a look at a solution makes it a solve with help. "
    "Counting gaps does not.\n\n"
    f"Answers for up to {LENGTH} different letters come from a table of every word. Other words "
    f"are searched for up to {TIME_LIMIT:.0f} seconds. A par that is not proved shows a ?."
)


class BackwordsPage(Page):
    DEFAULT_CSS = """
    BackwordsPage {
        #word { width: 1fr; height: 100%; }
        #levels { width: 35%; height: 100%; }
        #trail { height: 5; }
        &.-tall #trail { height: 7; }
        &.-wide #levels { width: 30%; }
        &.-long #levels { display: none; }
    }
    """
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
        self._then = then
        hints = Hints(self.angela.tables, lambda job: self.jobs.watch(job, self._use_answers))
        self.controller = controller = BackwordsController(hints, self.angela, game, is_dealt_blind)
        self._view = WordView(
            partial(picture_of, controller), controller.cursor, self._flip, self._go_on
        )
        self._levels = Drawing(self._draw_levels, id="levels", classes="pane")
        self._cheering = Glide(self._levels)
        self._trail = Drawing(partial(draw_trail, controller), id="trail", classes="pane")
        self._trail.caption("Your flips")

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
        played, par = self.round, self.controller.par
        made = counted(played.made, "flip") + ("" if played.word.solved else " so far")
        if not (par and self.controller.shows_par):
            return [(made, "you bold")]
        return (made, "you bold"), (f" · par {len(par.flips)}{'' if par.optimal else '?'}", "text")

    def commands(self) -> list[Command]:
        play, solved = self.controller, self.round.word.solved
        can_undo, can_redo = self.round.made > 0, self.round.made < len(self.round.flips)
        no_review = "A word can be reviewed once you have solved it."
        return [
            Command(
                "h", play.hint, "Hint", "What to look for; again, the flip and why", not solved
            ),
            Command("u", play.undo, "Undo", "Take back a flip", can_undo, "No flip has been made."),
            Command("]", play.redo, "Redo", "Make an undone flip again", can_redo),
            Command("n", self._deal_another, "New word", "Another word of the same kind"),
            Command(
                "r",
                self._review,
                "Review",
                "See which flips were wasted, and try again",
                solved and can_undo,
                no_review,
            ),
            Command("w", self._choose_method, "Watch", "See it solved, in three ways", not solved),
            Command("l", self.show_lesson, "Lesson", "Learn to solve it by hand"),
            Command("s", self._set_up, "Set-up", "Choose how long and how hard the words are"),
            Command(
                "", play.switch_gaps, "Gaps", "Show or hide where letters do not belong together"
            ),
            Command(
                "", self.play_daily_word, "Word of the day", "The same word for everyone today"
            ),
            Command(
                "", self._share, "Copy", "Copy today's result, to share", bool(play.line_to_share())
            ),
            Command("", self._type_word, "Your own word", "Type a word, such as your name"),
            Command(
                "",
                play.switch_par,
                "Hide par" if play.shows_par else "Show par",
                "Par is the fewest flips that solve the word",
            ),
            Command("", self.show_solutions, "Solutions", "Browse every shortest solution"),
            Command("", self.show_statistics, "Statistics", "The three methods on every word"),
            Command("", self._open_record, "Your record", "Words solved, and your streaks"),
            Command("", self.replay_build, "Replay the build", "See the table made, slowly"),
            Command("", self._offer_matchboxes, "Matchboxes", "Let Angela try a short word"),
        ]

    def footer(self) -> list[Command]:
        """Offer a beginner on the ladder the least."""
        labels = ["Hint", "Undo", "Redo", "Lesson", "New word"]
        if self.round.word.solved:
            labels = ["Copy", "New word", "Review", "Word of the day", "Solutions"]
        elif not self.controller.is_beginning:
            labels[3:] = "New word", "Watch", "Gaps", "Lesson"
        by_label = {command.label: command for command in self.commands()}
        return [by_label[label] for label in labels]

    def body(self) -> ComposeResult:
        with Horizontal():
            yield from (self._view, self._levels)
        yield self._trail

    def narration(self) -> Span:
        return self.controller.narration()

    def redraw(self) -> None:
        controller, word = self.controller, self.round.word
        has_table = controller.hints.is_in_table(word.ranks) and not controller.is_beginning
        has_card = controller.gap_steps_to_show and len(word) <= 16
        has_cup = controller.is_triumphant and len(word) <= 16
        self.set_class(
            not (has_table or has_card or has_cup or controller.levels_replayed), "-long"
        )
        attempt = self.round.attempt
        notes = attempt.origin, "with help" if attempt.aided else ""
        self._view.caption(str(word), " · ".join(filter(None, notes)))
        super().redraw()

    def _draw_levels(self, canvas: Canvas) -> None:
        if self.controller.is_triumphant and not self.controller.levels_replayed:
            self._cheering.follow(self.round, TRIUMPH_SECONDS)
            self._levels.caption("")
            area, flips = (
                Region(0, 0, canvas.width, canvas.height),
                counted(self.round.made, "flip"),
            )
            draw_triumph(canvas, area, "par", [f"{flips}, the fewest"], self._cheering.progress)
        elif choices := self.controller.gap_steps_to_show:
            self._levels.caption("The gap method", "Esc stops")
            draw_card(canvas, choices[0])
        else:
            self._levels.caption(*draw_table(canvas, self.controller, self.angela.tables))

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
        return self.controller.stop()

    def _use_answers(self) -> None:
        self.controller.use_answers()

    def _flip(self, size: int) -> None:
        self.obey(partial(self.controller.flip, size))

    def _go_on(self) -> None:
        self.obey(self._deal_another)

    def _start(self, played: Round) -> None:
        self.obey(partial(self.controller.start, played))

    # Choosing a word.

    def play_daily_word(self) -> None:
        self.controller.daily()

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
        if line := self.controller.line_to_share():
            self.app.copy_to_clipboard(line)
            self.notify(
                "Copied, if your terminal allows it; if not, select it with Shift held. A + is a "
                "flip on a shortest way, and an x is any other."
            )

    def _open_record(self) -> None:
        self.angela.navigator.open_record()

    def _review(self) -> None:
        if (reviews := narration.review(self.round, self.controller.hints)) is None:
            self.controller.hints.stopped = False
            self.notify("The review is still being worked out.", timeout=3)
            return
        choices = [
            (
                f"{index + 1:>2}. {shorten(str(word), 26)} flip {review.flip}",
                narration.on_review(review),
                index,
            )
            for index, (word, review) in enumerate(zip(self.round.words, reviews, strict=False))
        ]
        prompt = "Choose a flip to play on from before it."
        self.ask(Choose("Review", prompt, choices), self.controller.go_back)

    # Learning.

    def _choose_method(self) -> None:
        play = self.controller
        methods = (
            ("The best", "the fewest flips", play.watch_best),
            ("The simple method", "each letter to the front, and then home", play.watch_simple),
            ("The gap method", "five rules, each named as it is used", play.watch_gaps),
        )
        self.choose("Watch", "Watching a solution counts as help.", methods)

    def show_solutions(self) -> None:
        from angela_tui.screens.backwords.solutions import SolutionsPage

        def watch(flips: Flips) -> None:
            if self.round.word.solved:
                self.controller.go_back(0)
            self.obey(partial(self.controller.demonstrate, flips))

        self.stop()
        self.controller.take_help("You have seen the solutions")
        word = self.round.start if self.round.word.solved else self.round.word
        self.app.push_screen(SolutionsPage(word, watch))

    def show_statistics(self) -> None:
        from angela_tui.screens.backwords.statistics import StatisticsPage

        self.app.push_screen(StatisticsPage(self._start))

    def show_lesson(self) -> None:
        from angela_tui.screens.backwords.lesson import WordLessonPage

        self.app.push_screen(WordLessonPage())

    def replay_build(self) -> None:
        self.controller.replay_build()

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
