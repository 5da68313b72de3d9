"""The Backwords screen. Keys go to its controller, or open a dialog."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from math import factorial, prod

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal

from angela_tui.controllers.backwords import narration
from angela_tui.controllers.backwords.controller import BackwordsController
from angela_tui.controllers.backwords.hints import TIME_LIMIT, Hints
from angela_tui.controllers.backwords.round import Round
from angela_tui.controllers.backwords.tables import LENGTH
from angela_tui.controllers.backwords.word_choice import WordChoice
from angela_tui.screens.backwords.new_word import NewWordDialog
from angela_tui.screens.backwords.panes import draw_card, draw_table, draw_trail, picture_of
from angela_tui.screens.backwords.word_view import FLIP_CONTROLS, WordView
from angela_tui.screens.common.background import after_waiting, when_done
from angela_tui.screens.common.dialogs import Ask, Choose
from angela_tui.screens.common.page import Page
from angela_tui.style.glyphs import Span
from angela_tui.widgets.drawing.canvas import Canvas, shorten
from angela_tui.widgets.drawing.widget import Drawing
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
    "late in the alphabet.\n\nA hint, or a look at the solutions, makes it a solve with help. Undo "
    "does not, nor does counting gaps.\n\n"
    f"Answers for up to {LENGTH} different letters come from a table of every word. Other words "
    f"are searched for up to {TIME_LIMIT:.0f} seconds. A par that is not proved shows a ?."
)


def _key(group: str, keys: str, action: str, label: str, tooltip: str) -> Binding:
    return Binding(keys, action, label, tooltip=tooltip, group=Binding.Group(group))


_playing, _words, _learning = (partial(_key, each) for each in ("Playing", "Words", "Learning"))
_IN_PLAY = "Hint", "Undo", "New", "Lesson", "Gaps", "Word", "Word of the day", "Set-up", "Redo"
_SOLVED = "Review", "Copy", "New", "Word of the day", "Your record", "Solutions", "Statistics"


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
    BINDINGS = [
        _playing("h", "do('hint')", "Hint", "What to look for; again, the flip and why"),
        _playing("u", "do('undo')", "Undo", "Take back a flip"),
        _playing("r", "do('redo')", "Redo", "Make an undone flip again"),
        _playing("g", "do('spares')", "Gaps", "Show the gaps, and the spare flips that are left"),
        _playing("P", "do('hide_par')", "Hide par", "Play without knowing the fewest flips"),
        _playing("P", "do('show_par')", "Show par", "See the fewest flips from the start"),
        _playing("v", "review", "Review", "See which flips wasted a move, and try again"),
        _playing("R", "record", "Your record", "Words solved, streaks, and your own column"),
        _words("n", "new", "New", "Another word of the same kind"),
        _words("d", "do('daily')", "Word of the day", "The same word for everyone today"),
        _words("c", "share", "Copy", "Copy your result for the day, to share it"),
        _words("w", "word", "Word", "Type a word of your own, such as your name"),
        _words("s", "set_up", "Set-up", "Length, distance, the hardest, a ladder, a seed"),
        _learning("l", "lesson", "Lesson", "Learn to solve it by hand"),
        _learning("m", "do('simple')", "Simple method", "Watch the simple method"),
        _learning("M", "do('by_card')", "Gap method", "Watch the gap method, rule by rule"),
        _learning("p", "do('play')", "Play", "Watch an optimal solution"),
        _learning("o", "solutions", "Solutions", "Browse every optimal solution"),
        _learning("i", "statistics", "Statistics", "The three methods on every word; the hardest"),
        _learning("b", "do('rebuild')", "Replay the build", "The table's levels, slowed down"),
        _learning("t", "matchboxes", "Matchboxes", "Let Angela attack a short word"),
    ]

    def __init__(self, game: Backwords | None = None) -> None:
        super().__init__()
        answered = partial(self.action_do, "use_answers")
        hints = Hints(self.angela.tables, lambda job: when_done(self, job, answered))
        self.controller = controller = BackwordsController(
            hints, self.angela.settings, self.angela.scorebook, game, self.angela.clock
        )
        self._view = WordView(
            partial(picture_of, controller), controller.cursor, partial(self.action_do, "flip")
        )
        self._levels = Drawing(self._draw_levels, id="levels", classes="pane")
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
        return "Backwords", f"reverse the front until it {until}"

    def rules(self) -> str:
        return RULES

    def controls(self) -> list[tuple[str, str]]:
        return FLIP_CONTROLS

    def status(self) -> Sequence[Span]:
        played, par = self.round, self.controller.par
        made = counted(played.made, "flip") + " so far" * (not played.word.solved)
        if not (par and self.controller.shows_par):
            return [(made, "you bold")]
        return (made, "you bold"), (f" · par {len(par.flips)}{'?' * (not par.optimal)}", "text")

    def footer(self) -> list[Binding]:
        offered = {binding.description: binding for binding in self.offered()}
        labels = _SOLVED if self.round.word.solved else _IN_PLAY
        return [offered[label] for label in labels if label in offered]

    def body(self) -> ComposeResult:
        with Horizontal():
            yield from (self._view, self._levels)
        yield self._trail

    def narration(self) -> Span:
        return self.controller.narration()

    def redraw(self) -> None:
        controller, word = self.controller, self.round.word
        has_table = controller.hints.is_in_table(word.ranks) or controller.levels_replayed
        self.set_class(not (has_table or (controller.by_the_card and len(word) <= 16)), "-long")
        self._view.caption(str(self.round.word), self.round.origin)
        super().redraw()

    def _draw_levels(self, canvas: Canvas) -> None:
        if choices := self.controller.by_the_card:
            self._levels.caption("The gap method", "Esc stops")
            draw_card(canvas, choices[0])
        else:
            self._levels.caption(*draw_table(canvas, self.controller, self.angela.tables))

    def on_mount(self) -> None:
        self.angela.settings.set("last played", Backwords.name)
        self.redraw()

    def tick(self) -> None:
        """A table that is being built shows its progress."""
        if self.is_active and (self.controller.tick() or not self.controller.table):
            self.redraw()

    def release(self) -> None:
        self.controller.release()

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
        prompt = (
            f"Up to {LONGEST_ON_SCREEN} letters, such as your name; or different numbers: 3 1 4 2."
        )

        def read(text: str) -> Round:
            return Round(require_unsolved(parse_word(text, LONGEST_ON_SCREEN, is_name=True)))

        self.app.push_screen(Ask("Your own word", prompt, read), partial(self.action_do, "start"))

    def action_share(self) -> None:
        if line := self.controller.line_to_share():
            self.app.copy_to_clipboard(line)
            self.notify(
                "Copied, if your terminal allows it; if not, select it with Shift held. A + is a "
                "flip on a shortest way, and an x is any other."
            )

    def action_record(self) -> None:
        self.angela.navigator.open_record()

    def action_review(self) -> None:
        if not (self.round.word.solved and self.round.made):
            self.notify("The review is for a word that you have solved.", timeout=3)
            return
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
        self.controller.take_help()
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
        orders = factorial(len(start)) // prod(map(factorial, Counter(start.ranks).values()))
        prompt = f"This word would need {orders - 1:,} matchboxes. Give Angela a shorter one:"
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
