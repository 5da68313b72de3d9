"""The colours, by what they mean. Shape or weight always says the same thing without them."""

from collections.abc import Mapping
from functools import lru_cache

from rich.style import Style
from textual.color import Color
from textual.theme import Theme

from angela_tui.glyphs import COUNTERS

DARK, LIGHT = "angela-dark", "angela-light"

# "line" and "muted" stay apart from the background when reduced to 256 or 16 colours.
_COLOURS = {
    "background": ("#17151b", "#fbf7ef"),
    "panel": ("#26222d", "#efe7d8"),
    "square": ("#302b39", "#e6dcc9"),
    "text": ("#efe7da", "#2b2530"),
    "muted": ("#a59db0", "#6b6273"),
    "line": ("#625a70", "#968c7e"),
    "accent": ("#ffb648", "#a85400"),
    "you": ("#62d2e6", "#006f8a"),
    "good": ("#7fdc6a", "#24761c"),
    "bad": ("#ff5f5f", "#c2182b"),
    "wood": ("#dcb88a", "#946a35"),
    "card": ("#e6c687", "#7d5530"),
    "striker": ("#8f4a32", "#d9a066"),
    "tray": ("#3a2b21", "#f1e1c3"),
    "open": ("#664526", "#ffd9a0"),
    "check": ("#4d3a2b", "#e4cfa6"),
    "faint": ("#86705c", "#a8916c"),
    "lost": ("#b04a55", "#c2606a"),
    "ash": ("#2c1d24", "#f7e3df"),
    "debt": ("#5e2f3b", "#efc3c0"),
    "worn": ("#e8893a", "#c9701c"),
    "hue0": ("#ff7a66", "#c8321e"),
    "hue1": ("#ffd24a", "#997000"),
    "hue2": ("#5fb4ff", "#1560c4"),
    "hue3": ("#7fdc6a", "#24761c"),
    "hue4": ("#d79bff", "#8434c4"),
    "hue5": ("#4fe0cf", "#007a70"),
    "hue6": ("#ff9f43", "#b85200"),
    "hue7": ("#ff8fc8", "#bf2a7c"),
    "hue8": ("#c6e05a", "#667a00"),
    "hue9": ("#a9b4ff", "#4a4fc4"),
}


def _shaded(name: str, theme: int, towards: str) -> str:
    return Color.parse(_COLOURS[name][theme]).blend(Color.parse(towards), 0.35).hex


# The edge of a counter, which is its colour in shadow.
_COLOURS |= {
    f"edge{kind}": (_shaded(f"hue{kind}", 0, "#000000"), _shaded(f"hue{kind}", 1, "#ffffff"))
    for kind in range(len(COUNTERS))
}


def edge_ink(kind: int) -> str:
    return f"edge{kind % len(COUNTERS)}"


def counter_ink(kind: int) -> str:
    return f"hue{kind % len(COUNTERS)}"


class _Styles(dict[str, Style]):
    def __init__(self, base: Style, dark: bool) -> None:
        self._base, self._dark = base, dark

    def __missing__(self, ink: str) -> Style:
        words = (
            _COLOURS[word][not self._dark] if word in _COLOURS else word for word in ink.split()
        )
        self[ink] = self._base + Style.parse(" ".join(words))
        return self[ink]


@lru_cache(maxsize=16)
def styles_on(base: Style, dark: bool) -> Mapping[str, Style]:
    """By ink: a colour's name from the table above, with Rich's `bold`, `reverse` or `on`."""
    return _Styles(base, dark)


def themes() -> list[Theme]:
    return [_theme(DARK, dark=True), _theme(LIGHT, dark=False)]


def _theme(name: str, dark: bool) -> Theme:
    colour = {meaning: pair[not dark] for meaning, pair in _COLOURS.items()}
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
            **_reversed("block-cursor", colour["accent"], colour["background"]),
            **_reversed("block-cursor-blurred", colour["muted"], colour["background"]),
            **_reversed("input-cursor", colour["text"], colour["background"]),
            "scrollbar": colour["line"],
            "scrollbar-hover": colour["muted"],
            "scrollbar-active": colour["accent"],
            "scrollbar-background": colour["background"],
        },
    )


def _reversed(cursor: str, colour: str, background: str) -> dict[str, str]:
    """A cursor made by reversing, and not by its background, is still there under NO_COLOR."""
    parts = {"foreground": colour, "background": background, "text-style": "bold reverse"}
    return {f"{cursor}-{part}": value for part, value in parts.items()}
