"""Hints and reviews, in words."""

from collections.abc import Mapping
from itertools import pairwise
from typing import NamedTuple

from angela_tui.controllers.backwords.hints import Hints
from angela_tui.controllers.backwords.round import Round
from solvers.backwords import Solution, Word, gaps
from solvers.english import counted, listed

ON_REBUILD = (
    "A slow replay of the build. It starts from the goal, and each level is every new word one "
    "flip beyond the last."
)


class FlipReview(NamedTuple):
    flip: int
    wasted: int
    better: int
    proved: bool


def invitation(word: Word) -> str:
    two = " (2 needs Enter)" if len(word) >= 20 else ""
    return (
        f"Type a number{two}, or click a letter, to reverse that many.\n"
        "Also: l a lesson · i statistics · s other words · t let Angela try"
    )


def on_gaps(word: Word) -> str:
    count = len(gaps(word.ranks))
    return (
        f"{counted(count, 'gap')} (¦): neighbours that do not belong together. A flip closes one "
        f"at most, so you need at least {count}. Press h for how many exactly."
    )


def on_distance(solution: Solution) -> str:
    if solution.optimal:
        return f"It takes {counted(len(solution.flips), 'flip')} from here. Press h for which."
    return f"{unproved(solution)} Press h for a flip."


def unproved(solution: Solution) -> str:
    return (
        f"Not proved optimal: the best found takes {len(solution.flips)} flips, and the fewest "
        f"may be as low as {solution.lower_bound}."
    )


def best_flips(here: Solution, onward: Mapping[int, Solution]) -> list[int]:
    best = [size for size, then in onward.items() if len(then.flips) < len(here.flips)]
    return best or list(here.flips[:1])


def on_flips(word: Word, here: Solution, onward: Mapping[int, Solution]) -> str:
    best = best_flips(here, onward)
    if not here.optimal:
        return f"Try flip {best[0]}. {unproved(here)}"
    each = "each leaves" if len(best) > 1 else "it leaves"
    advice = f"Flip {listed(best, 'or')}: {each} {len(here.flips) - 1}."
    if closing := [f"{size} {joining(word, size)}" for size in best if closes_gap(word, size)]:
        return f"{advice} To close a gap (¦), {listed(closing)}."
    if tempting := [size for size in range(2, len(word) + 1) if closes_gap(word, size)]:
        return (
            f"{advice} Flip {listed(tempting, 'or')} would close a gap (¦), but leads a longer way."
        )
    return f"{advice} No flip closes a gap (¦) here, so this one prepares the next."


def closes_gap(word: Word, size: int) -> bool:
    return len(gaps(word.flipped(size).ranks)) < len(gaps(word.ranks))


def joining(word: Word, size: int) -> str:
    front = word.symbols[word.ranks[0]]
    if size == len(word):
        return f"puts {front} at the end"
    return f"puts {front} beside {word.symbols[word.ranks[size]]}"


def review(played: Round, hints: Hints) -> list[FlipReview] | None:
    """None while any answer is still to come."""
    solutions = [hints.solution(word.ranks) for word in played.words]
    known = [solution for solution in solutions if solution]
    if len(known) < len(solutions):
        return None
    return [
        FlipReview(
            flip,
            max(1 + len(after.flips) - len(before.flips), 0),
            before.flips[0] if before.flips else 0,
            before.optimal and after.optimal,
        )
        for flip, (before, after) in zip(played.flips, pairwise(known), strict=False)
    ]


def on_win(played: Round, fewest: Solution | None) -> str:
    flips = counted(played.made, "flip")
    opening = f"Solved for you, in {flips}" if played.watched else f"You win! {flips}"
    if fewest is None:
        return f"{opening}. Working out the fewest…"
    if played.made == fewest.lower_bound:
        return f"{opening}: the fewest possible. Press n for another word."
    if not fewest.optimal:
        return f"{opening}. {unproved(fewest)}"
    return (
        f"{opening}, against the fewest, {len(fewest.flips)}. "
        "Press v for a review, or n for another word."
    )


def on_review(review: FlipReview) -> str:
    doubt = "" if review.proved else " (not proved)"
    if review.wasted:
        return f"✗ wastes {review.wasted}: flip {review.better} was better{doubt}"
    return f"✓{doubt}"
