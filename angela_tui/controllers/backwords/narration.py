"""The sentences that the Backwords screen says about a round."""

from itertools import pairwise
from typing import NamedTuple

from angela_tui.controllers.backwords.hints import Hints
from angela_tui.controllers.backwords.round import Round
from angela_tui.storage.scorebook import Result
from solvers.backwords import Solution, Word, gaps
from solvers.backwords.gap_method import CARD, GapStep
from solvers.english import counted

ON_REBUILD = (
    "A slow replay of the build. It starts from the goal, and each level is every new word one "
    "flip beyond the last."
)


class FlipReview(NamedTuple):
    flip: int
    wasted: int
    better: int
    proved: bool


def invitation(played: Round) -> str:
    """Tell the player how to flip, and what else there is to do."""
    two = " (2 needs Enter)" if len(played.word) >= 20 else ""
    more = "Par is the fewest flips that can do it."
    if played.attempt.on_ladder and played.attempt.aided:
        more = "You have had help, so this word is for practice, and the next is as long."
    elif played.attempt.on_ladder:
        more += " Match it, and the next word is longer."
    return f"Click a letter or type its number{two}, to flip the word that far.\n{more}"


def first_gap(word: Word) -> str:
    """Explain gaps by the first in this word."""
    if not (inside := [gap for gap in gaps(word.ranks) if gap < len(word)]):
        return "There is a gap (¦) at the end, for that letter does not belong there."
    left, right = (word.symbols[rank] for rank in word.ranks[inside[0] - 1 : inside[0] + 1])
    return f"There is a gap (¦) between {left} and {right}: they do not belong side by side."


def on_gaps(word: Word) -> str:
    return f"{first_gap(word)}\nA flip closes one gap at most. A flip that closes none is a spare."


def budget(played: Round, par: Solution | None, over_par: int = 0) -> str:
    """Write the sum that shows how many spare flips are left within par.

    The sum cannot see every dead end, so `over_par` is what a hint has found, if there was one.
    """
    if par and over_par:
        to_go = len(par.flips) + over_par - played.made
        return f"Par {len(par.flips)} has gone: {played.made} made, and {to_go} more at the fewest"
    count = len(gaps(played.word.ranks))
    if par is None:
        return counted(count, "gap")
    spares = len(par.flips) - played.made - count
    left = f"{counted(spares, 'spare')} left" if spares >= 0 else f"{-spares} over"
    return f"par {len(par.flips)} − {played.made} made − {counted(count, 'gap')} = {left}"


def on_rule(choice: GapStep) -> str:
    does = "closes a gap" if choice.closes else "is a spare"
    return f"Rule {choice.rule}: {CARD[choice.rule]}\nSo flip {choice.flip}, which {does}."


def unproved(solution: Solution) -> str:
    return (
        f"Not proved the best: the best found takes {len(solution.flips)} flips, and the fewest "
        f"may be as low as {solution.lower_bound}."
    )


def review(played: Round, hints: Hints) -> list[FlipReview] | None:
    """Judge each flip that was made. Return None while any answer is still to come."""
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


def on_win(played: Round, par: Solution | None) -> str:
    flips = counted(played.made, "flip")
    attempt = played.attempt
    is_own = not (attempt.aided or attempt.watched or played.is_repeat)
    opening = f"Solved with help, in {flips}" if attempt.aided else f"Solved, in {flips}"
    if attempt.watched:
        opening = f"Solved for you, in {flips}"
    elif played.is_repeat:
        return f"Solved again, in {flips}. Only your first solve is in your record."
    if par is None:
        return f"{opening}. Working out the fewest…"
    if played.made == par.lower_bound:
        cheer = "You win! " if is_own else ""
        return f"{cheer}{opening}: par, the fewest possible."
    if not par.optimal:
        return f"{opening}. {unproved(par)}"
    return f"{opening}, against a par of {len(par.flips)}. Press r to see where."


def on_ladder(played: Round, rung: int) -> str:
    if rung > len(played.start):
        return f"Up a level! Enter brings a word of {rung} letters."
    return f"Par with no help takes you up a level. Enter brings another {rung} letters."


def marks(reviews: list[FlipReview]) -> str:
    """Write a sign for each flip: + if it was on a shortest way, and x for any other."""
    return "".join("x" if each.wasted else "+" for each in reviews)


def to_share(result: Result) -> str:
    """Write a day's result as a line that gives nothing away."""
    how = ", with help" if result.aided else ""
    line = f"Backwords {result.title}: {result.count} flips{how}, par {result.par} {result.marks}"
    return line.rstrip()


def on_review(review: FlipReview) -> str:
    doubt = "" if review.proved else " (not proved)"
    if review.wasted:
        return f"✗ wastes {review.wasted}: flip {review.better} was better{doubt}"
    return f"✓{doubt}"
