"""What a person may guess before an experiment, and the plain answer that it then gives."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from solvers.english import capitalised, counted
from solvers.matchbox.lab.conclusion import Asked, best_first
from solvers.matchbox.lab.experiment import Lab


class Judgement(NamedTuple):
    right: Sequence[int]
    """The guesses that came true. There are two when the best are too close to tell apart."""
    words: str


class Guesses(NamedTuple):
    choices: Sequence[str]
    judge: Callable[[Lab], Judgement]


def which_is_best(asked: Asked, *choices: str) -> Guesses:
    """Offer a choice for each set-up, as a phrase such as "with a random player"."""
    return Guesses([capitalised(each) for each in choices], partial(_best, asked, choices))


def _best(asked: Asked, choices: Sequence[str], lab: Lab) -> Judgement:
    order, is_clear = best_first(lab.setups, lab.results, asked)
    best, worst = order[0], order[-1]
    if not is_clear:
        return Judgement(
            order[:2], f"She does about as well {choices[best]} as {choices[order[1]]}."
        )
    if asked == "who loses least":
        return Judgement([best], f"In the end she loses less {choices[best]}.")
    fast, slow = lab.results[best], lab.results[worst]
    if fast.spread and slow.spread and min(fast.settled, slow.settled) > 0.98 * lab.machines:
        times = f"{slow.spread.mean / fast.spread.mean:.1f} times as fast"
        return Judgement([best], f"She learns {times} {choices[best]} as {choices[worst]}.")
    return Judgement([best], f"She does best {choices[best]}.")


def _first_box(lab: Lab) -> Judgement:
    choices = FIRST_BOX.choices
    perfect, random = (bool(part.first_box[-1] > part.stock) for part in lab.results)
    right = {(True, True): 0, (False, True): 1, (True, False): 2, (False, False): 3}[
        perfect, random
    ]
    return Judgement([right], f"{choices[right]}.")


FIRST_BOX = Guesses(
    (
        "It fills against both",
        "It fills only against the random player",
        "It fills only against the perfect player",
        "It runs down against both",
    ),
    _first_box,
)
_LIMITS = 10, 50, 250


def _attempts(lab: Lab) -> Judgement:
    spread = lab.results[0].spread
    median = spread.median if spread else lab.games
    words = f"She usually takes about {counted(median, 'attempt')}."
    return Judgement([bisect_left(_LIMITS, median)], words)


ATTEMPTS = Guesses(("Up to 10", "11 to 50", "51 to 250", "More than 250"), _attempts)


def which_is_hardest(names: Sequence[str]) -> Guesses:
    """Offer a choice for each version of a puzzle."""

    def judge(lab: Lab) -> Judgement:
        took = [part.spread.median if part.spread else lab.games for part in lab.results]
        right = [index for index, median in enumerate(took) if median == max(took)]
        return Judgement(right, f"“{names[right[0]]}” takes her longest.")

    return Guesses(names, judge)
