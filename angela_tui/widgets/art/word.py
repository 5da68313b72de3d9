"""A Backwords word drawn as bars. The later a symbol comes in the goal, the taller its bar."""

from collections.abc import Callable
from dataclasses import dataclass
from math import cos, pi

from rich.cells import cell_len
from textual.geometry import Region

from angela_tui.widgets.drawing.canvas import Canvas
from solvers.backwords.symbols import is_letter
from solvers.backwords.words import Word, gaps

SPECTRUM = ("hue0", "hue6", "hue1", "hue8", "hue3", "hue5", "hue2", "hue9", "hue4", "hue7")


@dataclass(frozen=True)
class WordPicture:
    word: Word
    flipped: int = 0
    """The flip that made this word, while it is still turning."""
    progress: float = 1.0
    cursor: int = 0
    cursor_ink: str = "you"
    gaps: bool = False


def ink_of(word: Word, rank: int) -> str:
    return SPECTRUM[rank * len(SPECTRUM) // len(word.symbols)]


def draw_word(
    canvas: Canvas, area: Region, picture: WordPicture, offer: Callable[[Region, int], None]
) -> None:
    """Draw the word, and call `offer` with each flip's column and size to make it clickable."""
    word, length = picture.word, len(picture.word)
    pitch = min(max((area.width - 2) // length, 1), max(area.height // 2, 7))
    thick = max(pitch - (1 if pitch < 5 else 2), 1)
    left = area.x + (area.width - pitch * length + pitch - thick) // 2
    stagger = pitch < 3 and length > 9  # Two-digit numbers then take turns on two rows.
    base = area.bottom - 3 - stagger
    for place, rank in enumerate(word.ranks):
        at, is_solved = float(place), word.solved and picture.progress == 1
        if place < picture.flipped:  # The front swings round its middle.
            middle = (picture.flipped - 1) / 2
            at = middle - (place - middle) * cos(pi * picture.progress)
        x = left + round(at * pitch)
        ink = "good" if is_solved else ink_of(word, rank)
        canvas.column(Region(x, area.y, thick, base - area.y), (rank + 1) / len(word.symbols), ink)
        symbol = word.symbols[rank]
        symbol = symbol if is_letter(symbol) else symbol[: max(pitch, 2)]
        canvas.write(x + (thick - cell_len(symbol) + 1) // 2, base, symbol, "text bold")
    if picture.cursor:
        width = (picture.cursor - 1) * pitch + thick
        canvas.write(left, base + 1, "┗" + "━" * (width - 2) + "┛", picture.cursor_ink)
    if picture.gaps and picture.progress == 1:
        for gap in gaps(word.ranks):
            x = left + gap * pitch - max((pitch - thick + 1) // 2, 1)
            canvas.write(x, base + (pitch == 1), "¦", "bad bold")
    for size in range(2, length + 1):
        x, shift = left + (size - 1) * pitch, stagger * (size % 2)
        ink = f"{picture.cursor_ink} bold" if size == picture.cursor else "muted"
        if pitch > 1 or length < 10:
            canvas.write(x + (thick - len(str(size)) + 1) // 2, base + 2 + shift, str(size), ink)
        offer(Region(x - (pitch - thick) // 2, area.y, pitch, area.height), size)
