"""The review of a solved word: which flips were wasted, which one lost par, and why."""

from itertools import pairwise
from typing import NamedTuple

from angela_tui.controllers.backwords import reasons
from angela_tui.controllers.backwords.hints import Hints
from angela_tui.controllers.backwords.round import Round
from solvers.backwords import Solution, Word
from solvers.english import counted


class FlipReview(NamedTuple):
    word: Word
    flip: int
    best: Solution
    """From the word before the flip."""
    wasted: int
    """0 if the flip led nearer, 1 if no nearer, and 2 if further."""
    proved: bool


def review(played: Round, hints: Hints) -> list[FlipReview] | None:
    """Judge each flip of the player's own line. Return None while any answer is still to come."""
    words = played.words_along(played.own_line)
    known = [solution for word in words if (solution := hints.solution(word.ranks))]
    if len(known) < len(words):
        return None
    return [
        FlipReview(
            word,
            flip,
            before,
            max(1 + len(after.flips) - len(before.flips), 0),
            before.optimal and after.optimal,
        )
        for word, flip, (before, after) in zip(
            words, played.own_line, pairwise(known), strict=False
        )
    ]


def lost_par_at(reviews: list[FlipReview]) -> int | None:
    """Return the index of the first flip that was wasted, if any was."""
    return next((index for index, each in enumerate(reviews) if each.wasted), None)


def verdict(reviews: list[FlipReview]) -> str:
    took, par = counted(len(reviews), "flip"), len(reviews[0].best.flips)
    doubt = "" if all(each.proved for each in reviews) else " Not all of this is proved."
    if (index := lost_par_at(reviews)) is None:
        return f"You took {took}, and each one led nearer.{doubt}"
    later = sum(bool(each.wasted) for each in reviews[index + 1 :])
    more = f" After it, {counted(later, 'more flip')} went astray." if later else ""
    lost = f"You lost par at step {index + 1}, with flip {reviews[index].flip}."
    return f"You took {took}, and par is {par}. {lost}{more}{doubt}"


def remark(step: FlipReview, onward: reasons.Onward) -> str:
    """Say what a flip did, and if it was wasted, why another was better."""
    left = counted(len(step.best.flips) - 1 + step.wasted, "flip")
    if not step.wasted:
        closes = step.flip in reasons.closing_flips(step.word)
        why = (
            f"{reasons.joining(step.word, step.flip)}, which closes a gap"
            if closes
            else "is a spare that was needed"
        )
        return f"Flip {step.flip} {why}. That leaves {left} to go."
    way = "leads further away" if step.wasted == 2 else "gets no nearer"
    better = reasons.explain_flip(step.word, step.best, onward)
    return f"Flip {step.flip} {way}, and leaves {left} to go.\n{better}"
