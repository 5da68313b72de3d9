"""Helpers that write numbers and lists in English."""

from collections.abc import Iterable


def counted(count: int, noun: str) -> str:
    """Write a number with its noun: `1 box`, `1,200 boxes`."""
    plural = noun + ("es" if noun.endswith(("x", "ch", "s")) else "s")
    return f"{count:,} {noun if count == 1 else plural}"


def number_word(number: int) -> str:
    words = "zero one two three four five six seven eight nine ten".split()
    return words[number] if number < len(words) else f"{number:,}"


def listed(words: Iterable[object], joiner: str = "and") -> str:
    """Join words as `a, b and c`."""
    *others, last = map(str, words)
    return f"{', '.join(others)} {joiner} {last}" if others else last


def spaced(numbers: Iterable[int]) -> str:
    return " ".join(map(str, numbers))


def capitalised(words: str) -> str:
    return words[:1].upper() + words[1:]


def sentence(words: str) -> str:
    return f"{capitalised(words)}."


def percent(share: float) -> str:
    """Write a share as a percentage, never rounding a mere chance to 0% or 100%."""
    if 0 < share < 0.01:
        return f"{share:.2%}" if share >= 0.0001 else "<0.01%"
    return ">99%" if 0.995 <= share < 1 - 1e-12 else f"{share:.0%}"


def squeezed(caption: str) -> str:
    """Write a caption without spaces: `0 3 3` as `033`, and `1 7 40` as `1,7,40`."""
    parts = caption.replace(", ", " ").split()
    return ("" if all(len(part) == 1 for part in parts) else ",").join(parts)
