"""Words, flips and gaps: the terms that the rest of Backwords uses.

The goal is the word in order. Flip k reverses the first k symbols, and a word's distance is the
fewest flips to the goal. A gap parts neighbours that are not neighbours in the goal, and a run is
two or more symbols with no gap between them. A spare is a flip that closes no gap.
"""

import hashlib
import string
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import pairwise
from math import factorial
from operator import itemgetter

from solvers.backwords.symbols import LONGEST_WORD, ascending, identity, is_letter, split_symbols
from solvers.errors import InputError, quoted

Ranks = tuple[int, ...]
"""Each symbol's place among the different symbols, counted from 0. Only letters can repeat."""
Flips = tuple[int, ...]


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
        """Write out the first `size` symbols."""
        return self.separator.join(map(self.symbols.__getitem__, self.ranks[:size]))

    @property
    def separator(self) -> str:
        """A space, if any number has several digits or a sign. Otherwise nothing."""
        return "" if all(len(each) == 1 or is_letter(each) for each in self.symbols) else " "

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
    """Return the place of each symbol. That word is solved by the same flips in reverse order."""
    return tuple(sorted(range(len(ranks)), key=ranks.__getitem__))


def has_repeats(ranks: Ranks) -> bool:
    return len(set(ranks)) < len(ranks)


def numbered(ranks: Ranks) -> Ranks:
    """Give equal letters different ranks, rising from left to right."""
    return inverse(inverse(ranks))


def gaps(ranks: Ranks) -> tuple[int, ...]:
    """Return the places of the gaps. Gap k follows k symbols, so flip k cuts there.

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
    """Say whether at least a third of the neighbours already belong together."""
    return 3 * len(gaps(ranks)) <= 2 * len(ranks)


def random_word(length: int, seed: int) -> Word:
    """Pick evenly among all the words of this length but the goal."""
    if not 2 <= length <= LONGEST_WORD:
        raise InputError(f"A word to shuffle has 2 to {LONGEST_WORD} symbols, not {length}.")
    return Word.from_ranks(unrank(1 + seeded_below(factorial(length) - 1, seed), length))


def word_of_day(day: date) -> Word:
    """Return a date's word. It must be the same for everyone, and in every release."""
    return random_word(9, day.year * 10_000 + day.month * 100 + day.day)


def seeded_below(bound: int, seed: int, attempt: int = 0) -> int:
    """Pick a number below `bound`. Unlike `random`, it is the same in every version of Python."""
    spare_bytes = 16  # They make the remainder's bias immeasurable.
    noise = hashlib.shake_128(f"{seed} {attempt} {bound}".encode())
    return int.from_bytes(noise.digest(bound.bit_length() // 8 + spare_bytes)) % bound


def unrank(number: int, length: int) -> Ranks:
    """Return the word with this number in dictionary order. The goal is number 0."""
    unused = list(range(length))
    ranks = []
    for left in reversed(range(length)):
        choice, number = divmod(number, factorial(left))
        ranks.append(unused.pop(choice))
    return tuple(ranks)


def parse_word(text: str, longest: int = LONGEST_WORD, *, is_name: bool = False) -> Word:
    """Read `planet`, `342156789`, `3 4 2 1`, `[3, 4, 2, 1]` and the like.

    If it `is_name`, spaces between letters are dropped, so that `Mary Ann` is one word.
    """
    return word_of(split_symbols(text, is_name), longest)


def word_of(typed: Sequence[str], longest: int = LONGEST_WORD) -> Word:
    """Make a word of these symbols, each of which is a letter or a whole number."""
    if not typed:
        raise InputError("The word is empty. Type some letters, such as planet.")
    if len(typed) > longest:
        raise InputError(f"The word has {len(typed):,} symbols, and the limit is {longest}.")
    identities = list(map(identity, typed))
    for place, symbol in enumerate(typed):
        if not is_letter(symbol) and identities.index(identities[place]) < place:
            raise InputError(f"The number {quoted(symbol)} is repeated. Only letters may be.")
    if len(set(typed)) > len(set(identities)):
        # Equal letters change places freely, so they must look alike: Anna is shown as anna.
        typed = [symbol.lower() for symbol in typed]
    shown = dict(sorted(zip(identities, typed, strict=True), key=itemgetter(1)))  # σ outlasts ς.
    order = ascending(shown)
    return Word(tuple(map(order.index, identities)), tuple(shown[which] for which in order))
