"""How many words a plain search tries on its way to a shortest solution, with gaps or without."""

from itertools import count

from solvers.backwords.words import Ranks, flip, gaps


def words_tried(ranks: Ranks, counts_gaps: bool) -> int:
    """Search all ways of one flip, then of two, and so on. Return how many words that met.

    If it `counts_gaps`, it turns back at a word that has more gaps than there are flips left.
    """
    goal, tried = tuple(sorted(ranks)), 0

    def is_solved_within(word: Ranks, left: int, last: int) -> bool:
        nonlocal tried
        tried += 1
        if word == goal or not left or (counts_gaps and len(gaps(word)) > left):
            return word == goal
        sizes = (size for size in range(2, len(word) + 1) if size != last)
        return any(is_solved_within(flip(word, size), left - 1, size) for size in sizes)

    next(flips for flips in count() if is_solved_within(ranks, flips, 0))
    return tried
