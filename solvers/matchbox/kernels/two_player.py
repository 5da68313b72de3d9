"""How Angela plays a two-player game and learns from it. There is no other copy of these rules."""

from solvers.matchbox.kernels.arrays import (
    DISCARDS,
    DRAWS,
    GAMES,
    LOSSES,
    WINS,
    Array,
    BoxArrays,
    Conditions,
    Scratch,
)
from solvers.matchbox.kernels.dice import below, chance, dice_for, roll

FIRST, SECOND, BOTH = 1, 2, 3
WIN, LOSS = 1, -1


def draw(conditions: Conditions, boxes: BoxArrays, node: int, dice: int) -> int:
    """Draw a counter from a box that is not empty, each as likely as the next. Return its edge."""
    left = below(dice, boxes.totals[node])
    edge: int = conditions.first[node]
    while left >= boxes.counters[edge]:
        left -= boxes.counters[edge]
        edge += 1
    return edge


def reply(conditions: Conditions, node: int, dice: int) -> tuple[int, int]:
    """Choose the opponent's move. Return it, and the dice as it leaves them."""
    if conditions.slips:
        slipped, dice = chance(dice) < conditions.slips, roll(dice)
        if slipped:
            choices = conditions.first[node + 1] - conditions.first[node]
            return conditions.first[node] + below(dice, choices), dice
    choices = conditions.reply_first[node + 1] - conditions.reply_first[node]
    return conditions.replies[conditions.reply_first[node] + below(dice, choices)], dice


def seat_in(conditions: Conditions, game: int) -> int:
    return FIRST + game % 2 if conditions.seat == BOTH else conditions.seat


def play_game(
    conditions: Conditions, boxes: BoxArrays, trail: Array, seed: int, game: int
) -> tuple[int, bool, int, int]:
    """Play a game on to the trail. Return its start, whether she opened, its length, her result."""
    dice, seat = dice_for(seed, game), seat_in(conditions, game)
    start, she_opens = 0, seat == FIRST
    if conditions.anywhere:
        dice = roll(dice)
        choices = conditions.start_first[seat + 1] - conditions.start_first[seat]
        if choices:
            start = conditions.starts[conditions.start_first[seat] + below(dice, choices)]
            she_opens = True

    node, her_turn, length = start, she_opens, 0
    while conditions.first[node] < conditions.first[node + 1]:
        dice = roll(dice)
        if (her_turn or conditions.against_self) and conditions.seats[node]:
            if boxes.totals[node] == 0:  # An empty box: whoever is to move resigns.
                return start, she_opens, length, LOSS if her_turn else WIN
            edge = draw(conditions, boxes, node, dice)
        else:
            edge, dice = reply(conditions, node, dice)
        trail[length] = edge
        node, her_turn, length = conditions.target[edge], not her_turn, length + 1
    result = conditions.outcome[node] if her_turn else -conditions.outcome[node]
    return start, she_opens, length, result


def learn(
    conditions: Conditions,
    boxes: BoxArrays,
    scratch: Scratch,
    she_opens: bool,
    length: int,
    result: int,
) -> bool:
    """Score the game on the trail and change the counters. Say whether a watched kind ran out."""
    boxes.tally[GAMES] += 1
    boxes.tally[WINS if result == WIN else LOSSES if result == LOSS else DRAWS] += 1
    she_moved_last = she_opens == (length % 2 == 1)
    her_last = length - 1 if she_moved_last else length - 2
    their_last = length - 2 if she_moved_last else length - 1
    ran_out = apply_rule(conditions, boxes, scratch, her_last, result)
    if conditions.against_self:
        ran_out |= apply_rule(conditions, boxes, scratch, their_last, -result)
    return ran_out


def apply_rule(
    conditions: Conditions, boxes: BoxArrays, scratch: Scratch, last: int, result: int
) -> bool:
    """Apply the rule to one side's draws, which are every other move back from `last`."""
    change = (
        conditions.on_win
        if result == WIN
        else conditions.on_loss
        if result == LOSS
        else conditions.on_draw
    )
    ran_out = False
    while change and last >= 0:
        edge = scratch.trail[last]
        if conditions.seats[conditions.source[edge]]:
            ran_out |= adjust(conditions, boxes, edge, change) and scratch.watched[edge]
            if conditions.last_only:
                break
        last -= 2
    return ran_out


def adjust(conditions: Conditions, boxes: BoxArrays, edge: int, change: int) -> bool:
    """Add or take away counters of one kind. Return True if none is left."""
    node = conditions.source[edge]
    change = max(change, -boxes.counters[edge])
    boxes.counters[edge] += change
    boxes.totals[node] += change
    if change < 0 and conditions.seats[node] & conditions.seat:
        boxes.tally[DISCARDS] -= change
    if boxes.counters[edge]:
        return False
    boxes.gone_at[edge] = boxes.tally[GAMES]
    return True


def play_games(
    conditions: Conditions, boxes: BoxArrays, scratch: Scratch, seed: int, until: int, discards: int
) -> bool:
    """Train up to game `until` or so many `discards`. Return True if a watched kind runs out."""
    for game in range(boxes.tally[GAMES], until):
        _, she_opens, length, result = play_game(conditions, boxes, scratch.trail, seed, game)
        if learn(conditions, boxes, scratch, she_opens, length, result):
            return True
        if boxes.tally[DISCARDS] >= discards:
            break
    return False
