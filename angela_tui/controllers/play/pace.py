"""How fast training is shown. The unit is a lesson: a game that changes her boxes."""

from math import inf

from solvers.matchbox.life import Life

_USUAL_SECONDS = 120
_EASY_RATE = 0.5  # The most lessons a second that can each be followed.
_SLOWEST_RATE = 0.15
_FASTEST_GAMES = 30_000


class Pace:
    """The training speeds, each three times the last, starting at one that takes two minutes."""

    def __init__(self, life: Life, draw_by_draw: bool = False) -> None:
        lessons, endless = _lessons_needed(life), life.machine.rule.shows_counts
        usual = max(lessons / _USUAL_SECONDS, _EASY_RATE)
        fastest = _FASTEST_GAMES if endless else max(lessons / 2, 9 * usual)
        rates = [usual * 3**step for step in range(-12, 12)]
        rates = [rate for rate in rates if _SLOWEST_RATE <= rate <= fastest]
        self._rates = [0, *rates, inf]
        self._step = 0 if draw_by_draw else self._rates.index(usual)

    @property
    def rate(self) -> float:
        """Lessons a second, or zero when every game is narrated, draw by draw."""
        return self._rates[self._step]

    def change(self, steps: int) -> None:
        self._step = min(max(self._step + steps, 0), len(self._rates) - 1)

    def __str__(self) -> str:
        return f"speed {self._step + 1} of {len(self._rates)}"


def _lessons_needed(life: Life) -> int:
    """Estimate the lessons between a fresh machine and a good one."""
    graph, seat = life.graph, life.training.seat
    if life.machine.rule.shows_counts:
        return max(3 * int(graph.kinds(seat).sum()), 180)
    return graph.most_discards[seat]
