"""All that a person can do with a Backwords word."""

import time
from collections.abc import Callable
from dataclasses import replace
from enum import IntEnum

from angela_tui.controllers.backwords import narration
from angela_tui.controllers.backwords.cursor import FlipCursor
from angela_tui.controllers.backwords.hints import Hints
from angela_tui.controllers.backwords.round import Round
from angela_tui.controllers.backwords.tables import LENGTH
from angela_tui.controllers.backwords.word_choice import FIRST_RUNG, WordChoice
from angela_tui.glyphs import Span
from angela_tui.storage.settings import Settings
from solvers.backwords import Flips, Solution, Table, random_word, simple_flips
from solvers.english import spaced
from solvers.errors import InputError
from solvers.games.backwords import LONGEST_ON_SCREEN, Backwords
from solvers.seeds import new_seed

_STEP = 0.6


class HintStep(IntEnum):
    """How much the player has asked to be told."""

    NONE = 0
    GAPS = 1
    DISTANCE = 2
    FLIPS = 3


class BackwordsController:
    def __init__(
        self,
        hints: Hints,
        settings: Settings,
        game: Backwords | None = None,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        """With no game, it goes on with the last word."""
        self.hints, self._settings, self._clock = hints, settings, clock
        self.choice = WordChoice.restored(settings.get("backwords recipe", []))
        if game:
            self.choice = WordChoice(length=len(game.word))
            self.round = Round(game.word, "" if game.seed is None else f"seed {game.seed}")
        else:
            seed, resumed = new_seed(), Round.restored(settings.get("backwords round", []))
            self.round = resumed or Round(random_word(LENGTH, seed), f"seed {seed}")
        self.cursor, self.hint_step = FlipCursor(), HintStep.NONE
        self.levels_replayed = 0
        """How far the slow replay of the table's build has got, while there is one."""
        self._queued: list[int] = []
        self._wants_solution = False
        self._due = 0.0
        self._said: Span | None = None
        self._changed()

    @property
    def table(self) -> Table | None:
        return self.hints.table_of(min(len(self.round.word), LENGTH))

    @property
    def best(self) -> Solution | None:
        return self.hints.solution(self.round.word.ranks)

    @property
    def rung(self) -> int:
        rung = self._settings.get("backwords ladder", FIRST_RUNG)
        return min(max(rung, FIRST_RUNG), LONGEST_ON_SCREEN)

    def onward(self) -> dict[int, Solution]:
        """The best after each flip, once the best from here is proved."""
        proved = self.best and self.best.optimal
        return (proved and self.hints.after_each_flip(self.round.word.ranks)) or {}

    def narration(self) -> Span:
        word, hints, step = self.round.word, self.hints, self.hint_step
        if self._said:
            return self._said
        if word.solved:
            return narration.on_win(self.round, hints.solution(self.round.start.ranks)), "good bold"
        if self._queued:
            return f"Playing {spaced(self._queued)}. Esc stops.", "text"
        if step <= HintStep.GAPS and not self._wants_solution:
            return narration.on_gaps(word) if step else narration.invitation(word), "text"
        if (best := self.best) is None:
            if len(word) <= LENGTH:
                return "The table is still being built. The answer will appear here.", "muted"
            return "Searching… Esc stops it." if hints.searching else "Stopped.", "muted"
        if step is HintStep.DISTANCE:
            return narration.on_distance(best), "text"
        return narration.on_flips(word, best, self.onward()), "text"

    def can(self, command: str) -> bool:
        solved = self.round.word.solved
        if command == "review":
            return solved and self.round.made > 0
        return not (solved and command in ("hint", "play", "simple"))

    def tick(self) -> bool:
        """Take the next step of whatever is being played. True if there was one."""
        if self._clock() < self._due or not (self._queued or self.levels_replayed):
            return False
        self._due = self._clock() + _STEP
        if self._queued:
            self._make(self._queued.pop(0))
        if self.levels_replayed:
            goes_on = self.table and self.levels_replayed < len(self.table.counts) + 2
            self.levels_replayed = self.levels_replayed + 1 if goes_on else 0
        return True

    def use_answers(self) -> None:
        """Call when a job of `hints` is done. With the full hint showing, Enter follows it."""
        if self.hint_step is HintStep.FLIPS and (best := self.best) and best.flips:
            self.cursor.size = best.flips[0]
        if self._wants_solution and (best := self.best):
            self.demonstrate(best.flips)

    def flip(self, size: int) -> None:
        self._take_over()
        try:
            if not self.round.word.solved:
                self._make(size)
        except InputError as error:
            self._said = str(error), "bad"

    def undo(self) -> None:
        self._take_over()
        if self.round.made:
            self.go_back(self.round.made - 1)
        else:
            self._said = "There is no flip to take back.", "bad"

    def redo(self) -> None:
        self._take_over()
        if self.round.made < len(self.round.flips):
            self.round.redo()
            self._changed()
        else:
            self._said = "There is no undone flip to make again.", "bad"

    def go_back(self, made: int) -> None:
        while self.round.made > made:
            self.round.undo()
        self._changed()

    def start(self, played: Round) -> None:
        self._take_over()
        self.round, self.hint_step = played, HintStep.NONE
        self._changed()

    def hint(self) -> None:
        self.hint_step = HintStep((self.hint_step + 1) % len(HintStep))
        self.hints.stopped, self._said = False, None
        self.use_answers()

    def play(self) -> None:
        self._take_over()
        self._wants_solution, self.hints.stopped = True, False
        self.use_answers()

    def simple(self) -> None:
        self.demonstrate(simple_flips(self.round.word.ranks))

    def demonstrate(self, flips: Flips) -> None:
        self._take_over()
        if flips:
            self._queued, self.round.watched = list(flips), True
            self._due = self._clock() + _STEP / 2

    def rebuild(self) -> None:
        self.levels_replayed, self._due = 1, self._clock() + _STEP
        self._said = narration.ON_REBUILD, "text"

    def stop(self) -> bool:
        """False if nothing was running."""
        if self._queued or self._wants_solution or self.levels_replayed or self.hints.searching:
            self._queued, self._wants_solution, self.levels_replayed = [], False, 0
            self.hints.cancel()
            return True
        return False

    def remember_choice(self, choice: WordChoice) -> None:
        self.choice = choice
        self._settings.set("backwords recipe", choice.stored())
        if choice.kind == "ladder":
            self._settings.set("backwords ladder", choice.length)

    def _take_over(self) -> None:
        self._queued, self._wants_solution, self._said = [], False, None

    def _make(self, size: int) -> None:
        self.round.flip(size)
        if self.round.word.solved:
            self._queued = []
            if self.round.on_ladder and not self.round.watched:
                rung = min(len(self.round.word) + 1, LONGEST_ON_SCREEN)
                self.remember_choice(replace(self.choice, length=rung))
        self._changed()

    def _changed(self) -> None:
        self.hints.move_on()
        self._said = None
        self.cursor.point(self.cursor.size, len(self.round.word))
        self.use_answers()
        self._settings.set("backwords round", self.round.stored())
