"""The flat data on which the kernels work."""

from typing import Any, NamedTuple

Array = Any
"""A numpy array when compiled. Plain Python gets a memoryview of it, which is quicker there."""

GAMES, WINS, DRAWS, LOSSES, DISCARDS = range(5)
NO_LIMIT = 2**62


class Conditions(NamedTuple):
    """All that stays the same from game to game."""

    first: Array
    source: Array
    target: Array
    seats: Array
    outcome: Array
    fatal: Array
    reply_first: Array
    """The opponent chooses evenly from `replies[reply_first[node]:reply_first[node + 1]]`."""
    replies: Array
    slips: float
    """The chance that it chooses from all the edges instead."""
    start_first: Array
    """As `reply_first`, by seat, for the boxes at which a game may start."""
    starts: Array
    seat: int
    against_self: bool
    anywhere: bool
    on_win: int
    on_draw: int
    on_loss: int
    last_only: bool


class BoxArrays(NamedTuple):
    """All that learning changes."""

    counters: Array
    totals: Array
    """The counters in each box."""
    gone_at: Array
    """The game, counted from 1, in which each kind of counter ran out."""
    tally: Array


class Scratch(NamedTuple):
    """Room to work in, since the kernels allocate nothing."""

    trail: Array
    """The edges of the game being played."""
    watched: Array
    """Training pauses when one of these kinds of counter runs out."""
    seen: Array
    path: Array
    cursor: Array
