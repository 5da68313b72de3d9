"""Cutting typed text into symbols, and putting symbols in order.

A symbol is a whole number, or one letter together with its accents and other marks.
"""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING

from solvers.errors import InputError, quoted

if TYPE_CHECKING:
    from pyuca import Collator
    from regex import Pattern

LONGEST_WORD = 100
LONGEST_TEXT = 20_000
"""In characters. No word of `LONGEST_WORD` symbols needs as many."""
WHOLE_NUMBER = re.compile(r"[-+]?\d{1,100}")

_SEPARATORS = re.compile(r"[\s,;]+")
_EMPTY_PLACE = re.compile(r"(^|[,;]) *[,;] *\w")
_QUOTES = "\"'‘’“”"
_QUOTED_SYMBOL = re.compile(rf"[{_QUOTES}] *([-+]?\w*) *[{_QUOTES}]")
_MINUSES = str.maketrans("−–", "--")
_NO_FRACTION = re.compile(r"(?<=\d)\.00?(?![\d.])")  # But 1.000 may be a thousand.


def split_symbols(text: str, is_name: bool = False) -> list[str]:
    """Cut text such as `planet`, `3421` or `[3, 4, 2, 1]` into its symbols.

    Spaces between runs of letters make several words, which are refused, unless it `is_name`.
    """
    if len(text) > LONGEST_TEXT:
        raise InputError(
            f"The word has {len(text):,} characters, and the limit is {LONGEST_WORD} symbols."
        )
    if text.isascii() and text.isalnum():
        return list(text)
    text = tidied(text, is_name)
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
        return _run_together(parts[0])
    return _separated(parts)


def tidied(text: str, is_name: bool = False) -> str:
    """Write the text one way: `−1.0` as `-1`, `O'Neil` as `ONeil`, and a name without spaces."""
    joiners = r"\p{Pd}'‘’`´" + (r"\p{Zs}" if is_name else "")
    text = _pattern(r"\p{Cf}").sub("", text)  # Invisible, such as a soft hyphen.
    text = _pattern(rf"(?<=[\p{{L}}\p{{M}}])[{joiners}]+(?=\p{{L}})").sub("", text)
    return _NO_FRACTION.sub("", unicodedata.normalize("NFKC", text).translate(_MINUSES))


def is_letter(symbol: str) -> bool:
    return symbol[:1].isalpha()


def identity(symbol: str) -> int | str:
    """Return a key that is equal for forms of one symbol: `03` and `3`, or `Σ`, `σ` and `ς`."""
    return unicodedata.normalize("NFD", symbol.casefold()) if is_letter(symbol) else int(symbol)


def ascending(identities: Iterable[int | str]) -> list[int | str]:
    """Sort numbers by value, and after them letters in Unicode's default order."""
    distinct = set(identities)
    letters = sorted(each for each in distinct if isinstance(each, str))
    if not all(map(str.isascii, letters)):
        letters.sort(key=_collator().sort_key)
    return [*sorted(each for each in distinct if isinstance(each, int)), *letters]


def is_run(numbers: Iterable[int]) -> bool:
    """Say whether these are 1, 2, 3 and so on, or the same from 0, in any order."""
    in_order = sorted(numbers)
    return any(in_order == list(range(first, first + len(in_order))) for first in (0, 1))


@cache
def _pattern(source: str) -> "Pattern[str]":
    """Compile a pattern that uses Unicode's classes, which `re` lacks."""
    import regex  # Slow to import, and a plain word does not need it.

    return regex.compile(source)


@cache
def _collator() -> "Collator":
    from pyuca import Collator  # It takes a third of a second to read its table.

    return Collator()


def _characters(text: str) -> list[str]:
    """Cut text into characters as a reader sees them, each with its marks."""
    return _pattern(r"\X").findall(text)


def _run_together(text: str) -> list[str]:
    """Read letters or digits that have nothing between them."""
    symbols = _characters(text)
    for symbol in symbols:
        if not (is_letter(symbol) or symbol.isdecimal()):
            raise InputError(f"{quoted(symbol)} is not a letter or a digit. Leave it out.")
    return symbols


def _separated(parts: list[str]) -> list[str]:
    """Check that the parts are all single letters, or all whole numbers."""
    cut = [_characters(part) for part in parts]
    if len(parts) > 1 and all(len(each) > 1 and all(map(is_letter, each)) for each in cut):
        raise InputError(
            f"That is {len(parts):,} words. Give one, such as {quoted(parts[0])}, or join them, "
            f"as in {quoted(''.join(parts))}."
        )
    for part, characters in zip(parts, cut, strict=True):
        if not (WHOLE_NUMBER.fullmatch(part) or (len(characters) == 1 and is_letter(part))):
            raise InputError(
                f"{quoted(part)} is neither a whole number nor a single letter. "
                "Type one word, such as planet or 3 4 2 1."
            )
        if is_letter(part) != is_letter(parts[0]):
            raise InputError(
                f"{quoted(parts[0])} and {quoted(part)} mix letters with numbers. Use one kind."
            )
    return parts


def _is_one_size(part: str, listed: bool) -> bool:
    """Say whether this is one number (`-21`, `[21]`) and not a run of digits (`21`, `[3421]`)."""
    if not WHOLE_NUMBER.fullmatch(part):
        return False
    return part[0] in "-+" or (listed and not (len(part) > 2 and is_run(map(int, part))))
