"""How Angela attacks a puzzle. She draws until something goes wrong, and that counter goes.

Throwing away a counter that led back into the same attempt never cuts her off from the goal, for
the earlier part of the attempt still leads there. So an empty first box proves there is no route.
"""

from solvers.matchbox.kernels.arrays import GAMES, LOSSES, WINS, BoxArrays, Conditions, Scratch
from solvers.matchbox.kernels.dice import dice_for, roll
from solvers.matchbox.kernels.two_player import LOSS, WIN, adjust, draw


def attempt(
    conditions: Conditions, boxes: BoxArrays, scratch: Scratch, seed: int, game: int
) -> tuple[int, int]:
    """Make one attempt, leaving its edges on the trail. Return its length and its result."""
    dice, node, length, result = dice_for(seed, game), 0, 0, LOSS
    while boxes.totals[node] and not scratch.seen[node]:
        scratch.seen[node] = True
        dice = roll(dice)
        edge = draw(conditions, boxes, node, dice)
        scratch.trail[length] = edge
        node, length = conditions.target[edge], length + 1
        if conditions.fatal[edge]:
            break
        if conditions.outcome[node] == WIN:
            result = WIN
    for step in range(length):
        scratch.seen[conditions.source[scratch.trail[step]]] = False
    return length, result


def learn_attempt(
    conditions: Conditions, boxes: BoxArrays, scratch: Scratch, length: int, result: int
) -> None:
    boxes.tally[GAMES] += 1
    boxes.tally[WINS if result == WIN else LOSSES] += 1
    if result == LOSS:
        adjust(conditions, boxes, scratch.trail[length - 1], -1)


def make_attempts(
    conditions: Conditions, boxes: BoxArrays, scratch: Scratch, seed: int, until: int
) -> bool:
    """Go on up to attempt `until`, or return True once the puzzle is settled either way."""
    while boxes.tally[GAMES] < until and boxes.totals[0] and not boxes.tally[WINS]:
        length, result = attempt(conditions, boxes, scratch, seed, boxes.tally[GAMES])
        learn_attempt(conditions, boxes, scratch, length, result)
    return not boxes.totals[0] or boxes.tally[WINS] > 0
