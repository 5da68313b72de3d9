"""A screen as text that a diff can show, colours included, and the picture of such a text.

The text has three parts: the characters, the same rows with a letter for each one's look, and what
the letters mean.
"""

import io
import string
from pathlib import Path

from rich.console import Console
from rich.style import Style
from rich.text import Text
from syrupy.extensions.single_file import SingleFileSnapshotExtension, WriteMode

from screenshots.camera import develop

PICTURES = Path(__file__).parents[1] / ".cache" / "snapshots"
_LETTERS = "." + string.ascii_letters + string.digits + "".join(map(chr, range(0x3B1, 0x3CA)))
_RULE = "\n\n"


class ScreenText(SingleFileSnapshotExtension):
    file_extension = "txt"
    _write_mode = WriteMode.TEXT


def as_text(strips):
    cells = [
        [(glyph, _look(glyph, part.style)) for part in strip for glyph in part.text]
        for strip in strips
    ]
    looks = [look for row in cells for _, look in row]
    commonest = max(dict.fromkeys(looks), key=looks.count)
    letters = dict(zip(dict.fromkeys([commonest, *looks]), _LETTERS, strict=False))
    parts = (
        [f"|{''.join(glyph for glyph, _ in row)}|" for row in cells],
        [f"|{''.join(letters[look] for _, look in row)}|" for row in cells],
        [f"{letter} {look}" for look, letter in letters.items()],
    )
    return _RULE.join(map("\n".join, parts)) + "\n"


def _look(glyph, style):
    """What can be seen of a style. A plain space shows only its background."""
    marks = [mark for mark in ("reverse", "underline", "strike") if getattr(style, mark)]
    background = f"on {style.bgcolor.get_truecolor().hex}"
    if glyph == " " and not marks:
        return background
    marks += [mark for mark in ("bold", "dim", "italic") if getattr(style, mark)]
    ink = style.color.get_truecolor().hex if style.color else "default"
    return " ".join([*marks, ink, background])


def draw(text, name):
    """Write the picture of a snapshot, and return its path."""
    rows, letters, legend = (part.splitlines() for part in text.split(_RULE))
    looks = {line[0]: Style.parse(line[2:]) for line in legend}
    width = max(map(len, rows)) - 2
    console = Console(width=width, file=io.StringIO(), record=True, color_system="truecolor")
    for row, its_letters in zip(rows, letters, strict=True):
        cells = zip(row[1:-1], map(looks.get, its_letters[1:-1]), strict=True)
        console.print(Text.assemble(*cells), no_wrap=True)
    PICTURES.mkdir(parents=True, exist_ok=True)
    develop(console.export_svg(title=name, clear=False)).save(path := PICTURES / f"{name}.png")
    return path
