"""Running text, in which counters and the x-ray's marks keep their own colours."""

import re

from rich.cells import cell_len

from angela_tui.style.glyphs import COUNTERS, SIGN
from angela_tui.widgets.drawing.canvas import Canvas, shorten, wrap
from angela_tui.widgets.theme import counter_ink

_HALF_A_SIGN = re.compile(rf"[{COUNTERS}][^\s▌]+…$")
_MARKS = {"✓": "good", "✗": "bad"}


def draw_prose(canvas: Canvas, text: str, ink: str = "text", rows: range | None = None) -> int:
    """Draw wrapped text, cut to the rows with an ellipsis. Return the row after it."""
    rows = range(canvas.height) if rows is None else rows
    lines = list(wrap(text, canvas.width - 2))
    if len(lines) > len(rows):
        last = len(rows) - 1
        rest = shorten(" ".join(lines[last:]), canvas.width - 2)
        lines[last:] = [_HALF_A_SIGN.sub("…", rest)]
    for y, line in zip(rows, lines, strict=False):
        _write(canvas, y, line, ink)
    return rows.start + min(len(lines), len(rows))


def _write(canvas: Canvas, y: int, line: str, ink: str) -> None:
    canvas.write(1, y, line, ink)
    for index, glyph in enumerate(line):
        if glyph in _MARKS:
            canvas.write(1 + cell_len(line[:index]), y, glyph, _MARKS[glyph])
    for found in SIGN.finditer(line):
        (shape, name), x = found.groups(), 1 + cell_len(line[: found.start()])
        colour = counter_ink(COUNTERS.index(shape))
        if name:
            draw_chip(canvas, x, y, name, colour)
        else:
            canvas.write(x, y, shape, colour)


def draw_chip(canvas: Canvas, x: int, y: int, name: str, ink: str) -> int:
    """Draw a counter as its name on a chip two cells wider. Return the column after it."""
    x = canvas.write(canvas.trim(x, y, "▐", ink), y, name, f"{ink} bold reverse")
    return canvas.trim(x, y, "▌", ink)
