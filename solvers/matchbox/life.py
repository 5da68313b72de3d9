"""A machine and all that has happened to it. Everything that teaches her goes through here."""

import time
from dataclasses import asdict, replace
from functools import cached_property

from solvers.errors import InputError
from solvers.games import Seat
from solvers.matchbox.audit import Verdict
from solvers.matchbox.history import HandChange, History, HumanGame, Milestone, Refill, TrainingRun
from solvers.matchbox.kernels.arrays import NO_LIMIT
from solvers.matchbox.machine import Machine
from solvers.matchbox.record import GameRecord
from solvers.matchbox.spacing import CheckpointSpacing
from solvers.matchbox.trainer import trainer_for
from solvers.matchbox.training import Training

MOST_GAMES = 10_000_000_000


class Stride:
    """How many games to ask for at once, so that the work comes in slices of a set time."""

    def __init__(self) -> None:
        self.games = 16

    def adapt(self, played: int, took: float, wanted: float) -> None:
        if took > wanted:
            self.games = max(played // 2, 1)
        elif played == self.games and took < wanted / 3:
            self.games *= 2


class Life:
    """One Angela: her boxes, how she is being trained, and the history of her games."""

    def __init__(
        self,
        machine: Machine,
        training: Training,
        history: History | None = None,
        rewindable: bool = True,
    ) -> None:
        """A life that is not `rewindable` keeps no checkpoints."""
        self.machine, self.graph = machine, machine.graph
        self.history = history or History()
        self.trainer = trainer_for(machine, training)
        self._spacing = CheckpointSpacing(self.graph) if rewindable else None
        self._stride = Stride()
        self._other_verdicts: dict[Seat, tuple[object, Verdict]] = {}
        if self._spacing and not self.history.checkpoints:
            self.history.checkpoint(machine, self._spacing)

    @property
    def games(self) -> int:
        return self.machine.games

    @property
    def training(self) -> Training:
        return self.trainer.training

    @training.setter
    def training(self, training: Training) -> None:
        if training != self.training:
            self.trainer = trainer_for(self.machine, training)

    @property
    def verdict(self) -> Verdict:
        return self.trainer.verdict

    def verdict_in(self, seat: Seat) -> Verdict:
        """Return what is true of her in any seat, and not only the one that she trains in."""
        if seat is self.training.seat:
            return self.verdict
        now, known = (self.games, len(self.history.chapters)), self._other_verdicts.get(seat)
        if known is None or known[0] != now:
            verdict = trainer_for(self.machine, replace(self.training, seat=seat)).verdict
            known = self._other_verdicts[seat] = now, verdict
        return known[1]

    @cached_property
    def is_changed_by_hand(self) -> bool:
        """Whether her boxes owe something to a person's hand. If so, she sets no records."""
        return bool(self.history.changes_by_hand())

    @property
    def lessons(self) -> int:
        """The games that have changed her boxes. Under reward that is taken to be all of them."""
        return self.machine.tally.discards if self.machine.rule.can_stall else self.games

    def train(self, until: int, seconds: float = float("inf"), lessons: int = NO_LIMIT) -> None:
        """Train up to game `until`, so many `lessons` or `seconds`, or a change of verdict."""
        started, verdict = time.perf_counter(), self.verdict
        until, now, discards = min(until, MOST_GAMES), started, lessons
        if not self.machine.rule.can_stall:
            until, discards = min(until, lessons), NO_LIMIT
        while self.games < until and self.lessons < lessons:
            if verdict.solved or verdict.impossible:
                return
            start, began = self.games, now
            stop = min(until, start + self._stride.games)
            if self._spacing:
                step = self._spacing.at(start)
                stop = min(stop, (start // step + 1) * step)
            self.trainer.play(stop, discards)
            self._stride.adapt(self.games - start, time.perf_counter() - began, min(seconds, 0.1))
            self._add_to_history(TrainingRun(start, self.games, self.training), verdict)
            now = time.perf_counter()
            if self.verdict != verdict or now - started > seconds:
                return

    def learn_from(self, record: GameRecord, keeps_seat: bool = False) -> None:
        """Learn from a finished game against a person, or an attempt made with real matchboxes.

        Unless she `keeps_seat`, she is judged from now on in the seat that she had in it.
        """
        if not keeps_seat and record.seat not in self.training.seat:
            self.training = replace(self.training, seat=record.seat)
        start, verdict = self.games, self.verdict
        self.trainer.learn(record)
        self._add_to_history(HumanGame(start, record), verdict)

    def refill(self) -> None:
        if self.graph.is_puzzle:
            raise InputError("A puzzle's boxes are never refilled. Start a fresh machine instead.")
        if returned := self.machine.refill():
            self.history.add(Refill(self.games, returned))
            self.trainer = trainer_for(self.machine, self.training)

    def change_by_hand(self, edge: int, by: int) -> None:
        """Take one counter out of its box, if `by` is -1, or put one back, if it is 1."""
        graph, held = self.graph, self.machine.counters[edge]
        if graph.is_puzzle:  # An empty first box would no longer prove that it is impossible.
            raise InputError("A puzzle's counters cannot be changed by hand.")
        box, reached = graph.text(graph.source[edge]), graph.text(graph.target[edge])
        if held + by < 0:
            raise InputError(f"Box {box} has no counter left that leads to {reached}.")
        if by > 0 and held and not self.machine.rule.shows_counts:
            raise InputError(f"Box {box} already has its counter that leads to {reached}.")
        self.history.add(HandChange(self.games, edge, by, self.machine.change_by_hand(edge, by)))
        self.trainer = trainer_for(self.machine, self.training)
        vars(self).pop("is_changed_by_hand", None)

    def route(self) -> GameRecord | None:
        """Return the attempt that solved the puzzle, if any. It cost no counter, so it replays."""
        if not self.verdict.solved:
            return None
        last = self.history.chapters[-1]
        if isinstance(last, TrainingRun):
            return trainer_for(self.machine, last.training).preview_game(self.games - 1)
        return last.record if isinstance(last, HumanGame) else None

    def milestones(self) -> list[Milestone]:
        """Return the milestones that she reached in her present seat."""
        return [moment for moment in self.history.moments if moment.seat is self.training.seat]

    def _add_to_history(self, chapter: TrainingRun | HumanGame, before: Verdict) -> None:
        """Add a chapter to the history, with a checkpoint if one is due and any new milestones."""
        self.history.add(chapter)
        if self._spacing and self.games % self._spacing.at(self.games) == 0:
            self.history.checkpoint(self.machine, self._spacing)
        if self.verdict != before:
            self.history.moments += [
                Milestone(self.games, what, self.training.seat)
                for what in news(before, self.verdict)
            ]


def news(before: Verdict, after: Verdict) -> list[str]:
    """List the verdicts that have become true. Having nothing left to learn is not a stall."""
    after = replace(after, stalled=after.stalled and not (after.unbeatable or after.gave_up))
    return [
        what.replace("_", "-")
        for what, holds in asdict(after).items()
        if holds and not getattr(before, what)
    ]


def achievement(life: Life) -> str:
    """Name her present state, in the words that `train_until` gives as its reason to stop."""
    verdict = life.verdict
    states = {
        "solved": verdict.solved,
        "impossible": verdict.impossible,
        "clean": verdict.clean and verdict.unbeatable,
        "unbeatable": verdict.unbeatable,
        "gave-up": verdict.gave_up,
        "stalled": verdict.stalled,
    }
    return next((state for state, holds in states.items() if holds), "games")
