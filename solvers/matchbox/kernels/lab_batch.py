"""The lab's kernel: whole lives, one machine after another, in one set of boxes."""

from typing import NamedTuple

from solvers.matchbox.kernels.arrays import GAMES, NO_LIMIT, Array, BoxArrays, Scratch, Wiring
from solvers.matchbox.kernels.dice import dice_for
from solvers.matchbox.kernels.proofs import clear, watch_beatable, watch_openings
from solvers.matchbox.kernels.two_player import play_games
from solvers.seeds import MOST_SEED

NEVER = -1


class Bench(NamedTuple):
    """What all the machines of one set-up share."""

    wiring: Wiring
    fresh: BoxArrays
    judged_seats: int
    openings: Array
    seed: int


class Findings(NamedTuple):
    losses: Array
    """By game."""
    unbeatable_at: Array
    """By machine, as the next is."""
    gave_up_at: Array


def train_machines(
    bench: Bench, boxes: BoxArrays, scratch: Scratch, first_machine: int, found: Findings
) -> None:
    """Each machine plays `len(found.losses)` games, unless it gives up first. Its dice depend on
    its number alone, so it does not matter which thread gets it."""
    wiring, fresh, (losses, unbeatable_at, gave_up_at) = bench.wiring, bench.fresh, found
    for machine in range(len(unbeatable_at)):
        copy(fresh.counters, boxes.counters)
        copy(fresh.totals, boxes.totals)
        copy(fresh.tally, boxes.tally)
        seed = dice_for(bench.seed, first_machine + machine) % MOST_SEED
        unbeatable_at[machine] = gave_up_at[machine] = NEVER
        while True:
            clear(scratch.watched)
            was_beatable = unbeatable_at[machine] == NEVER
            if was_beatable and not watch_beatable(wiring, boxes, scratch, bench.judged_seats):
                unbeatable_at[machine] = boxes.tally[GAMES]
            if not watch_openings(wiring, boxes, scratch, bench.openings):
                gave_up_at[machine] = boxes.tally[GAMES]
                break
            if not play_games(wiring, boxes, scratch, seed, len(losses), NO_LIMIT, losses):
                break


def copy(source: Array, destination: Array) -> None:
    for index in range(len(source)):
        destination[index] = source[index]
