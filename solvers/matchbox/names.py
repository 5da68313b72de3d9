"""Names of machines, classes and pupils. Each, typed or made up, comes through `read_name`."""

import unicodedata

from solvers.errors import InputError, quoted

LONGEST_NAME = 60
_JOINERS = "\u200c\u200d"  # Invisible, but some scripts cannot be spelled without them.


def read_name(text: str, what: str = "A machine's name", longest: int = LONGEST_NAME) -> str:
    name = _tidied(text)
    if not 1 <= len(name) <= longest:
        raise InputError(f"{what} has 1 to {longest} characters.")
    if not all(character.isprintable() or character in _JOINERS for character in name):
        raise InputError(f"The name {quoted(name)} has an unprintable character. Leave it out.")
    return name


def made_up_name(stem: str, ending: str = "") -> str:
    """Join a stem and an ending into a name, cutting the stem short if need be."""
    return read_name(stem[: LONGEST_NAME - len(ending)] + ending)


def name_key(name: str) -> str:
    """Return the key by which names are compared. Version 1.0 saved some with spare spaces."""
    return _tidied(name).casefold()


def _tidied(text: str) -> str:
    return unicodedata.normalize("NFC", " ".join(text.split()))
