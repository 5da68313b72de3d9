"""What a person can do with a Backwords word."""

from dataclasses import replace
from math import factorial

from textual.binding import Binding

from angela_tui.controllers.backwords import narration
from angela_tui.controllers.backwords.round import Round
from angela_tui.controllers.backwords.tables import LENGTH
from angela_tui.controllers.backwords.word_choice import FIRST_RUNG, WordChoice
from angela_tui.screens.backwords.layout import FLIPS, NO_HINT, BackwordsLayout
from angela_tui.screens.backwords.new_word import NewWordDialog
from angela_tui.screens.common.background import after_waiting
from angela_tui.screens.common.dialogs import Ask, Choose
from angela_tui.widgets.drawing.canvas import shorten
from solvers.backwords import Flips, Word, parse_word, random_word, simple_flips
from solvers.errors import InputError
from solvers.games.backwords import LONGEST_FOR_MATCHBOXES, LONGEST_ON_SCREEN, Backwords
from solvers.seeds import new_seed

_TICK = 0.05
_TICKS_A_STEP = 12


class BackwordsPage(BackwordsLayout):
    BINDINGS = [
        Binding("v", "review", "Review", tooltip="See which flips wasted a move, and try again"),
        Binding("h", "hint", "Hint", tooltip="The gaps; then the flips left; then which and why"),
        Binding("u", "undo", "Undo", tooltip="Take back a flip"),
        Binding("n", "new", "New", tooltip="Another word of the same kind"),
        Binding("w", "word", "Word", tooltip="Type a word of your own"),
        Binding("p", "play", "Play", tooltip="Watch an optimal solution"),
        Binding("o", "solutions", "Solutions", tooltip="Browse every optimal solution"),
        Binding("s", "set_up", "Set-up", tooltip="Length, distance, the hardest, a ladder, a seed"),
        Binding("r", "redo", "Redo", tooltip="Make an undone flip again"),
        Binding("i", "statistics", "Statistics", tooltip="Optimal against simple, for all words"),
        Binding("l", "lesson", "Lesson", tooltip="Learn to solve it by hand"),
        Binding("t", "matchboxes", "Matchboxes", tooltip="Let Angela attack a short word"),
        Binding("m", "simple", "Simple method", tooltip="Watch the simple method"),
        Binding("b", "rebuild", "Replay the build", tooltip="The table's levels, slowed down"),
    ]

    def __init__(self, game: Backwords | None = None) -> None:
        super().__init__()
        settings = self.angela.settings
        self._choice = WordChoice.restored(settings.get("backwords recipe", []))
        if game:
            self._choice = WordChoice(length=len(game.word))
            self.round = Round(game.word, "" if game.seed is None else f"seed {game.seed}")
        else:
            seed = new_seed()
            resumed = Round.restored(settings.get("backwords round", []))
            self.round = resumed or Round(random_word(LENGTH, seed), f"seed {seed}")
        self._ticks, self._was_waiting = 0, True

    def on_mount(self) -> None:
        self.set_interval(_TICK, self._tick)
        self._changed()

    def release(self) -> None:
        self.hints.cancel()

    def _tick(self) -> None:
        if not self.is_active:
            return
        self._ticks += 1
        waiting = self.angela.tables.table_of(min(len(self.round.word), LENGTH)) is None
        if self.hints.poll() or waiting or self._was_waiting:
            self._aim()
            self.redraw()
        self._was_waiting = waiting
        if self._to_play is None and (best := self.hints.solution(self.round.word.ranks)):
            self.play(best.flips)
        if self._ticks % _TICKS_A_STEP:
            return
        if self._to_play:
            self._make(self._to_play.pop(0))
        if self._replayed is not None:
            table = self.angela.tables.table_of(min(len(self.round.word), LENGTH))
            self._replayed += 1
            if not table or self._replayed > len(table.counts) + 2:
                self._replayed = None
            self.redraw()

    def _aim(self) -> None:
        """With the full hint showing, Enter follows it."""
        if (
            self.hint == FLIPS
            and (best := self.hints.solution(self.round.word.ranks))
            and best.flips
        ):
            self._view.cursor = best.flips[0]

    def _changed(self, turning: int = 0) -> None:
        self.hints.move_on()
        self.set_class(len(self.round.word) > 16, "-long")
        self._view.turn(turning)
        self._aim()
        self.say("")
        self.angela.settings.set("backwords round", self.round.stored())

    def flip(self, size: int) -> None:
        self._to_play = []
        if self.round.word.solved:
            self.say("")
            return
        try:
            self._make(size)
        except InputError as error:
            self.say(str(error), "bad")

    def _make(self, size: int) -> None:
        self.round.flip(size)
        if self.round.word.solved:
            self._to_play = []
            if self.round.origin.startswith("ladder") and not self.round.watched:
                rung = min(len(self.round.word) + 1, LONGEST_ON_SCREEN)
                self._remember_choice(replace(self._choice, length=rung))
        self._changed(size)

    def start(self, played: Round | None) -> None:
        if played:
            self.round, self.hint, self._to_play = played, NO_HINT, []
            self._changed()

    def play(self, flips: Flips | None) -> None:
        if flips:
            self._to_play, self.round.watched, self._ticks = list(flips), True, _TICKS_A_STEP // 2
            self.say("")

    def stop(self) -> bool:
        running = self._to_play != [] or self.hints.searching or self._replayed is not None
        if running:
            self._to_play, self._replayed = [], None
            self.hints.cancel()
            self.redraw()
        return running

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        solved = self.round.word.solved
        if action == "review":
            return solved and self.round.made > 0
        return not (solved and action in ("hint", "play", "simple"))

    def action_hint(self) -> None:
        self.hint, self.hints.stopped = (self.hint + 1) % (FLIPS + 1), False
        self._aim()
        self.say("")

    def action_undo(self) -> None:
        self._to_play = []
        if self.round.made:
            self._changed(self.round.undo())
        else:
            self.say("There is no flip to take back.", "bad")

    def action_redo(self) -> None:
        self._to_play = []
        if self.round.made < len(self.round.flips):
            self._changed(self.round.redo())
        else:
            self.say("There is no undone flip to make again.", "bad")

    def action_play(self) -> None:
        self._to_play, self.hints.stopped = None, False
        self.say("")

    def action_simple(self) -> None:
        self.play(simple_flips(self.round.word.ranks))

    def action_rebuild(self) -> None:
        self._replayed = 1
        self.say(
            "A slow replay of the build. It starts from the goal, and each level is every new "
            "word one flip beyond the last."
        )

    def action_new(self) -> None:
        self._deal((self._choice, new_seed()))

    def action_set_up(self) -> None:
        rung = self.angela.settings.get("backwords ladder", FIRST_RUNG)
        rung = min(max(rung, FIRST_RUNG), LONGEST_ON_SCREEN)
        self.app.push_screen(NewWordDialog(self._choice, rung), self._deal)

    def _deal(self, order: tuple[WordChoice, int] | None) -> None:
        if order:
            (choice, seed), tables = order, self.angela.tables

            def dealt(played: Round) -> None:
                self._remember_choice(choice)
                self.start(played)

            after_waiting(
                self.app, "Building the table", lambda _: choice.deal(tables, seed), dealt
            )

    def _remember_choice(self, choice: WordChoice) -> None:
        self._choice = choice
        self.angela.settings.set("backwords recipe", choice.stored())
        if choice.kind == "ladder":
            self.angela.settings.set("backwords ladder", choice.length)

    def action_word(self) -> None:
        prompt = f"Up to {LONGEST_ON_SCREEN} different letters or numbers: planet, or 3 1 4 2."

        def read(text: str) -> Round:
            return Round(Backwords(parse_word(text, LONGEST_ON_SCREEN)).word)

        self.app.push_screen(Ask("Your own word", prompt, read), self.start)

    def action_review(self) -> None:
        if (reviews := narration.review(self.round, self.hints)) is None:
            self.hints.stopped = False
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
            Choose("Review", "Choose a flip to play on from before it.", choices), self._go_back
        )

    def _go_back(self, made: int | None) -> None:
        if made is not None:
            while self.round.made > made:
                self.round.undo()
            self._changed()

    def action_solutions(self) -> None:
        from angela_tui.screens.backwords.solutions import SolutionsPage

        word = self.round.start if self.round.word.solved else self.round.word

        def chosen(flips: Flips) -> None:
            self._go_back(0 if self.round.word.solved else None)
            self.play(flips)

        self.stop()
        self.app.push_screen(SolutionsPage(word, chosen))

    def action_statistics(self) -> None:
        from angela_tui.screens.backwords.statistics import StatisticsPage

        self.app.push_screen(StatisticsPage(self.start))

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
        from angela_tui.screens.navigation import open_machine
        from angela_tui.storage.requests import Request

        if word:
            open_machine(self.angela, Request(Backwords(word)), then="train")
