"""Backwords from Python: one word's solutions, or the table of every word of one length."""

from collections.abc import Sequence
from itertools import islice
from string import ascii_lowercase

from solvers import backwords
from solvers.arguments import in_order, seconds, whole_number
from solvers.backwords import AllSolutions, Solution
from solvers.backwords.burnt import looks_burnt, parse_stack, stack_of
from solvers.backwords.symbols import split_symbols
from solvers.backwords.words import has_repeats, word_of
from solvers.errors import InputError
from solvers.games.faults import shown
from solvers.notebook import figure, grid

_MOST_WORDS = 10_000_000


def solve(
    word: str | Sequence[int], *, time_limit: float = 60.0, burnt: bool | None = None
) -> Solution:
    """Find the fewest flips that sort a word of up to 100 symbols, or the best found in time.

    With `burnt=True`, a minus marks a burnt side that is up, and a flip turns over what it
    reverses. With `burnt=False`, a sign is part of a size. 1 to n with signs needs one of the two.
    """
    limit, given = seconds(time_limit, "time_limit"), _text_or_sizes(word)
    if burnt:
        stack = parse_stack(given) if isinstance(given, str) else stack_of(given)
        return backwords.solve_burnt(stack, limit)
    symbols = _symbols(given)
    ranks = word_of(symbols).ranks
    if burnt is None and looks_burnt(symbols):
        raise InputError(
            "The signs are ambiguous. Give burnt=True if a minus marks a burnt side that is up, "
            "or burnt=False if it makes a size negative."
        )
    return backwords.solve(ranks, limit)


def best_flips(
    word: str | Sequence[int], *, table: backwords.Table | None = None, time_limit: float = 60.0
) -> tuple[int, ...]:
    """Return every flip that starts an optimal solution. Raise `UnfinishedError` if time ends."""
    return _guide(table, time_limit).best_flips(_ranks(word))


def all_solutions(
    word: str | Sequence[int],
    limit: int = 1000,
    *,
    table: backwords.Table | None = None,
    time_limit: float = 60.0,
) -> AllSolutions:
    """Count the optimal solutions, and list the first `limit` of them."""
    if (most := whole_number(limit, "limit")) < 0:
        raise InputError("A limit cannot be less than 0.")
    return _guide(table, time_limit).all_solutions(_ranks(word), most)


def gaps(word: str | Sequence[int]) -> tuple[int, ...]:
    """Return the places of the gaps. Gap k lies after k symbols, so flip k cuts there."""
    return backwords.gaps(_ranks(word))


def simple_flips(word: str | Sequence[int]) -> tuple[int, ...]:
    """Solve a word by the simple method, which puts the largest misplaced symbol home each time."""
    return backwords.simple_flips(_ranks(word))


def gap_flips(word: str | Sequence[int]) -> tuple[int, ...]:
    """Solve a word by the gap method, which closes a gap whenever it can."""
    return backwords.gap_flips(_ranks(word))


class Table(backwords.Table):
    """The fewest flips for every word of one length."""

    def __init__(self, length: int) -> None:
        built = backwords.build_table(whole_number(length, "length"))
        super().__init__(built.length, built.counts, built.seconds, built.planes)

    def rows(self) -> list[dict[str, int]]:
        return [{"flips": flips, "words": words} for flips, words in enumerate(self.counts)]

    def _repr_html_(self) -> str:
        counts = grid(
            ((flips, f"{n:,}") for flips, n in enumerate(self.counts)), ("flips", "words")
        )
        return figure(f"All {sum(self.counts):,} words of length {self.length}", [counts])

    def distance(self, word: str | Sequence[int]) -> int:
        """Return the fewest flips for a word of this length, or a shorter one."""
        ranks = word_of(_symbols(_text_or_sizes(word))).ranks
        if has_repeats(ranks):
            raise InputError("A table has no word with a repeated letter. Use solve.")
        return super().distance(ranks)

    def words(self, distance: int, limit: int | None = None) -> list[str]:
        """List the words that need so many flips, in letters from a, in dictionary order."""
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
    """Build the table for a length up to 13. It is built each time, and nothing is written."""
    return Table(length)


def _guide(table: backwords.Table | None, time_limit: float) -> backwords.Guide:
    if not isinstance(table, backwords.Table | None):
        raise InputError(f"table must be one that table() has built, not {shown(table)}.")
    return backwords.Guide(table, seconds(time_limit, "time_limit"))


def _ranks(word: str | Sequence[int]) -> backwords.Ranks:
    """Read an ordinary word. Signs that could mean a burnt stack are refused."""
    if looks_burnt(symbols := _symbols(_text_or_sizes(word))):
        raise InputError("The signs may mean a burnt stack, which only solve takes.")
    return word_of(symbols).ranks


def _text_or_sizes(word: str | Sequence[int]) -> str | list[int]:
    parts = [word] if isinstance(word, str) else in_order(word, "word")
    if all(isinstance(part, str) for part in parts):
        return " ".join(parts)
    return [whole_number(size, "Each size") for size in parts]


def _symbols(word: str | list[int]) -> list[str]:
    """Cut the word into symbols. Only text is ever cut into digits."""
    return split_symbols(word) if isinstance(word, str) else list(map(str, word))
