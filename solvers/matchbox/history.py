"""All that has happened to a machine, in little space.

Training is kept as its seed and its length, and replayed on demand from the nearest checkpoint.
Only games against people are kept move by move.
"""

import zlib
from bisect import bisect_right
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np

from solvers.games import Outcome, Seat
from solvers.matchbox.audit import Chances, chances_of_losing
from solvers.matchbox.machine import Counts, Machine, Tally
from solvers.matchbox.record import GameRecord
from solvers.matchbox.spacing import CheckpointSpacing
from solvers.matchbox.training import Training


@dataclass(frozen=True)
class TrainingRun:
    """Consecutive games of training with the same settings."""

    start: int
    end: int
    training: Training


@dataclass(frozen=True)
class HumanGame:
    """One game against a person."""

    start: int
    record: GameRecord

    @property
    def end(self) -> int:
        return self.start + 1


@dataclass(frozen=True)
class Refill:
    """The empty boxes restocked, between two games."""

    start: int
    returned: dict[int, int]
    """The kinds of counter put back, and the game in which each had gone."""

    @property
    def end(self) -> int:
        return self.start


@dataclass(frozen=True)
class HandChange:
    """One counter taken out or put back by a person, between two games."""

    start: int
    edge: int
    by: int
    """-1 or 1."""
    returned: dict[int, int]
    """As for a refill, if its kind had run out."""

    @property
    def end(self) -> int:
        return self.start


Interlude = Refill | HandChange
"""A chapter in which no game is played."""
Chapter = TrainingRun | HumanGame | Interlude


class Checkpoint(NamedTuple):
    """Her counters after one game, from which later games can be replayed."""

    tally: Tally
    chances: Chances
    counters: bytes

    @property
    def game(self) -> int:
        return self.tally.games


class Milestone(NamedTuple):
    """The game after which a verdict became true."""

    game: int
    what: str
    seat: Seat

    @property
    def welcome(self) -> bool:
        return self.what in ("unbeatable", "clean", "solved")

    def __str__(self) -> str:
        return f"{self.what.replace('-', ' ')} at {self.game:,}"


@dataclass
class History:
    chapters: list[Chapter] = field(default_factory=list)
    checkpoints: list[Checkpoint] = field(default_factory=list)
    moments: list[Milestone] = field(default_factory=list)

    def add(self, chapter: Chapter) -> None:
        """Append a chapter, or lengthen the last one if it is the same training."""
        match self.chapters[-1:], chapter:
            case [TrainingRun() as last], TrainingRun() if last.training == chapter.training:
                self.chapters[-1] = replace(last, end=chapter.end)
            case _:
                self.chapters.append(chapter)

    def checkpoint(self, machine: Machine, spacing: CheckpointSpacing) -> None:
        """Add a checkpoint, and thin out old ones so that there are never more than 2,500."""
        counters = pack(machine.counters)
        if self.checkpoints and (last := self.checkpoints[-1]).counters == counters:
            chances, counters = last.chances, last.counters  # The same bytes, to save memory.
        else:
            chances = Chances(0, 0) if machine.graph.is_puzzle else chances_of_losing(machine)
        self.checkpoints.append(Checkpoint(machine.tally, chances, counters))
        if (step := spacing.for_seeking(machine.games)) > spacing.for_seeking(machine.games - 1):
            self.checkpoints = [
                kept
                for kept in self.checkpoints
                if kept.game % min(step, spacing.for_chart(kept.game)) == 0
            ]

    def checkpoint_before(self, game: int) -> Checkpoint:
        return self.checkpoints[bisect_right(self.checkpoints, game, key=lambda c: c.game) - 1]

    def chapter_of(self, game: int) -> int:
        """Return the index of the chapter that holds this game, counted from 0."""
        return bisect_right(self.chapters, game, key=lambda chapter: chapter.end)

    def until(self, game: int) -> "History":
        """Return a copy that stops after this game."""
        return History(
            [
                replace(chapter, end=min(chapter.end, game))
                if isinstance(chapter, TrainingRun)
                else chapter
                for chapter in self.chapters
                if chapter.start < game
            ],
            [checkpoint for checkpoint in self.checkpoints if checkpoint.game <= game],
            [moment for moment in self.moments if moment.game <= game],
        )

    def against_people(self) -> list[HumanGame]:
        return [chapter for chapter in self.chapters if isinstance(chapter, HumanGame)]

    def score_against_people(self, game: int) -> Tally:
        results = [each.record.result for each in self.against_people() if each.end <= game]
        return Tally(len(results), *(results.count(result) for result in reversed(Outcome)))

    def changes_by_hand(self) -> list[HandChange]:
        """List the changes by hand, but for those that were undone before her next game."""
        standing: dict[tuple[int, int], list[HandChange]] = {}
        for change in (each for each in self.chapters if isinstance(each, HandChange)):
            alike = standing.pop((change.start, change.edge), [])
            is_undoing = alike and alike[-1].by != change.by
            standing[change.start, change.edge] = alike[:-1] if is_undoing else [*alike, change]
        return [change for alike in standing.values() for change in alike]

    def interludes(self) -> list[Interlude]:
        return [chapter for chapter in self.chapters if isinstance(chapter, Interlude)]


def pack(counts: Counts) -> bytes:
    """Compress counts, as the narrowest little-endian integers that hold them."""
    width = np.min_scalar_type(counts.max()).itemsize
    return zlib.compress(counts.astype(f"<u{width}").tobytes(), 1)


def unpack(packed: bytes, length: int) -> Counts:
    raw = zlib.decompress(packed)
    return np.frombuffer(raw, f"<u{len(raw) // length}").astype(np.int64).reshape(length)
