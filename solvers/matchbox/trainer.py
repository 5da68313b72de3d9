"""Training one machine, with an exact verdict after any number of games."""

from abc import ABC, abstractmethod
from dataclasses import replace

import numpy as np

from solvers.exact import Graph
from solvers.games import Outcome, Seat
from solvers.matchbox.audit import Verdict, judged_seats, losing_counters, openings
from solvers.matchbox.kernels import engine, proofs, puzzle, two_player
from solvers.matchbox.kernels.arrays import NO_LIMIT, Conditions, Scratch
from solvers.matchbox.learning_rules import LearningRule
from solvers.matchbox.machine import Machine
from solvers.matchbox.opponents import Opponent
from solvers.matchbox.record import GameRecord
from solvers.matchbox.training import Training


def trainer_for(machine: Machine, training: Training) -> "Trainer":
    return (PuzzleTrainer if machine.graph.is_puzzle else TwoPlayerTrainer)(machine, training)


class Trainer(ABC):
    """Trains a machine and keeps her verdict. Make a new one if anything else changes her."""

    def __init__(self, machine: Machine, training: Training) -> None:
        self.machine, self.training = machine, training
        self._conditions = conditions_for(machine.graph, machine.rule, training)
        self._scratch = scratch_for(machine.graph)
        self._parts = (self._conditions, machine.boxes, self._scratch)

    @property
    @abstractmethod
    def verdict(self) -> Verdict: ...

    @abstractmethod
    def play(self, until: int, discards: int = NO_LIMIT) -> None:
        """Train up to game `until` or so many `discards`. Stop early if the verdict may change."""

    @abstractmethod
    def preview_game(self, game: int) -> GameRecord:
        """Play the game of this number, counted from 0, as the boxes now stand. Learn nothing."""

    @abstractmethod
    def learn(self, record: GameRecord) -> None:
        """Learn from a game that was played elsewhere, in which only her side was a machine."""

    @abstractmethod
    def start_compiling(self) -> None:
        """Compile in the background. Training goes on meanwhile."""

    def draw(self, node: int, dice: int) -> int:
        return engine.run(two_player.draw, self._conditions, self.machine.boxes, node, dice)

    def _trail(self, length: int) -> tuple[int, ...]:
        return tuple(self._scratch.trail[:length].tolist())


class TwoPlayerTrainer(Trainer):
    """Trains her at a game for two, and works out her verdict only when it may have changed."""

    _verdict: Verdict | None = None

    @property
    def verdict(self) -> Verdict:
        if self._verdict is None:
            self._verdict = self._judge()
        return self._verdict

    def play(self, until: int, discards: int = NO_LIMIT) -> None:
        if engine.run(two_player.play_games, *self._parts, self.training.seed, until, discards):
            self._verdict = None

    def preview_game(self, game: int) -> GameRecord:
        parts = self._conditions, self.machine.boxes, self._scratch.trail
        start, she_opens, length, result = engine.run(
            two_player.play_game, *parts, self.training.seed, game
        )
        return GameRecord(start, she_opens, self._trail(length), Outcome(result))

    def learn(self, record: GameRecord) -> None:
        self._scratch.trail[: len(record.edges)] = record.edges
        conditions = self._conditions._replace(against_self=False, seat=int(Seat.BOTH))
        game = record.she_opens, len(record.edges), int(record.result)
        if engine.run(two_player.learn, conditions, self.machine.boxes, self._scratch, *game):
            self._verdict = None

    def start_compiling(self) -> None:
        engine.start_compiling(two_player.play_games, *self._parts, 0, 0, 0)
        engine.start_compiling(proofs.watch_beatable, *self._parts, 0)
        engine.start_compiling(proofs.watch_teachable, *self._parts)

    def _judge(self) -> Verdict:
        """Work out her verdict, and watch the counters whose running out could change it."""
        graph, watched = self.machine.graph, self._scratch.watched
        seats = judged_seats(graph, self.training.seat)
        watched[:] = False
        losing = losing_counters(self.machine, self.training.seat)
        watched[losing[-1:]] = True
        verdict = Verdict(
            unbeatable=not engine.run(proofs.watch_beatable, *self._parts, int(seats)),
            clean=not len(losing),
            gave_up=not engine.run(proofs.watch_openings, *self._parts, openings(graph, seats)),
        )
        if self.machine.rule.can_stall:
            return replace(verdict, stalled=not engine.run(proofs.watch_teachable, *self._parts))
        return verdict


class PuzzleTrainer(Trainer):
    @property
    def verdict(self) -> Verdict:
        return Verdict(solved=self.machine.tally.wins > 0, impossible=not self.machine.totals[0])

    def play(self, until: int, discards: int = NO_LIMIT) -> None:
        until = min(until, discards)  # Every attempt before her last costs one counter.
        engine.run(puzzle.make_attempts, *self._parts, self.training.seed, until)

    def preview_game(self, game: int) -> GameRecord:
        length, result = engine.run(puzzle.attempt, *self._parts, self.training.seed, game)
        return GameRecord(0, True, self._trail(length), Outcome(result))

    def learn(self, record: GameRecord) -> None:
        self._scratch.trail[: len(record.edges)] = record.edges
        engine.run(puzzle.learn_attempt, *self._parts, len(record.edges), int(record.result))

    def start_compiling(self) -> None:
        engine.start_compiling(puzzle.make_attempts, *self._parts, 0, 0)


def conditions_for(graph: Graph, rule: LearningRule, training: Training) -> Conditions:
    """Gather what the kernels need. Indices are unsigned, so numba need not check for negatives."""
    replies = np.flatnonzero(training.opponent.choices(graph))
    starts = [np.flatnonzero(graph.seats & int(seat)) for seat in (Seat.FIRST, Seat.SECOND)]
    return Conditions(
        graph.first.view(np.uint32),
        graph.source.view(np.uint32),
        graph.target.view(np.uint32),
        graph.seats,
        graph.outcome,
        graph.fatal,
        reply_first=np.searchsorted(replies, graph.first).astype(np.uint32),
        replies=replies.astype(np.uint32),
        slips=float(training.opponent.slips),
        start_first=np.cumsum([0, 0, *map(len, starts)], dtype=np.int32),
        starts=np.concatenate(starts).astype(np.uint32),
        seat=int(training.seat),
        against_self=training.opponent == Opponent.SELF,
        anywhere=training.anywhere,
        on_win=rule.on_win,
        on_draw=rule.on_draw,
        on_loss=rule.on_loss,
        last_only=rule.last_only,
    )


def scratch_for(graph: Graph) -> Scratch:
    nodes = len(graph.positions)
    return Scratch(
        trail=np.zeros(nodes + 1, np.uint32),
        watched=np.zeros(len(graph.target), bool),
        seen=np.zeros(2 * nodes, bool),
        path=np.zeros(nodes + 1, np.uint32),
        cursor=np.zeros(nodes + 1, np.int32),
    )
