"""The lab's kernel: whole lives, one machine after another, in one set of boxes."""

from solvers.matchbox.kernels.arrays import GAMES, Array, BoxArrays, Scratch, Wiring
from solvers.matchbox.kernels.dice import dice_for
from solvers.matchbox.kernels.proofs import clear, watch_beatable, watch_openings
from solvers.matchbox.kernels.two_player import play_games
from solvers.seeds import MOST_SEED

NEVER = -1


def train_machines(
    wiring: Wiring,
    fresh: BoxArrays,
    boxes: BoxArrays,
    scratch: Scratch,
    judged_seats: int,
    openings: Array,
    seed: int,
    first_machine: int,
    losses: Array,
    unbeatable_at: Array,
    gave_up_at: Array,
) -> None:
    """Each machine plays `len(losses)` games, unless it gives up first. Its dice depend on its
    number alone, so it does not matter which thread gets it."""
    for machine in range(len(unbeatable_at)):
        copy(fresh.counters, boxes.counters)
        copy(fresh.totals, boxes.totals)
        copy(fresh.tally, boxes.tally)
        own_seed = dice_for(seed, first_machine + machine) % MOST_SEED
        unbeatable_at[machine] = gave_up_at[machine] = NEVER
        while True:
            clear(scratch.watched)
            if unbeatable_at[machine] == NEVER and not watch_beatable(
                wiring, boxes, scratch, judged_seats
            ):
                unbeatable_at[machine] = boxes.tally[GAMES]
            if not watch_openings(wiring, boxes, scratch, openings):
                gave_up_at[machine] = boxes.tally[GAMES]
                break
            if not play_games(wiring, boxes, scratch, own_seed, len(losses), losses):
                break


def copy(source: Array, destination: Array) -> None:
    for index in range(len(source)):
        destination[index] = source[index]
