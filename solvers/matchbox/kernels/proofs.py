"""Knowing the exact game at which something changes, without checking after every game.

One game that she could still lose is proof that she is beatable, and it stays proof until one of
its counters runs out. So find such a game, watch its counters, and look again only when one goes.
The same serves for "has not stalled" and "has not given up".
"""

from solvers.matchbox.kernels.arrays import Array, BoxArrays, Conditions, Scratch
from solvers.matchbox.kernels.two_player import FIRST, LOSS, SECOND


def watch_beatable(conditions: Conditions, boxes: BoxArrays, scratch: Scratch, seats: int) -> bool:
    """Say whether any replies could beat her in one of these seats, and watch the proof."""
    clear(scratch.seen)
    for seat in (FIRST, SECOND):
        if seats & seat and find_loss(conditions, boxes, scratch, 0, seat == FIRST, False):
            return True
    return False


def watch_teachable(conditions: Conditions, boxes: BoxArrays, scratch: Scratch) -> bool:
    """Say whether a game of this training could still cost a counter, and watch the proof."""
    clear(scratch.seen)
    for seat in (FIRST, SECOND):
        if conditions.seat & seat and not conditions.anywhere:
            if find_loss(conditions, boxes, scratch, 0, seat == FIRST, True):
                return True
        elif conditions.seat & seat:
            for index in range(conditions.start_first[seat], conditions.start_first[seat + 1]):
                if find_loss(conditions, boxes, scratch, conditions.starts[index], True, True):
                    return True
    return False


def watch_openings(
    conditions: Conditions, boxes: BoxArrays, scratch: Scratch, openings: Array
) -> bool:
    """Say whether each of these boxes has a counter left, and watch each one's fullest kind."""
    for node in openings:
        if boxes.totals[node] == 0:
            return False
        fullest = conditions.first[node]
        for edge in range(conditions.first[node], conditions.first[node + 1]):
            if boxes.counters[edge] > boxes.counters[fullest]:
                fullest = edge
        scratch.watched[fullest] = True
    return True


def find_loss(
    conditions: Conditions,
    boxes: BoxArrays,
    scratch: Scratch,
    start: int,
    she_opens: bool,
    teaching: bool,
) -> bool:
    """Search depth first for a game that she loses, and watch its counters.

    When `teaching`, the replies are the trainer's own, and the loser must have drawn a counter.
    """
    against_self = teaching and conditions.against_self
    path, cursor = scratch.path, scratch.cursor
    depth, path[0], cursor[0] = 0, start, 0
    while depth >= 0:
        node, her_turn = path[depth], she_opens == (depth % 2 == 0)
        machine_moves = her_turn or against_self
        if cursor[depth] == 0:
            loser = depth_of_loser(conditions, boxes, node, depth, machine_moves)
            she_lost = she_opens == (loser % 2 == 0)
            if loser >= (2 if teaching else 0) and (she_lost or against_self):
                for step in range(depth):
                    scratch.watched[scratch.trail[step]] = True
                return True

        if teaching and not (machine_moves or conditions.slips):
            index = conditions.reply_first[node] + cursor[depth]
            edge = conditions.replies[index] if index < conditions.reply_first[node + 1] else -1
        else:
            index = conditions.first[node] + cursor[depth]
            edge = index if index < conditions.first[node + 1] else -1
        cursor[depth] += 1
        if edge < 0:
            depth -= 1
        elif boxes.counters[edge] or not machine_moves:
            state = 2 * conditions.target[edge] + her_turn
            if not scratch.seen[state]:
                # A loss before the loser's first draw teaches nothing, but may when met later.
                scratch.seen[state] = depth > 0 or boxes.totals[conditions.target[edge]] > 0
                scratch.trail[depth] = edge
                depth += 1
                path[depth], cursor[depth] = conditions.target[edge], 0
    return False


def depth_of_loser(
    conditions: Conditions, boxes: BoxArrays, node: int, depth: int, machine_moves: bool
) -> int:
    """Return the depth at which the loser would move next, or -1 if nobody has lost here."""
    if conditions.first[node] < conditions.first[node + 1]:
        return depth if machine_moves and boxes.totals[node] == 0 else -1
    if conditions.outcome[node]:
        return depth if conditions.outcome[node] == LOSS else depth + 1
    return -1


def clear(flags: Array) -> None:
    for index in range(len(flags)):
        flags[index] = False
