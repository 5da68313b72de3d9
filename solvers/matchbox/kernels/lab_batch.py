"""The lab's kernel: whole lives, one machine after another, in one set of boxes."""

from typing import NamedTuple

from solvers.matchbox.kernels.arrays import GAMES, Array, BoxArrays, Conditions, Scratch
from solvers.matchbox.kernels.dice import dice_for
from solvers.matchbox.kernels.exam import ExamPaper, chance_of_losing
from solvers.matchbox.kernels.proofs import clear, watch_beatable, watch_openings
from solvers.matchbox.kernels.puzzle import attempt, learn_attempt
from solvers.matchbox.kernels.two_player import WIN, learn, play_game
from solvers.seeds import MOST_SEED

NEVER = -1
# The columns of `BatchFigures.by_game`. The first three are a result's, counted down from a win.
WON, DRAWN, LOST, GAINED = range(4)
# The columns of `BatchFigures.by_machine`, which start with her tally. Succeeding is becoming
# unbeatable, or solving the puzzle; stopping is giving up, or proving it impossible.
SUCCEEDED_AT, STOPPED_AT, REFILLS, FIRST_BOX, ROUTE = range(5, 10)


class BatchSetUp(NamedTuple):
    """What all the machines of one set-up share."""

    conditions: Conditions
    fresh: BoxArrays
    is_puzzle: bool
    judged_seats: int
    judged_openings: Array
    openings: Array
    refill: bool
    seed: int


class BatchFigures(NamedTuple):
    by_game: Array
    """`GAINED` is the change in the counters of her first turn."""
    by_machine: Array
    exams: Array
    """For the first few machines, or none: her chance of losing to each examiner."""


def train_machines(
    set_up: BatchSetUp,
    boxes: BoxArrays,
    scratch: Scratch,
    paper: ExamPaper,
    first_machine: int,
    found: BatchFigures,
) -> None:
    """Train a batch. A machine's dice depend on its number alone, so any thread may take it."""
    for machine in range(len(found.by_machine)):
        copy(set_up.fresh.counters, boxes.counters)
        copy(set_up.fresh.totals, boxes.totals)
        copy(set_up.fresh.tally, boxes.tally)
        seed = dice_for(set_up.seed, first_machine + machine) % MOST_SEED
        row = found.by_machine[machine]
        row[SUCCEEDED_AT] = row[STOPPED_AT] = NEVER
        if set_up.is_puzzle:
            train_on_puzzle(set_up.conditions, boxes, scratch, seed, found.by_game, row)
        else:
            train_with_opponent(set_up, boxes, scratch, seed, found.by_game, row)
        copy(boxes.tally, row)
        row[FIRST_BOX] = counters_in(set_up.openings, boxes)
        if machine < len(found.exams):
            for examiner in range(len(paper.replies)):
                found.exams[machine, examiner] = chance_of_losing(
                    set_up.conditions, boxes, paper, examiner
                )


def train_with_opponent(
    set_up: BatchSetUp, boxes: BoxArrays, scratch: Scratch, seed: int, by_game: Array, row: Array
) -> None:
    conditions, held = set_up.conditions, counters_in(set_up.openings, boxes)
    plays_on = update_verdict(set_up, boxes, scratch, row)
    for game in range(len(by_game)):
        if not plays_on:
            return
        _, she_opens, length, result = play_game(conditions, boxes, scratch.trail, seed, game)
        ran_out = learn(conditions, boxes, scratch, she_opens, length, result)
        before, held = held, counters_in(set_up.openings, boxes)
        by_game[game, WIN - result] += 1
        by_game[game, GAINED] += held - before
        if ran_out:
            plays_on = update_verdict(set_up, boxes, scratch, row)


def update_verdict(set_up: BatchSetUp, boxes: BoxArrays, scratch: Scratch, row: Array) -> bool:
    """Note what has become true of her, and watch new counters. Return False if she gives up."""
    conditions = set_up.conditions
    clear(scratch.watched)
    if not watch_openings(conditions, boxes, scratch, set_up.judged_openings):
        if not set_up.refill:
            row[STOPPED_AT] = boxes.tally[GAMES]
            return False
        row[REFILLS] += 1
        refill(conditions, boxes, set_up.fresh)
        watch_openings(conditions, boxes, scratch, set_up.judged_openings)
    was_beatable = row[SUCCEEDED_AT] == NEVER
    if was_beatable and not watch_beatable(conditions, boxes, scratch, set_up.judged_seats):
        row[SUCCEEDED_AT] = boxes.tally[GAMES]
    return True


def train_on_puzzle(
    conditions: Conditions,
    boxes: BoxArrays,
    scratch: Scratch,
    seed: int,
    by_game: Array,
    row: Array,
) -> None:
    for game in range(len(by_game)):
        before = boxes.totals[0]
        length, result = attempt(conditions, boxes, scratch, seed, game)
        learn_attempt(conditions, boxes, scratch, length, result)
        by_game[game, WIN - result] += 1
        by_game[game, GAINED] += boxes.totals[0] - before
        if result == WIN:
            row[SUCCEEDED_AT], row[ROUTE] = game + 1, length
            return
        if not boxes.totals[0]:
            row[STOPPED_AT] = game + 1
            return


def refill(conditions: Conditions, boxes: BoxArrays, fresh: BoxArrays) -> None:
    for node in range(len(boxes.totals)):
        if not boxes.totals[node]:
            boxes.totals[node] = fresh.totals[node]
            for edge in range(conditions.first[node], conditions.first[node + 1]):
                boxes.counters[edge] = fresh.counters[edge]


def counters_in(nodes: Array, boxes: BoxArrays) -> int:
    held = 0
    for index in range(len(nodes)):
        held += boxes.totals[nodes[index]]
    return held


def copy(source: Array, destination: Array) -> None:
    for index in range(len(source)):
        destination[index] = source[index]
