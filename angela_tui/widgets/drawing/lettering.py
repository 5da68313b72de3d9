"""Capital letters five pixels high, to be read from the back of a classroom."""

from collections.abc import Sequence
from functools import lru_cache

from textual.geometry import Region

from angela_tui.style.glyphs import to_ascii
from angela_tui.widgets.drawing.canvas import Canvas, shorten
from angela_tui.widgets.drawing.sprites import Sprite, draw_sprite

_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789,:-~↑↓→"
_ROWS = """
.#. ##. .## ##. ### ### .### #.# ### ..# #.# #.. #...#
#.# #.# #.. #.# #.. #.. #... #.# .#. ..# #.# #.. ##.##
### ##. #.. #.# ##. ##. #.## ### .#. ..# ##. #.. #.#.#
#.# #.# #.. #.# #.. #.. #..# #.# .#. #.# #.# #.. #...#
#.# ##. .## ##. ### #.. .### #.# ### .#. #.# ### #...#

#..# .##. ##. .##. ##. .## ### #.# #.# #...# #.# #.# ###
##.# #..# #.# #..# #.# #.. .#. #.# #.# #...# #.# #.# ..#
#.## #..# ##. #..# ##. .#. .#. #.# #.# #.#.# .#. .#. .#.
#..# #..# #.. #.#. #.# ..# .#. #.# #.# ##.## #.# .#. #..
#..# .##. #.. .#.# #.# ##. .#. ### .#. #...# #.# .#. ###

### .#. ### ### #.# ### ### ### ### ### .. . ... .... ..#.. ..#.. ..#..
#.# ##. ..# ..# #.# #.. #.. ..# #.# #.# .. # ... .#.# .###. ..#.. ...#.
#.# .#. ### .## ### ### ### ..# ### ### .. . ### #.#. #.#.# #.#.# #####
#.# .#. #.. ..# ..# ..# #.# ..# #.# ..# .# # ... .... ..#.. .###. ...#.
### ### ### ### ..# ### ### ..# ### ### #. . ... .... ..#.. ..#.. ..#..
"""
_GLYPHS = dict(
    zip(
        _LETTERS,
        (
            glyph
            for block in _ROWS.strip().split("\n\n")
            for glyph in zip(*map(str.split, block.splitlines()), strict=True)
        ),
        strict=True,
    )
) | {" ": ("..",) * 5}
LETTER_ROWS = 3


@lru_cache(maxsize=64)
def _sprite(text: str) -> Sprite | None:
    """Return the text in large capitals, or None if it has a character that the font lacks."""
    letters = [c if c in _GLYPHS else to_ascii(c) for c in " ".join(text.upper().split())]
    if not letters or not set(letters) <= set(_GLYPHS):
        return None
    rows = zip(*(_GLYPHS[letter] for letter in letters), strict=True)
    return Sprite([], " ".join(".".join(row) for row in rows))


def draw_large(canvas: Canvas, area: Region, wordings: Sequence[str], ink: str) -> None:
    """Draw the first wording that fits in large capitals, or else the first in ordinary type."""
    for sprite in filter(None, map(_sprite, wordings)):
        if sprite.pixels(area.width, 2 * area.height):
            draw_sprite(canvas, area, sprite, ink)
            return
    text = shorten(wordings[0], area.width).center(area.width)
    canvas.write(area.x, area.y + area.height // 2, text, f"{ink} bold")
