"""Saving as she learns, with no save key."""

import time
from collections.abc import Callable

from angela_tui.storage.database import StorageError
from angela_tui.storage.library import OpenMachine
from solvers.english import counted
from solvers.errors import quoted
from solvers.matchbox.history import TrainingRun

SAVE_EVERY = 0.5


class Autosaver:
    def __init__(
        self, machine: OpenMachine, warn: Callable[[str], object], saving: bool = True
    ) -> None:
        self.machine, self._warn, self._saving = machine, warn, saving
        self.closed = False
        self.failure = ""
        """Why the last save failed, if it did."""
        self._games_settled = machine.life.games
        self._tried_at = float("-inf")
        # A stored machine is saved again on opening, which makes it the game's latest.
        self._is_wanted = machine.is_stored or machine.life.games > 0
        self._saved_state = None if self._is_wanted else self._current_state()

    @property
    def behind(self) -> bool:
        """Whether she is being played without being saved."""
        return bool(self.failure) or not self._saving

    @property
    def at_risk(self) -> str:
        """The games that closing her would lose, unless none were meant to be kept."""
        life = self.machine.life
        if not (self.failure and (games := life.games - self._games_settled)):
            return ""
        return f"{counted(games, life.graph.game_noun)} of {quoted(self.machine.name, 60)}"

    def settle(self) -> None:
        """Stop counting her games so far as at risk: they are saved, exported or let go."""
        self._games_settled = self.machine.life.games

    def want(self) -> None:
        """Have her saved although she has played no game yet, as when one has been begun."""
        if not self._is_wanted:
            self._is_wanted, self._saved_state = True, None

    def save_if_due(self) -> None:
        """Save if it is due: twice a second in training, else at once. Call after any change."""
        chapters = self.machine.life.history.chapters
        can_wait = self.failure or (chapters and isinstance(chapters[-1], TrainingRun))
        if not can_wait or time.monotonic() - self._tried_at > SAVE_EVERY:
            self.save()

    def save(self) -> None:
        if not self._saving or self._saved_state == self._current_state():
            return
        self._tried_at = time.monotonic()
        try:
            self.machine.save()
        except StorageError as error:
            self.failure = str(error)
            self._warn(self.failure)
        else:
            self.failure, self._saved_state = "", self._current_state()
            self.settle()

    def close(self) -> None:
        self.save()
        self._saving, self.closed = False, True
        self.machine.close()

    def _current_state(self) -> tuple[object, ...]:
        life = self.machine.life
        return life.games, len(life.history.chapters), life.training
