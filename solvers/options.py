"""The `NAME:key=value:key=value` form in which games and learning rules are written."""

import re
from collections.abc import Collection, Mapping

from solvers.english import listed
from solvers.errors import InputError, quoted

_LONGEST = 1000


def name_in(text: str) -> str:
    return text.partition(":")[0].strip().lower()


def split_name(text: str, known: Collection[str], what: str) -> tuple[str, list[str]]:
    """Split text into its name, which must be a known one, and its `key=value` pairs."""
    if len(text) > _LONGEST:
        raise InputError(f"That {what} is too long: the limit is {_LONGEST:,} characters.")
    name, *pairs = (part.strip() for part in text.lower().split(":"))
    if name not in known:
        raise InputError(f"There is no {what} called {quoted(name)}. Choose {listed(known, 'or')}.")
    return name, pairs


class Options:
    """The options of one game or rule, with defaults. Each value is checked as it is read."""

    def __init__(self, name: str, pairs: list[str], defaults: Mapping[str, str]) -> None:
        self._name = name
        self.given: dict[str, str] = {}
        for pair in pairs:
            key, equals, value = (part.strip() for part in pair.partition("="))
            if key not in defaults:
                cure = f"Its options are {listed(defaults)}" if defaults else "It takes none"
                raise InputError(f"{name} has no option {quoted(key)}. {cure}.")
            if not (equals and value):
                raise InputError(f"{name} needs a value for {key}, written {key}=VALUE.")
            if key in self.given:
                raise InputError(f"{name} is given {key} twice. Give it once.")
            self.given[key] = value
        self._values = {key: str(value) for key, value in defaults.items()} | self.given

    @property
    def in_full(self) -> str:
        """The text with every option written out, and each number read so far in plain form."""
        return ":".join((self._name, *(f"{k}={v}" for k, v in self._values.items() if v != "")))

    def text(self, key: str) -> str:
        return self._values[key]

    def choice(self, key: str, *allowed: str) -> str:
        if self._values[key] not in allowed:
            raise self.wrong(key, listed(allowed, "or"))
        return self._values[key]

    def number(self, key: str, least: int, most: int) -> int:
        if (number := whole(self._values[key], least, most)) is None:
            raise self.wrong(key, f"a whole number from {least} to {most:,}")
        self._values[key] = str(number)
        return number

    def numbers(self, key: str, least: int, most: int, longest: int) -> tuple[int, ...]:
        numbers = [whole(part, least, most) for part in self._values[key].split(",")]
        if None in numbers or len(numbers) > longest:
            raise self.wrong(
                key, f"at most {longest} numbers from {least} to {most:,}, with commas"
            )
        self._values[key] = ",".join(map(str, numbers))
        return tuple(number for number in numbers if number is not None)

    def wrong(self, key: str, wanted: str) -> InputError:
        """Make the error for an option whose value is not what is `wanted`."""
        return InputError(f"In {self._name}, {key} must be {wanted}, not {quoted(self.text(key))}.")


def whole(text: str, least: int, most: int) -> int | None:
    """Read a whole number from `least` to `most`, or return None if the text is not one."""
    if re.fullmatch(r"\s*[+-]?[0-9]{1,18}\s*", text) and least <= int(text) <= most:
        return int(text)
    return None
