"""Thousands of machines, trained on every core, with results that can be read as they come in."""

import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, wait
from dataclasses import dataclass
from functools import partial
from itertools import product
from typing import Any

import numpy as np

from solvers.errors import InputError
from solvers.exact import Graph
from solvers.games import Seat
from solvers.limits import LIMITS
from solvers.matchbox.audit import judged_seats, openings
from solvers.matchbox.kernels import engine
from solvers.matchbox.kernels.arrays import BoxArrays, Scratch
from solvers.matchbox.kernels.exam import ExamPaper
from solvers.matchbox.kernels.lab_batch import BatchFigures, BatchSetUp, train_machines
from solvers.matchbox.lab.results import EXAMINERS, Results, empty_findings, own_result
from solvers.matchbox.learning_rules import LearningRule, read_rule
from solvers.matchbox.machine import Machine
from solvers.matchbox.opponents import Opponent
from solvers.matchbox.trainer import conditions_for, scratch_for
from solvers.matchbox.training import Training, read_seat
from solvers.threads import CORES, in_background, run_in_parallel

MOST_GAMES_EACH, MOST_GAMES_IN_ALL = LIMITS.lab_games_each, LIMITS.lab_games
_BATCH_WORK = 200_000  # In games: a fortieth of a second.
_FEWEST_EXAMINED, _MOST_EXAMINED = 100, 1000


@dataclass(frozen=True)
class Setup:
    """One of the things that the lab compares."""

    graph: Graph
    rule: LearningRule
    opponent: Opponent
    seat: Seat


def setups_for(
    graph: Graph, rules: Sequence[str], opponents: Sequence[str], seat: str | None = None
) -> list[Setup]:
    """Pair every rule with every opponent, each once. A puzzle has no opponent."""
    rivals = [Opponent.named(name) for name in opponents]
    setups = (
        Setup(graph, read_rule(rule, graph.game), rival, read_seat(seat, graph))
        for rule, rival in product(rules, [Opponent.RANDOM] if graph.is_puzzle else rivals)
    )
    return list(dict.fromkeys(setups))


def check_size(setups: int, machines: int, games: int) -> None:
    if min(setups, machines, games) < 1:
        raise InputError("The lab needs at least one rule, opponent, machine and game.")
    if games > MOST_GAMES_EACH:
        raise InputError(f"The lab's limit is {MOST_GAMES_EACH:,} games a machine. Ask for fewer.")
    if setups * machines * games > MOST_GAMES_IN_ALL:
        raise InputError(
            f"That is {setups * machines * games:,} games, and the lab's limit is "
            f"{MOST_GAMES_IN_ALL:,} in all. Ask for fewer machines or games."
        )


class Lab:
    """One experiment. Its memory grows with `games`, and with `machines` only if `each_machine`."""

    def __init__(
        self,
        setups: Sequence[Setup],
        machines: int,
        games: int,
        seed: int,
        refill: bool = False,
        each_machine: bool = False,
    ) -> None:
        check_size(len(setups), machines, games)
        if refill and any(setup.graph.is_puzzle for setup in setups):
            raise InputError("A puzzle's boxes are never refilled. Leave that out.")
        if each_machine and len(setups) * machines > LIMITS.lab_rows:
            raise InputError(f"The lab lists at most {LIMITS.lab_rows:,} machines. Ask for fewer.")
        self.setups, self.machines, self.games, self.seed = setups, machines, games, seed
        self.refill, self.each_machine = refill, each_machine
        self._batch_set_ups = [_batch_set_up(setup, seed, refill) for setup in setups]
        self._papers = [_exam_paper(setup.graph) for setup in setups]
        self._examined = [_machines_to_examine(setup.graph, machines, games) for setup in setups]
        self.results = [
            Results.empty(set_up.is_puzzle, int(set_up.fresh.totals[set_up.openings].sum()), games)
            for set_up in self._batch_set_ups
        ]
        """The results of each set-up. Each is replaced whole, so any thread may read them."""
        self.seconds = 0.0
        self._rows = [empty_findings(0, machines if each_machine else 0).by_machine for _ in setups]
        self._batches = self._plan()
        self._lock = threading.Lock()
        self._cancelled = False
        self._job: Future[None] | None = None

    @property
    def progress(self) -> float:
        return sum(part.machines for part in self.results) / (self.machines * len(self.setups))

    @property
    def running(self) -> bool:
        """Whether the work is still going on. If it has failed, this raises its error."""
        if self._job is None or self._cancelled:
            return False
        if self._job.done():
            self._job.result()
            return False
        return True

    def start(self, cores: int | None = None) -> Future[None]:
        engine.start_compiling(train_machines, *self._batch(0, 0, 0))
        self._job = in_background(partial(self._run_workers, cores or CORES))
        return self._job

    def finish(
        self, progress: Callable[[float], None] = lambda share: None, cores: int | None = None
    ) -> None:
        """Start, and wait for the end. An interrupted wait stops the threads too."""
        job = self.start(cores)
        try:
            while self.running:
                wait([job], timeout=0.1)
                progress(self.progress)
        finally:
            self.cancel()

    def runs(self) -> list[dict[str, Any]]:
        """Return each set-up's results, by the names that the command line and the API use."""
        return [
            {
                "rule": setup.rule.name,
                "rule_id": setup.rule.id,
                "opponent": None if setup.graph.is_puzzle else str(setup.opponent),
                **self.results[index].fields(),
                **({"each_machine": list(self.own_results(index))} if self.each_machine else {}),
            }
            for index, setup in enumerate(self.setups)
        ]

    def own_results(self, index: int) -> Iterator[dict[str, int | None]]:
        """Yield the result of each machine in one set-up."""
        for number, row in enumerate(self._rows[index], 1):
            yield own_result(number, row.tolist(), self.results[index].is_puzzle)

    def cancel(self) -> None:
        self._cancelled = True

    def _run_workers(self, cores: int) -> None:
        engine.wait()
        run_in_parallel([partial(self._work, time.perf_counter())] * cores)

    def _plan(self) -> Iterator[tuple[int, int, int]]:
        """Yield each batch's set-up, first machine and size. Set-ups take turns, so all advance."""
        refilling = max(len(setup.graph.target) for setup in self.setups) // 50
        size = max(_BATCH_WORK // (self.games + refilling + 10), 1)
        for first in range(0, self.machines, size):
            for index in range(len(self.setups)):
                yield index, first, min(size, self.machines - first)

    def _batch(
        self, index: int, first: int, count: int
    ) -> tuple[BatchSetUp, BoxArrays, Scratch, ExamPaper, int, BatchFigures]:
        """Make the kernel's arguments for a batch, with its own copy of all that changes."""
        set_up = self._batch_set_ups[index]
        boxes = BoxArrays(*map(np.copy, set_up.fresh))
        paper = self._papers[index]
        paper = paper._replace(hers=paper.hers.copy(), theirs=paper.theirs.copy())
        found = empty_findings(self.games, count, min(max(self._examined[index] - first, 0), count))
        return set_up, boxes, scratch_for(self.setups[index].graph), paper, first, found

    def _work(self, started: float) -> None:
        while not self._cancelled:
            with self._lock:
                batch = next(self._batches, None)
            if batch is None:
                return
            index, first, count = batch
            *arguments, found = self._batch(index, first, count)
            engine.run(train_machines, *arguments, found)
            with self._lock:
                if not self._cancelled:
                    self.results[index] += found
                    if self.each_machine:
                        self._rows[index][first : first + count] = found.by_machine
                    self.seconds = time.perf_counter() - started


def _batch_set_up(setup: Setup, seed: int, refill: bool) -> BatchSetUp:
    graph, judged = setup.graph, judged_seats(setup.graph, setup.seat)
    return BatchSetUp(
        conditions_for(graph, setup.rule, Training(setup.seat, seed, setup.opponent)),
        Machine(graph, setup.rule).boxes,
        graph.is_puzzle,
        int(judged),
        openings(graph, judged).view(np.uint32),
        openings(graph, setup.seat).view(np.uint32),
        refill,
        seed,
    )


def _exam_paper(graph: Graph) -> ExamPaper:
    if graph.is_puzzle:  # Nobody sits it, but the kernel needs arrays of the same types.
        return ExamPaper(np.zeros(0, np.uint32), np.zeros((0, 0)), np.zeros(0), np.zeros(0))
    backwards = np.argsort(graph.values.height, kind="stable").astype(np.uint32)
    replies = np.array([Opponent(name).chances(graph) for name in EXAMINERS])
    return ExamPaper(backwards, replies, np.zeros(len(backwards)), np.zeros(len(backwards)))


def _machines_to_examine(graph: Graph, machines: int, games: int) -> int:
    """Choose as many as can sit the exam in about a tenth of the time that all take to train.

    One exam takes as long as a game for every 15 moves of the graph, and setting out a machine's
    boxes takes a tenth of that.
    """
    if graph.is_puzzle:
        return 0
    exam = len(graph.target) / 15
    affordable = int(machines * (games + exam / 10) / exam / 10)
    return min(max(affordable, _FEWEST_EXAMINED), _MOST_EXAMINED, machines)
