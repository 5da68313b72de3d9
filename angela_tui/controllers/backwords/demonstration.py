"""A solution being played for the player, a flip at a time by the clock."""

from collections.abc import Callable, Sequence

from solvers.backwords.gap_method import GapStep

STEP_SECONDS, _READING_SECONDS = 0.9, 3.0


class Demonstration:
    def __init__(
        self, clock: Callable[[], float], flips: Sequence[int], steps: Sequence[GapStep] = ()
    ) -> None:
        """The gap method also gives its `steps`, each with a rule that takes time to read."""
        self.flips, self.steps = list(flips), list(steps)
        """Those that are still to come."""
        self._clock, self._seconds = clock, _READING_SECONDS if steps else STEP_SECONDS
        self._due = clock() + self._seconds

    def take_flip(self) -> int | None:
        """Return the next flip, if it is due."""
        if self._clock() < self._due:
            return None
        self._due = self._clock() + self._seconds
        del self.steps[:1]
        return self.flips.pop(0)
