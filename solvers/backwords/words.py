"""Words, flips and gaps, and reading a word however it was typed."""

import hashlib
import re
import string
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import count, pairwise
from math import factorial

from solvers.errors import InputError, quoted

__all__ = [
    "LONGEST_WORD",
    "Flips",
    "Ranks",
    "Word",
    "flip",
    "gaps",
    "has_repeats",
    "inverse",
    "is_run",
    "looks_burnt",
    "numbered",
    "parse_word",
    "random_word",
    "seeded_below",
    "unrank",
    "word_of",
]

Ranks = tuple[int, ...]
"""Each symbol's place among the different symbols, counted from 0. Only letters can repeat."""
Flips = tuple[int, ...]

LONGEST_WORD = 100
WHOLE_NUMBER = re.compile(r"[-+]?\d{1,100}")

_SEPARATORS = re.compile(r"[\s,;]+")
_EMPTY_PLACE = re.compile(r"(^|[,;]) *[,;] *\w")
_QUOTES = "\"'‘’“”"
_QUOTED_SYMBOL = re.compile(rf"[{_QUOTES}] *([-+]?\w*) *[{_QUOTES}]")
_MINUSES = str.maketrans("−–", "--")


@dataclass(frozen=True)
class Word:
    ranks: Ranks
    symbols: tuple[str, ...]
    """In ascending order, so a rank indexes its symbol."""

    @classmethod
    def from_ranks(cls, ranks: Iterable[int]) -> "Word":
        ranks = tuple(ranks)
        if len(ranks) <= len(string.ascii_lowercase):
            return cls(ranks, tuple(string.ascii_lowercase[: len(ranks)]))
        return cls(ranks, tuple(str(number + 1) for number in range(len(ranks))))

    def __len__(self) -> int:
        return len(self.ranks)

    def __str__(self) -> str:
        return self.front(len(self))

    def front(self, size: int) -> str:
        return self.separator.join(map(self.symbols.__getitem__, self.ranks[:size]))

    @property
    def separator(self) -> str:
        return " " if len("".join(self.symbols)) > len(self.symbols) else ""

    @property
    def goal(self) -> "Word":
        return Word(tuple(sorted(self.ranks)), self.symbols)

    @property
    def solved(self) -> bool:
        return self == self.goal

    def flipped(self, size: int) -> "Word":
        if not 2 <= size <= len(self):
            raise InputError(f"There is no flip {size}: flip from 2 to {len(self)} symbols.")
        return Word(flip(self.ranks, size), self.symbols)


def flip(ranks: Ranks, size: int) -> Ranks:
    return ranks[:size][::-1] + ranks[size:]


def inverse(ranks: Ranks) -> Ranks:
    """The place of each symbol. It is solved by the same flips in reverse order."""
    return tuple(sorted(range(len(ranks)), key=ranks.__getitem__))


def has_repeats(ranks: Ranks) -> bool:
    return len(set(ranks)) < len(ranks)


def numbered(ranks: Ranks) -> Ranks:
    """With equal letters told apart, from left to right."""
    return inverse(inverse(ranks))


def gaps(ranks: Ranks) -> tuple[int, ...]:
    """Where neighbours do not belong together. Gap k follows k symbols, so flip k cuts there.

    Where letters repeat, the goal has only so many of each pair, and the earliest are the gaps.
    """
    end = len(set(ranks))
    pairs = enumerate(pairwise((*ranks, end)), start=1)
    if end == len(ranks):
        return tuple([place for place, (left, right) in pairs if abs(left - right) != 1])
    wanted, found = Counter(map(frozenset, pairwise((*sorted(ranks), end)))), []
    for place, pair in reversed(list(pairs)):
        wanted[frozenset(pair)] -= 1
        if wanted[frozenset(pair)] < 0:
            found.append(place)
    return tuple(reversed(found))


def is_mostly_runs(ranks: Ranks) -> bool:
    """A run is two or more symbols in a row that belong together."""
    return 3 * len(gaps(ranks)) <= 2 * len(ranks)


def random_word(length: int, seed: int) -> Word:
    """Any word but the goal, evenly."""
    if not 2 <= length <= LONGEST_WORD:
        raise InputError(f"A word to shuffle has 2 to {LONGEST_WORD} symbols, not {length}.")
    return Word.from_ranks(unrank(1 + seeded_below(factorial(length) - 1, seed), length))


def seeded_below(bound: int, seed: int, attempt: int = 0) -> int:
    """An even draw that a seed repeats in every version of Python, unlike those of `random`."""
    spare_bytes = 16  # They make the remainder's bias immeasurable.
    noise = hashlib.shake_128(f"{seed} {attempt} {bound}".encode())
    return int.from_bytes(noise.digest(bound.bit_length() // 8 + spare_bytes)) % bound


def unrank(number: int, length: int) -> Ranks:
    """The word with this number in dictionary order. The goal is number 0."""
    unused = list(range(length))
    ranks = []
    for left in reversed(range(length)):
        choice, number = divmod(number, factorial(left))
        ranks.append(unused.pop(choice))
    return tuple(ranks)


def parse_word(text: str, longest: int = LONGEST_WORD) -> Word:
    """Read `planet`, `342156789`, `3 4 2 1`, `[3, 4, 2, 1]` and the like."""
    return word_of(split_symbols(text), longest)


def word_of(typed: Sequence[str], longest: int = LONGEST_WORD) -> Word:
    """Each symbol is a letter or a whole number."""
    if not typed:
        raise InputError("The word is empty. Type some letters, such as planet.")
    if len(typed) > longest:
        raise InputError(f"The word has {len(typed):,} symbols, and the limit is {longest}.")
    orders = list(map(_order, typed))
    symbols: dict[tuple[int, int, str], str] = {}
    for order, symbol in zip(orders, typed, strict=True):
        if order in symbols and not symbol.isalpha():
            raise InputError(f"The number {quoted(symbol)} is repeated. Only letters may be.")
        # Equal letters change places freely, so they must look alike.
        symbols[order] = symbol if symbols.get(order, symbol) == symbol else symbol.lower()
    rank = dict(zip(sorted(symbols), count()))
    return Word(tuple(map(rank.__getitem__, orders)), tuple(map(symbols.__getitem__, rank)))


def is_run(numbers: Iterable[int]) -> bool:
    """Whether these are 1, 2, 3 and so on, or the same from 0, in any order."""
    ascending = sorted(numbers)
    return any(ascending == list(range(first, first + len(ascending))) for first in (0, 1))


def looks_burnt(word: Word) -> bool:
    """Burnt pancakes are written 1 to n, with a sign for the side that is up."""
    symbols = "".join(word.symbols)
    if "-" not in symbols and "+" not in symbols:
        return False
    return sorted(abs(int(size)) for size in word.symbols) == list(range(1, len(word) + 1))


def split_symbols(text: str) -> Sequence[str]:
    text = unicodedata.normalize("NFKC", text).translate(_MINUSES)
    text = _QUOTED_SYMBOL.sub(r"\1", text).strip().rstrip(",; \t").strip(_QUOTES).strip()
    brackets = text[:1] + text[-1:]
    if brackets in ("[]", "()", "{}"):
        text = text[1:-1]
    parts = [part for part in _SEPARATORS.split(text) if part]
    if parts and _EMPTY_PLACE.search(text):
        raise InputError("A symbol is missing before a comma or semicolon. Fill it in or close up.")
    if len(parts) > 1 and any(quote in text for quote in _QUOTES):
        raise InputError("Only a part of this is in quotes, like a row of a table. Give one word.")
    if len(parts) == 1 and not _is_one_size(parts[0], listed=brackets == "[]"):
        for character in parts[0]:
            if not (character.isalpha() or character.isdecimal()):
                raise InputError(
                    f"{quoted(character)} is not a letter or a digit. "
                    "Separate symbols with spaces or commas, or not at all."
                )
        return parts[0]
    if len(parts) > 1 and all(len(part) > 1 and part.isalpha() for part in parts):
        raise InputError(f"That is {len(parts):,} words. Give one, such as {quoted(parts[0])}.")
    for part in parts:
        if not (WHOLE_NUMBER.fullmatch(part) or (len(part) == 1 and part.isalpha())):
            raise InputError(
                f"{quoted(part)} is neither a whole number nor a single letter. "
                "Type one word, such as planet or 3 4 2 1."
            )
        if part.isalpha() != parts[0].isalpha():
            raise InputError(
                f"{quoted(parts[0])} and {quoted(part)} mix letters with numbers. Use one kind."
            )
    return parts


def _is_one_size(part: str, listed: bool) -> bool:
    """`-21` and `[21]` are, but `21` and the mathematician's `[3421]` are digits run together."""
    if not WHOLE_NUMBER.fullmatch(part):
        return False
    return part[0] in "-+" or (listed and not (len(part) > 2 and is_run(map(int, part))))


def _order(symbol: str) -> tuple[int, int, str]:
    """Numbers by value, then letters by the alphabet: case is ignored, and é follows e."""
    if symbol.isalpha():
        return 1, 0, unicodedata.normalize("NFD", symbol.lower())
    return 0, int(symbol), ""
