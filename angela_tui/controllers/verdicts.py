"""Her verdict in words, always with its seat: what holds when she starts may not when you do."""

from typing import NamedTuple

from angela_tui.storage.machine_file import Entry
from solvers.errors import AngelaError
from solvers.games import Puzzle, Seat
from solvers.matchbox.audit import judged_seats
from solvers.matchbox.history import Milestone
from solvers.matchbox.life import Life

BY_HAND = "changed by hand"
_WHEN = {Seat.FIRST: "when she starts", Seat.SECOND: "when you start", Seat.BOTH: "whoever starts"}
_BRIEFLY = {Seat.FIRST: "going first", Seat.SECOND: "going second", Seat.BOTH: "either way"}
_SEATS = {str(seat): seat for seat in _WHEN}


def when(seat: Seat) -> str:
    return _WHEN[seat]


def briefly(seat: Seat) -> str:
    return _BRIEFLY[seat]


def plainly(state: str) -> str:
    """Put a verdict's stored name into a player's words."""
    return "fully trained" if state == "clean" else state.replace("-", " ")


def when_trained(life: Life) -> str:
    """Name the seats in which her present training judges her."""
    return when(judged_seats(life.graph, life.training.seat))


def milestone_in_words(milestone: Milestone) -> str:
    """Name a milestone with its seat, unless it is one that only a puzzle has."""
    has_seat = milestone.what not in ("solved", "impossible") and milestone.seat is not Seat.BOTH
    seat = f" {briefly(milestone.seat)}" if has_seat else ""
    return f"{plainly(milestone.what)}{seat} at {milestone.game:,}"


class Claim(NamedTuple):
    """The most that can be said for a saved machine."""

    state: str
    seat: Seat | None
    """Where it holds. There is none in a puzzle, or while she is still learning."""
    games: int
    """When it became true."""

    def __str__(self) -> str:
        return f"{self.state} {briefly(self.seat)}" if self.seat else self.state


def claim_of(entry: Entry) -> Claim:
    """Find what to say of her: how she stands in her own seat, unless the other is better.

    This may load her, so keep it off the screen's thread.
    """
    summary = entry.summary
    seat, state = _SEATS[summary.training.seat], summary.state
    if summary.obstacle:
        return Claim(state, None, summary.tally.games)
    if summary.by_hand:
        return Claim(BY_HAND, None, summary.tally.games)
    welcome = [each for each in summary.moments if each.welcome]
    is_good = summary.standing in ("unbeatable", "clean")
    trained_elsewhere = not is_good and any(each.seat is not seat for each in welcome)
    if trained_elsewhere or (seat is Seat.BOTH and state != "learning"):
        state, seat = _look_inside(entry, state, seat)
    reached = (each for each in summary.moments if each.what == state.replace(" ", "-"))
    games = [each.game for each in reached if each.seat & seat] or [summary.tally.games]
    has_seat = state != "learning" and not isinstance(summary.read_game(), Puzzle)
    return Claim(plainly(state), seat if has_seat else None, games[-1])


def _look_inside(entry: Entry, state: str, seat: Seat) -> tuple[str, Seat]:
    """Return the state and seat to name, by judging her in each."""
    try:
        life = entry.load()
    except AngelaError:
        return state, seat
    if not life.verdict.unbeatable:
        for other in (Seat.FIRST, Seat.SECOND):
            if (verdict := life.verdict_in(other)).unbeatable:
                return "clean" if verdict.clean else "unbeatable", other
    return state, judged_seats(life.graph, seat)
