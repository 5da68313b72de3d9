"""Errors whose message is meant for a person: it names the cause and the cure."""


class AngelaError(Exception):
    """The work could not be done, though the request was sound."""


class InputError(AngelaError, ValueError):
    """The request itself is wrong, or past a stated limit."""


def printable(text: str, longest: int) -> str:
    """Shorten and escape someone else's text, so that it can stand in a one-line message."""
    shown = text if len(text) <= longest else text[: longest - 3] + "..."
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in shown)


def quoted(text: object, longest: int = 40) -> str:
    return f"'{printable(str(text), longest)}'"
