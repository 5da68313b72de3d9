"""The x-ray of a word: for every flip, whether it leads nearer, and how many would be left."""

from collections.abc import Mapping
from typing import NamedTuple

from solvers.backwords import Solution


class FlipVerdict(NamedTuple):
    left: int
    """The fewest flips that are known to finish the word, after this one."""
    change: int | None
    """-1 if it leads nearer, 0 if no nearer, and 1 if further. None until that is proved."""


class XRay(NamedTuple):
    distance: int
    """The fewest flips that are known to finish the word as it stands."""
    is_proved: bool
    verdicts: Mapping[int, FlipVerdict]

    @classmethod
    def of(cls, onward: Mapping[int, Solution]) -> "XRay":
        """Judge an unsolved word by the best solution after each of its flips."""
        distance = 1 + min(len(then.flips) for then in onward.values())
        is_proved = distance == 1 + min(then.lower_bound for then in onward.values())

        def verdict(then: Solution) -> FlipVerdict:
            left = len(then.flips)
            return FlipVerdict(left, left - distance if is_proved and then.optimal else None)

        return cls(distance, is_proved, {size: verdict(then) for size, then in onward.items()})
