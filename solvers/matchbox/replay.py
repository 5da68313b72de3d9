"""A machine as it was, rebuilt by replaying its history."""

import time
from bisect import bisect_left

import numpy as np

from solvers.games import Seat
from solvers.matchbox.history import HandChange, HumanGame, Interlude, TrainingRun, unpack
from solvers.matchbox.life import Life, Stride
from solvers.matchbox.machine import Counts, Machine
from solvers.matchbox.record import GameRecord
from solvers.matchbox.trainer import Trainer, trainer_for
from solvers.matchbox.training import Training

_AGAINST_PEOPLE = Training(Seat.BOTH, seed=0)


class Past:
    """The boxes just after game number `game`, counted from 1, once `seek` has returned True."""

    def __init__(self, life: Life, game: int) -> None:
        self.life, self.game = life, game
        checkpoint = life.history.checkpoint_before(max(game - 1, 0))
        self.machine = Machine(
            life.graph,
            life.machine.rule,
            unpack(checkpoint.counters, len(life.graph.target)),
            _gone_at_after(life, checkpoint.game),
            checkpoint.tally,
        )
        self.record: GameRecord | None = None
        """What happened in that game."""
        self.before = self.machine
        """The boxes from which it was played."""
        self._trainers: dict[Training, Trainer] = {}
        self._stride = Stride()

    def seek(self, seconds: float = float("inf")) -> bool:
        """Replay for at most this long. Return True once the game is reached."""
        deadline = time.perf_counter() + seconds
        while (start := self.machine.games) < self.game:
            if (began := time.perf_counter()) > deadline:
                return False
            chapter = self._next_chapter()
            if start == self.game - 1:
                self.before, self.record = self.machine.copy(), self._record(chapter)
            self._replay(chapter, min(max(self.game - 1, start + 1), start + self._stride.games))
            self._stride.adapt(self.machine.games - start, time.perf_counter() - began, seconds)
        return True

    def fork(self) -> Life:
        """Return a separate life that goes on from here."""
        return Life(self.machine.copy(), self.life.training, self.life.history.until(self.game))

    def _next_chapter(self) -> TrainingRun | HumanGame:
        """Return the chapter of the next game, after the interludes that come just before it."""
        history, game = self.life.history, self.machine.games
        first = bisect_left(history.chapters, game, key=lambda chapter: chapter.start)
        index = history.chapter_of(game)
        for interlude in history.chapters[first:index]:
            if isinstance(interlude, HandChange):
                self.machine.change_by_hand(interlude.edge, interlude.by)
            else:
                self.machine.refill()
        chapter = history.chapters[index]
        assert not isinstance(chapter, Interlude)
        return chapter

    def _record(self, chapter: TrainingRun | HumanGame) -> GameRecord:
        if isinstance(chapter, HumanGame):
            return chapter.record
        return self._trainer(chapter.training).preview_game(self.machine.games)

    def _replay(self, chapter: TrainingRun | HumanGame, until: int) -> None:
        if isinstance(chapter, TrainingRun):
            self._trainer(chapter.training).play(min(until, chapter.end))
        else:
            self._trainer(_AGAINST_PEOPLE).learn(chapter.record)

    def _trainer(self, training: Training) -> Trainer:
        if training not in self._trainers:
            self._trainers[training] = trainer_for(self.machine, training)
        return self._trainers[training]


def discard_games(life: Life) -> Counts:
    """Return the games in which a kind of counter ran out, in order."""
    earlier = [game for each in life.history.interludes() for game in each.returned.values()]
    games = np.unique(np.concatenate([life.machine.gone_at, np.array(earlier, np.int64)]))
    return games[games > 0]


def _gone_at_after(life: Life, game: int) -> Counts:
    """Return `Machine.gone_at` as it stood just after this game."""
    gone_at = life.machine.gone_at.copy()
    for interlude in reversed(life.history.interludes()):
        if interlude.start >= game:
            gone_at[list(interlude.returned)] = list(interlude.returned.values())
    gone_at[gone_at > game] = 0
    return gone_at
