"""The shapes of counters and bars, and the ASCII that stands in for everything drawn."""

import re
import unicodedata
from functools import lru_cache

Span = tuple[str, str]
"""Text and its ink, which is the name of the colour to draw it in."""

COUNTERS = "●▲■◆★✚▼♥♣♠"
GONE = "·"
SIGN = re.compile(rf"([{COUNTERS}])(?:([^\s{COUNTERS}▌]+)▌)?")
"""A counter in running text: its shape, and its name if it has one."""

_STAND_INS = {
    "@": "●◉",
    "o": "○□",
    "$": "♣",
    "!": "♠",
    "^": "▲↑▴△▀",
    "#": "■█▉▊▋▌▐▇▆▅▓▣",
    "%": "◆◇",
    "*": "★•✱✦",
    "+": "✚╭╮╰╯┌┐└┘┏┓┗┛├┤┬┴┼╔╗╚╝┣┫┳┻±",
    "v": "▼↓▾▽",
    "&": "♥",
    ".": "·…░▁▂",
    "_": "▃▄",
    "-": "─╌┄−–—╴╶▔",
    "=": "━═╸╺",
    "|": "│┃║▏▎▍▕┆╎╵╷╹╻",
    ":": "¦▒┊",
    ">": "→▸▶►›»↵⏎",
    "<": "←◂◀◄‹«",
    "/": "╱↗↙◢◤",
    "\\": "╲↖↘◣◥",
    "x": "×✕✗╳",
    "y": "✓",
    "'": "‘’",
    '"': "“”",
    "~": "≈↔↶",
}
_ASCII = {glyph: plain for plain, glyphs in _STAND_INS.items() for glyph in glyphs}


def counter_shape(kind: int) -> str:
    return COUNTERS[kind % len(COUNTERS)]


def sign(kind: int, name: str) -> str:
    """Write a counter for running text, in the form that `SIGN` matches."""
    return f"{counter_shape(kind)}{name}▌" if name else counter_shape(kind)


def uncoloured(text: str) -> str:
    """Reduce each named counter in the text to its name, for where colours mean something else."""
    return SIGN.sub(lambda found: found[2] or found[1], text)


def bar(share: float, width: int) -> str:
    """Draw a bar in eighths of a cell. Anything above zero shows, however small."""
    eighths = max(round(share * width * 8), 1) if share > 0 else 0
    whole, part = divmod(eighths, 8)
    return "█" * whole + (" ▏▎▍▌▋▊▉"[part] if part else "")


def to_ascii(text: str) -> str:
    """Return the text in ASCII alone, taking up as many cells."""
    return text if text.isascii() else "".join(map(_stand_in, text))


@lru_cache(maxsize=1024)
def _stand_in(glyph: str) -> str:
    if glyph.isascii():
        return glyph
    if glyph in _ASCII:
        return _ASCII[glyph]
    if "\u2800" <= glyph <= "\u28ff":  # Braille, as in the charts.
        return " " if glyph == "\u2800" else "*"
    if "\u2500" <= glyph <= "\u259f":  # Any other border or block.
        return "+"
    from rich.cells import cell_len

    unaccented = unicodedata.normalize("NFKD", glyph)[0]
    return (unaccented if unaccented.isascii() else "?") * cell_len(glyph)
