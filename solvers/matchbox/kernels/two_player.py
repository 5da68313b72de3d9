"""How Angela plays a two-player game and learns from it. There is no other copy of these rules."""

from solvers.matchbox.kernels.arrays import (
    DISCARDS,
    DRAWS,
    GAMES,
    LOSSES,
    WINS,
    Array,
    BoxArrays,
    Scratch,
    Wiring,
)
from solvers.matchbox.kernels.dice import below, chance, dice_for, roll

FIRST, SECOND, BOTH = 1, 2, 3
WIN, LOSS = 1, -1


def draw(wiring: Wiring, boxes: BoxArrays, node: int, dice: int) -> int:
    """One counter from a box that is not empty, each as likely as the next."""
    left = below(dice, boxes.totals[node])
    edge: int = wiring.first[node]
    while left >= boxes.counters[edge]:
        left -= boxes.counters[edge]
        edge += 1
    return edge


def reply(wiring: Wiring, node: int, dice: int) -> tuple[int, int]:
    """The opponent's move, and the dice as it leaves them."""
    if wiring.slips:
        slipped, dice = chance(dice) < wiring.slips, roll(dice)
        if slipped:
            choices = wiring.first[node + 1] - wiring.first[node]
            return wiring.first[node] + below(dice, choices), dice
    choices = wiring.reply_first[node + 1] - wiring.reply_first[node]
    return wiring.replies[wiring.reply_first[node] + below(dice, choices)], dice


def seat_in(wiring: Wiring, game: int) -> int:
    return FIRST + game % 2 if wiring.seat == BOTH else wiring.seat


def play_game(
    wiring: Wiring, boxes: BoxArrays, trail: Array, seed: int, game: int
) -> tuple[int, bool, int, int]:
    """Returns where it began, whether she moved first, its length, and her result."""
    dice, seat = dice_for(seed, game), seat_in(wiring, game)
    start, she_opens = 0, seat == FIRST
    if wiring.anywhere:
        dice = roll(dice)
        choices = wiring.start_first[seat + 1] - wiring.start_first[seat]
        if choices:
            start, she_opens = wiring.starts[wiring.start_first[seat] + below(dice, choices)], True

    node, her_turn, length = start, she_opens, 0
    while wiring.first[node] < wiring.first[node + 1]:
        dice = roll(dice)
        if (her_turn or wiring.against_self) and wiring.seats[node]:
            if boxes.totals[node] == 0:  # An empty box: whoever is to move resigns.
                return start, she_opens, length, LOSS if her_turn else WIN
            edge = draw(wiring, boxes, node, dice)
        else:
            edge, dice = reply(wiring, node, dice)
        trail[length] = edge
        node, her_turn, length = wiring.target[edge], not her_turn, length + 1
    return start, she_opens, length, wiring.outcome[node] if her_turn else -wiring.outcome[node]


def learn(
    wiring: Wiring, boxes: BoxArrays, scratch: Scratch, she_opens: bool, length: int, result: int
) -> bool:
    """Score the game on the trail and change the counters. True if a watched kind ran out."""
    boxes.tally[GAMES] += 1
    boxes.tally[WINS if result == WIN else LOSSES if result == LOSS else DRAWS] += 1
    she_moved_last = she_opens == (length % 2 == 1)
    her_last = length - 1 if she_moved_last else length - 2
    their_last = length - 2 if she_moved_last else length - 1
    alarm = settle(wiring, boxes, scratch, her_last, result)
    if wiring.against_self:
        alarm |= settle(wiring, boxes, scratch, their_last, -result)
    return alarm


def settle(wiring: Wiring, boxes: BoxArrays, scratch: Scratch, last: int, result: int) -> bool:
    """Apply the rule to one side's draws, which are every other move back from `last`."""
    change = (
        wiring.on_win if result == WIN else wiring.on_loss if result == LOSS else wiring.on_draw
    )
    alarm = False
    while change and last >= 0:
        edge = scratch.trail[last]
        if wiring.seats[wiring.source[edge]]:
            alarm |= adjust(wiring, boxes, edge, change) and scratch.watched[edge]
            if wiring.last_only:
                break
        last -= 2
    return alarm


def adjust(wiring: Wiring, boxes: BoxArrays, edge: int, change: int) -> bool:
    """Add or take away counters of one kind. True if that was the last of them."""
    node = wiring.source[edge]
    change = max(change, -boxes.counters[edge])
    boxes.counters[edge] += change
    boxes.totals[node] += change
    if change < 0 and wiring.seats[node] & wiring.seat:
        boxes.tally[DISCARDS] -= change
    if boxes.counters[edge]:
        return False
    boxes.gone_at[edge] = boxes.tally[GAMES]
    return True


def play_games(
    wiring: Wiring, boxes: BoxArrays, scratch: Scratch, seed: int, until: int, discards: int
) -> bool:
    """Train up to game `until`, or until she has made so many `discards`. Returns True as soon as
    a watched kind of counter runs out."""
    for game in range(boxes.tally[GAMES], until):
        _, she_opens, length, result = play_game(wiring, boxes, scratch.trail, seed, game)
        if learn(wiring, boxes, scratch, she_opens, length, result):
            return True
        if boxes.tally[DISCARDS] >= discards:
            break
    return False
