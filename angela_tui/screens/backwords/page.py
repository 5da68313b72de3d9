"""The Backwords screen. Keys go to its controller, or open a dialog."""

from collections.abc import Sequence
from functools import partial
from math import factorial

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal

from angela_tui.controllers.backwords import narration
from angela_tui.controllers.backwords.controller import BackwordsController
from angela_tui.controllers.backwords.hints import TIME_LIMIT, Hints
from angela_tui.controllers.backwords.round import Round
from angela_tui.controllers.backwords.tables import LENGTH
from angela_tui.controllers.backwords.word_choice import WordChoice
from angela_tui.glyphs import Span
from angela_tui.screens.backwords.new_word import NewWordDialog
from angela_tui.screens.backwords.panes import draw_table, draw_trail, picture_of
from angela_tui.screens.backwords.word_view import FLIP_CONTROLS, WordView
from angela_tui.screens.common.background import after_waiting, when_done
from angela_tui.screens.common.dialogs import Ask, Choose
from angela_tui.screens.common.page import Page
from angela_tui.widgets.drawing.canvas import Canvas, shorten
from angela_tui.widgets.drawing.widget import Drawing
from solvers.backwords import Flips, Word, parse_word, random_word
from solvers.english import counted
from solvers.games.backwords import LONGEST_FOR_MATCHBOXES, LONGEST_ON_SCREEN, Backwords
from solvers.seeds import new_seed

RULES = (
    "A flip reverses the front of the word: flip 3 turns cbad into abcd. Put the word in order "
    "in as few flips as you can. Each bar is as tall as its letter is late in the alphabet.\n\n"
    "The simple method brings the largest misplaced letter to the front, then to its place. It "
    "always works, but is seldom the shortest.\n\n"
    f"Hints for up to {LENGTH} letters come from a table of every word. Longer words are searched "
    f"for up to {TIME_LIMIT:.0f} seconds, and an answer that is not proved optimal says so."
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
    BINDINGS = [
        Binding("v", "review", "Review", tooltip="See which flips wasted a move, and try again"),
        Binding(
            "h", "do('hint')", "Hint", tooltip="The gaps; then the flips left; then which and why"
        ),
        Binding("u", "do('undo')", "Undo", tooltip="Take back a flip"),
        Binding("n", "new", "New", tooltip="Another word of the same kind"),
        Binding("w", "word", "Word", tooltip="Type a word of your own"),
        Binding("p", "do('play')", "Play", tooltip="Watch an optimal solution"),
        Binding("o", "solutions", "Solutions", tooltip="Browse every optimal solution"),
        Binding("s", "set_up", "Set-up", tooltip="Length, distance, the hardest, a ladder, a seed"),
        Binding("r", "do('redo')", "Redo", tooltip="Make an undone flip again"),
        Binding("i", "statistics", "Statistics", tooltip="Optimal against simple, for all words"),
        Binding("l", "lesson", "Lesson", tooltip="Learn to solve it by hand"),
        Binding("t", "matchboxes", "Matchboxes", tooltip="Let Angela attack a short word"),
        Binding("m", "do('simple')", "Simple method", tooltip="Watch the simple method"),
        Binding(
            "b", "do('rebuild')", "Replay the build", tooltip="The table's levels, slowed down"
        ),
    ]

    def __init__(self, game: Backwords | None = None) -> None:
        super().__init__()
        answered = partial(self.action_do, "use_answers")
        hints = Hints(self.angela.tables, lambda job: when_done(self, job, answered))
        self.controller = controller = BackwordsController(
            hints, self.angela.settings, game, self.angela.clock
        )
        flip = partial(self.action_do, "flip")
        self._view = WordView(partial(picture_of, controller), controller.cursor, flip)
        self._levels = Drawing(self._draw_levels, id="levels", classes="pane")
        self._trail = Drawing(partial(draw_trail, controller), id="trail", classes="pane")
        self._trail.caption("Your flips")

    @property
    def round(self) -> Round:
        return self.controller.round

    def heading(self) -> tuple[str, str]:
        goal = str(self.round.word.goal)
        until = f"reads {goal}" if len(goal) < 16 else "is in order"
        return "Backwords", f"reverse the front until it {until}"

    def rules(self) -> str:
        return RULES

    def controls(self) -> list[tuple[str, str]]:
        return FLIP_CONTROLS

    def status(self) -> Sequence[Span]:
        return [(f"{counted(self.round.made, 'flip')} so far", "you bold")]

    def body(self) -> ComposeResult:
        with Horizontal():
            yield from (self._view, self._levels)
        yield self._trail

    def narration(self) -> Span:
        return self.controller.narration()

    def redraw(self) -> None:
        self.set_class(len(self.round.word) > 16, "-long")
        self._view.caption(str(self.round.word), self.round.origin)
        super().redraw()

    def _draw_levels(self, canvas: Canvas) -> None:
        self._levels.caption(*draw_table(canvas, self.controller, self.angela.tables))

    def on_mount(self) -> None:
        self.angela.settings.set("last played", Backwords.name)
        self.set_interval(0.05, self._tick)
        self.redraw()

    def _tick(self) -> None:
        """A table that is being built shows its progress."""
        if self.is_active and (self.controller.tick() or not self.controller.table):
            self.redraw()

    def release(self) -> None:
        self.controller.hints.cancel()

    def stop(self) -> bool:
        stopped = self.controller.stop()
        self.redraw()
        return stopped

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self.controller.can(str(parameters[0]) if action == "do" else action)

    def action_do(self, command: str, *arguments: object) -> None:
        """A dialog that is cancelled answers None, which does nothing."""
        if None not in arguments:
            getattr(self.controller, command)(*arguments)
            self.redraw()

    def action_new(self) -> None:
        self._deal((self.controller.choice, new_seed()))

    def action_set_up(self) -> None:
        self.app.push_screen(
            NewWordDialog(self.controller.choice, self.controller.rung), self._deal
        )

    def _deal(self, order: tuple[WordChoice, int] | None) -> None:
        if order:
            (choice, seed), tables = order, self.angela.tables

            def dealt(played: Round) -> None:
                self.controller.remember_choice(choice)
                self.action_do("start", played)

            after_waiting(
                self.app, "Building the table", lambda _: choice.deal(tables, seed), dealt
            )

    def action_word(self) -> None:
        prompt = f"Up to {LONGEST_ON_SCREEN} different letters or numbers: planet, or 3 1 4 2."

        def read(text: str) -> Round:
            return Round(Backwords(parse_word(text, LONGEST_ON_SCREEN)).word)

        self.app.push_screen(Ask("Your own word", prompt, read), partial(self.action_do, "start"))

    def action_review(self) -> None:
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
        self.app.push_screen(
            Choose("Review", "Choose a flip to play on from before it.", choices),
            partial(self.action_do, "go_back"),
        )

    def action_solutions(self) -> None:
        from angela_tui.screens.backwords.solutions import SolutionsPage

        word = self.round.start if self.round.word.solved else self.round.word

        def chosen(flips: Flips) -> None:
            self.action_do("go_back", 0 if self.round.word.solved else None)
            self.action_do("demonstrate", flips)

        self.stop()
        self.app.push_screen(SolutionsPage(word, chosen))

    def action_statistics(self) -> None:
        from angela_tui.screens.backwords.statistics import StatisticsPage

        self.app.push_screen(StatisticsPage(partial(self.action_do, "start")))

    def action_lesson(self) -> None:
        from angela_tui.screens.backwords.lesson import LessonPage

        self.app.push_screen(LessonPage())

    def action_matchboxes(self) -> None:
        start = self.round.start
        if len(start) <= LONGEST_FOR_MATCHBOXES and not start.solved:
            self._attack(start)
            return
        prompt = (
            f"This word would need {factorial(len(start)) - 1:,} matchboxes. "
            "Give Angela a shorter one:"
        )
        lengths = range(3, LONGEST_FOR_MATCHBOXES + 1)
        choices = [
            (f"{n} letters", f"{factorial(n) - 1:,} boxes", random_word(n, new_seed()))
            for n in lengths
        ]
        self.app.push_screen(Choose("Backwords by matchboxes", prompt, choices), self._attack)

    def _attack(self, word: Word | None) -> None:
        from angela_tui.storage.requests import Request

        if word:
            self.angela.navigator.open_machine(Request(Backwords(word)), then="train")
