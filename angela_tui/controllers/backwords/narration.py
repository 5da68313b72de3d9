"""The sentences that the Backwords screen says about a round."""

from angela_tui.controllers.backwords.round import Round
from angela_tui.controllers.backwords.xray import XRay
from solvers.backwords import Solution, Word, gaps
from solvers.backwords.gap_method import CARD, GapStep
from solvers.backwords.guide import CHANGES
from solvers.english import counted


def invitation(played: Round) -> str:
    """Tell the player how to flip, and what else there is to do."""
    two = " (2 needs Enter)" if len(played.word) >= 20 else ""
    more = "Par is the fewest flips that can do it."
    if played.attempt.on_ladder and played.attempt.aided:
        more = "You have had help, so this word is for practice, and the ladder waits."
    elif played.attempt.on_ladder:
        more += " Match it to climb the ladder."
    return f"Click a letter or type its number{two}, to flip the word that far.\n{more}"


def first_gap(word: Word) -> str:
    """Explain gaps by the first in this word."""
    if not (inside := [gap for gap in gaps(word.ranks) if gap < len(word)]):
        return "There is a gap (¦) at the end, for that letter does not belong there."
    left, right = (word.symbols[rank] for rank in word.ranks[inside[0] - 1 : inside[0] + 1])
    return f"There is a gap (¦) between {left} and {right}: they do not belong side by side."


def budget(played: Round, par: Solution | None, over_par: int = 0) -> str:
    """Write the sum that shows how many spare flips are left within par.

    The sum cannot see every dead end, so `over_par` is what a hint has found, if there was one.
    """
    if par and over_par:
        to_go = len(par.flips) + over_par - played.made
        return (
            f"Par {len(par.flips)} is out of reach: {played.made} made, and at least {to_go} to go"
        )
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


def preview(word: Word, size: int, xray: XRay | None) -> str:
    """Say what a flip would give, and under the x-ray what that is worth."""
    gives = f"Flip {size} gives {word.flipped(size)}"
    if xray is None:
        return f"{gives}. Enter or a click makes it."
    left, change = xray.verdicts[size]
    if change is None:
        return f"{gives}. The best found from there takes {left} flips, but that is not proved."
    if not left:
        return f"{gives}, which solves it."
    return f"{gives}, which is {CHANGES[change]}: {counted(left, 'flip')} to go."


def where_we_are(played: Round, was_watched: bool = False) -> str:
    """Tell a player who is away from the end of their own line how to get about."""
    if was_watched and not played.is_on_own_line:
        return "These flips were played for you. Go on from here, or Esc goes back to your own."
    if not played.is_on_own_line:
        return "This is another line. Esc goes back to your own."
    place = f"after {played.made} of your flips" if played.made else "at the start"
    return f"This is the word {place}. Any other flip from here tries another line."


def on_win(played: Round, par: Solution | None) -> str:
    """Cheer the player's own solve, and then say how it compares."""
    made = len(played.own_line)
    took = f"You win! That took {counted(made, 'flip')}"
    if played.attempt.aided:
        took += ", with help"
    if played.is_repeat:
        return f"{took}. Only your first solve is in your record."
    if par is None:
        return f"{took}. Working out the fewest…"
    if made == par.lower_bound:
        return f"{took}: par, the fewest possible."
    if not par.optimal:
        return f"{took}. {unproved(par)}"
    return f"{took}, and par is {len(par.flips)}. Review shows what was wasted."


def on_other_solution(played: Round, was_watched: bool) -> str:
    """Compare a solution that is not the player's own line with theirs."""
    took = counted(played.made, "flip")
    opening = f"Solved for you, in {took}." if was_watched else f"You win! This line takes {took}."
    if not played.attempt.over:
        return f"Solved for you, in {took}.\nEnter goes back to your own line, for you to finish."
    yours = f"Yours took {len(played.own_line)}, and is the one that counts."
    return f"{opening} {yours}\nEnter goes back to it."


def on_ladder(played: Round, rung: int) -> str:
    if rung > len(played.start):
        return f"Up the ladder! Enter brings a word of {rung} letters."
    return f"Par with no help climbs the ladder. Enter brings another {rung} letters."
