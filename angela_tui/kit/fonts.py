"""A font for text that the PDF's own Helvetica cannot spell, from those that systems come with."""

import os
from functools import cache
from pathlib import Path

from fontTools.ttLib import TTFont, TTLibError

_FOLDERS = (
    "/usr/share/fonts",
    "/usr/local/share/fonts",
    "/System/Library/Fonts",
    "/Library/Fonts",
    os.environ.get("WINDIR", "C:/Windows") + "/Fonts",
)
_BROAD = (
    "DejaVuSans.ttf",
    "NotoSans-Regular.ttf",
    "Arial Unicode.ttf",
    "arial.ttf",
    "DroidSansFallbackFull.ttf",
    "malgun.ttf",
    "simhei.ttf",
)


def best_font(text: str) -> tuple[Path | None, str]:
    """Return the font that spells most (None is Helvetica), and the text with ? for the rest.

    fpdf2's fallback fonts cannot do this, as they do not work behind a built-in font.
    """
    spellings: list[tuple[Path | None, str]] = [
        (None, text.encode("latin-1", "replace").decode("latin-1"))
    ]
    if spellings[0][1] != text:
        spellings += [
            (path, "".join(c if ord(c) in known else "?" for c in text))
            for path, known in _installed()
        ]
    return min(spellings, key=lambda spelling: spelling[1].count("?"))


@cache
def _installed() -> list[tuple[Path, set[int]]]:
    fonts = []
    for path in (path for folder in _FOLDERS for path in Path(folder).rglob("*.ttf")):
        if path.name in _BROAD:
            try:
                with TTFont(path, lazy=True) as font:
                    fonts.append((path, set(font.getBestCmap() or ())))
            except (OSError, TTLibError):
                continue
    return fonts
