"""The colours of the screen and of paper, by what they mean: for a dark theme, and a light one."""

import re
from collections.abc import Mapping

from angela_tui.style.glyphs import Span

# "line" and "muted" stay apart from the background when reduced to 256 or 16 colours.
PALETTE = {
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
    "pale": ("#cfd6dc", "#bfc8d0"),
    "skin": ("#f5c9a0", "#f0b98a"),
    "night": ("#5d4f80", "#3a2c58"),
    "snow": ("#ffffff", "#ffffff"),
    "grass": ("#233a22", "#d8e8c4"),
    "water": ("#1a2f4d", "#cfe3f5"),
    "cocoa": ("#8a5a36", "#8a5a36"),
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
HUES = "red yellow blue green purple teal orange pink lime lilac".split()
"""The name of each kind of counter's colour."""

_INKS = {name: f"hue{kind}" for kind, name in enumerate(HUES)} | {"brown": "wood", "grey": "muted"}


def coloured(line: str, colours: Mapping[str, str]) -> list[Span]:
    """Split a line of a game's picture into spans, in that game's colours."""
    parts = sorted(filter(None, colours), key=len, reverse=True)
    pieces = re.split(f"({'|'.join(map(re.escape, parts))})", line) if parts else [line]
    return [(piece, _INKS.get(colours.get(piece, ""), "text")) for piece in pieces if piece]
