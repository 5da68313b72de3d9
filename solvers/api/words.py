"""Backwords."""

from collections.abc import Sequence
from itertools import islice
from string import ascii_lowercase

from solvers import backwords
from solvers.arguments import in_order, seconds, whole_number
from solvers.backwords import Solution
from solvers.backwords.burnt import stack_from
from solvers.backwords.words import word_of
from solvers.errors import InputError

_MOST_WORDS = 10_000_000


def solve(word: str | Sequence[int], *, time_limit: float = 60.0, burnt: bool = False) -> Solution:
    """The fewest flips that sort a word of up to 100 symbols, or the best found in time.

    If it is `burnt`, a minus marks a burnt side that is up, and a flip turns over what it reverses.
    """
    limit = seconds(time_limit, "time_limit")
    if burnt:
        sizes = _word(word)
        return backwords.solve_burnt(
            stack_from([sizes.symbols[rank] for rank in sizes.ranks]), limit
        )
    return backwords.solve(_word(word).ranks, limit)


class Table:
    """The fewest flips for every word of one length."""

    def __init__(self, length: int) -> None:
        self.length = whole_number(length, "length")
        self._table = backwords.build_table(self.length)
        self.counts: tuple[int, ...] = self._table.counts
        """How many words need 0, 1, 2 and more flips."""

    def distance(self, word: str | Sequence[int]) -> int:
        """The fewest flips for a word of this length, or a shorter one."""
        ranks = _word(word).ranks
        if len(set(ranks)) < len(ranks):
            raise InputError("A table has no word with a repeated letter. Use solve.")
        return self._table.distance(ranks)

    def words(self, distance: int, limit: int | None = None) -> list[str]:
        """Those that need so many flips, in letters from a, in dictionary order."""
        flips = whole_number(distance, "distance")
        most = None if limit is None else whole_number(limit, "limit")
        if min(flips, most or 0) < 0:
            raise InputError("A distance or a limit cannot be less than 0.")
        if flips >= len(self.counts):
            return []
        count = self.counts[flips] if most is None else min(self.counts[flips], most)
        if count > _MOST_WORDS:
            raise InputError(f"That is {count:,} words. Give a limit of up to {_MOST_WORDS:,}.")
        found = islice(backwords.words_at(self.length, flips), count)
        return sorted("".join(ascii_lowercase[rank] for rank in ranks) for ranks in found)


def table(length: int = 9) -> Table:
    """For a length up to 13. It is built each time, and nothing is written."""
    return Table(length)


def _word(word: str | Sequence[int]) -> backwords.Word:
    """Only text is ever cut into digits."""
    parts = [word] if isinstance(word, str) else in_order(word, "word")
    if all(isinstance(part, str) for part in parts):
        return backwords.parse_word(" ".join(parts))
    return word_of([str(whole_number(size, "Each size")) for size in parts])
