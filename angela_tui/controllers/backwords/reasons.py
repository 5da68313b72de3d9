"""Hints about one flip, with a reason that a person could have found."""

from collections.abc import Mapping

from solvers.backwords import Solution, Word, gaps
from solvers.english import counted, number_word

_FARTHEST_SEEN = 4

Onward = Mapping[int, Solution]
"""The best solution after each flip. It is empty where that would take too long to find."""


def best_flips(here: Solution, onward: Onward) -> list[int]:
    best = [size for size, then in onward.items() if len(then.flips) < len(here.flips)]
    return best or list(here.flips[:1])


def hinted_flip(word: Word, here: Solution, onward: Onward) -> int:
    """Choose the flip to hint: of the best ones, the easiest to see."""
    return max(
        best_flips(here, onward),
        key=lambda size: (-_gaps_added(word, size), _closes_in_a_row(word.flipped(size)), size),
    )


def nudge(word: Word, here: Solution, onward: Onward) -> str:
    """Say what to look for, without giving the flip away."""
    closing, front = closing_flips(word), _front(word)
    if hinted_flip(word, here, onward) not in closing:
        if closing:
            return "A gap (¦) can be closed here, but look further before you do."
        return "No flip closes a gap (¦). Which letter would be more use at the front?"
    join = f"Close a gap (¦): put {front} beside what belongs next to it."
    if len({_closes_in_a_row(word.flipped(size)) for size in closing}) > 1:
        return f"{join} Of the ways to do it, which lets you go on closing longest?"
    return join


def explain_flip(word: Word, here: Solution, onward: Onward) -> str:
    size, closing = hinted_flip(word, here, onward), closing_flips(word)
    traps = [each for each in closing if onward and each not in best_flips(here, onward)]
    after = word.flipped(size)
    if size in closing:
        run = _closes_in_a_row(after)
        closes = "closes a gap"
        if after.solved:
            closes = "finishes the word"
        elif run:
            closes += " and sets up " + ("the next" if run == 1 else f"{number_word(run)} more")
        warning = f" {traps[0]} closes one too, {catch(word, traps[0])}." if traps else ""
        return f"Flip {size} {joining(word, size)}: it {closes}.{warning}"
    if traps:
        opening = f"{traps[0]} closes a gap, {catch(word, traps[0])}. Spend a spare on"
    else:
        opening = "Spend a spare on" if closing else "Nothing closes a gap, so spend a spare on"
    return f"{opening} flip {size}: {_purpose(word, size)}."


def closing_flips(word: Word) -> list[int]:
    return [size for size in range(2, len(word) + 1) if _gaps_added(word, size) < 0]


def joining(word: Word, size: int) -> str:
    """Describe where a flip puts the front symbol."""
    if size == len(word):
        return f"puts {_front(word)} at the end"
    return f"puts {_front(word)} beside {word.symbols[word.ranks[size]]}"


def _purpose(word: Word, size: int) -> str:
    """Say what a spare flip achieves."""
    after = word.flipped(size)
    cost = "opens a gap, which costs two spares, but " if _gaps_added(word, size) > 0 else ""
    brings = f"it {cost}brings {_front(after)} to the front"
    if run := _closes_in_a_row(after):
        return f"{brings}, and then {'a gap closes' if run == 1 else f'{run} gaps close in a row'}"
    return f"{brings}, though the next flip must be a spare too"


def catch(word: Word, size: int) -> str:
    """Say what goes wrong after a flip that closes a gap but is not among the best."""
    run = _closes_in_a_row(word.flipped(size))
    if run == _FARTHEST_SEEN:
        return "but is stuck later on"
    return f"but is stuck after {counted(run, 'more flip')}" if run else "but then nothing can"


def _closes_in_a_row(word: Word, most: int = _FARTHEST_SEEN) -> int:
    sizes = closing_flips(word) if most else ()
    return max((1 + _closes_in_a_row(word.flipped(size), most - 1) for size in sizes), default=0)


def _gaps_added(word: Word, size: int) -> int:
    return len(gaps(word.flipped(size).ranks)) - len(gaps(word.ranks))


def _front(word: Word) -> str:
    return word.symbols[word.ranks[0]]
