"""The palette as Textual's themes, and as Rich's styles for inks such as "accent bold"."""

from collections.abc import Mapping
from functools import lru_cache

from rich.style import Style
from textual.theme import Theme

from angela_tui.style.colours import PALETTE
from angela_tui.style.glyphs import COUNTERS

DARK, LIGHT = "angela-dark", "angela-light"


def _colours(dark: bool) -> dict[str, str]:
    return {name: pair[0] if dark else pair[1] for name, pair in PALETTE.items()}


def counter_ink(kind: int) -> str:
    return f"hue{kind % len(COUNTERS)}"


class _Styles(dict[str, Style]):
    def __init__(self, base: Style, dark: bool) -> None:
        self._base, self._colours = base, _colours(dark)

    def __missing__(self, ink: str) -> Style:
        words = (self._colours.get(word, word) for word in ink.split())
        self[ink] = self._base + Style.parse(" ".join(words))
        return self[ink]


@lru_cache(maxsize=16)
def styles_on(base: Style, dark: bool) -> Mapping[str, Style]:
    """Return the style of each ink: a palette colour, with Rich's `bold`, `reverse` or `on`."""
    return _Styles(base, dark)


def themes() -> list[Theme]:
    return [_theme(DARK, dark=True), _theme(LIGHT, dark=False)]


def _theme(name: str, dark: bool) -> Theme:
    colour = _colours(dark)
    return Theme(
        name=name,
        dark=dark,
        primary=colour["accent"],
        secondary=colour["you"],
        accent=colour["accent"],
        warning=colour["accent"],
        error=colour["bad"],
        success=colour["good"],
        foreground=colour["text"],
        background=colour["background"],
        surface=colour["background"],
        panel=colour["panel"],
        variables={
            "border": colour["accent"],
            "border-blurred": colour["line"],
            "foreground-muted": colour["muted"],
            **_reversed_cursor("block-cursor", colour["accent"], colour["background"]),
            **_reversed_cursor("block-cursor-blurred", colour["muted"], colour["background"]),
            **_reversed_cursor("input-cursor", colour["text"], colour["background"]),
            "scrollbar": colour["line"],
            "scrollbar-hover": colour["muted"],
            "scrollbar-active": colour["accent"],
            "scrollbar-background": colour["background"],
        },
    )


def _reversed_cursor(cursor: str, colour: str, background: str) -> dict[str, str]:
    """Return the theme's variables for a cursor in reverse video, which shows under NO_COLOR."""
    parts = {"foreground": colour, "background": background, "text-style": "bold reverse"}
    return {f"{cursor}-{part}": value for part, value in parts.items()}
