"""A Backwords word drawn as bars. The later a symbol comes in the goal, the taller its bar."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from math import ceil, cos, pi, sin
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region

from angela_tui.controllers.backwords.xray import FlipVerdict
from angela_tui.style.glyphs import Span
from angela_tui.widgets.drawing.canvas import Canvas
from solvers.backwords.symbols import is_letter
from solvers.backwords.words import Word, gaps

SPECTRUM = ("hue0", "hue6", "hue1", "hue8", "hue3", "hue5", "hue2", "hue9", "hue4", "hue7")
CHANGE_MARKS: dict[int | None, Span] = {
    -1: ("▼", "good"),
    0: ("=", "text"),
    1: ("▲", "bad"),
    None: ("?", "muted"),
}
"""How the x-ray marks a flip that leads nearer, no nearer or further, or that is unproved."""
_ROOMY = 4  # The cells from bar to bar that let a mark and its number share a row.


@dataclass(frozen=True)
class WordPicture:
    word: Word
    flipped: int = 0
    """The flip that made this word, while it is still turning."""
    progress: float = 1.0
    cursor: int = 0
    cursor_ink: str = "you"
    previews: bool = False
    """Whether to show what the flip at the cursor would give."""
    hovered: int = 0
    gaps: bool = False
    verdicts: Mapping[int, FlipVerdict] | None = None
    """The x-ray's, if it is on. A flip has none until its verdict has arrived."""


class _Columns(NamedTuple):
    left: int
    pitch: int
    thick: int

    def x(self, place: float) -> int:
        return self.left + round(place * self.pitch)

    def centre(self, canvas: Canvas, place: float, y: int, text: str, ink: str) -> None:
        canvas.write(self.x(place) + (self.thick - cell_len(text) + 1) // 2, y, text, ink)


def ink_of(word: Word, rank: int) -> str:
    return SPECTRUM[rank * len(SPECTRUM) // len(word.symbols)]


def draw_word(
    canvas: Canvas, area: Region, picture: WordPicture, offer: Callable[[Region, int], None]
) -> None:
    """Draw the word, and call `offer` with each flip's column and size to make it clickable."""
    word, length = picture.word, len(picture.word)
    widest = max((area.width - 2) // length, min(area.width // length, 3), 1)
    pitch = min(widest, max(area.height // 2, 7))
    thick = max(pitch - (1 if pitch < 6 else 2), 1)
    columns = _Columns(area.x + (area.width - pitch * length + pitch - thick) // 2, pitch, thick)
    stagger = pitch < 3 and length > 9  # Two-digit numbers then take turns on two rows.
    verdict_rows = 0 if picture.verdicts is None else 1 if pitch >= _ROOMY else 2 + stagger
    base = area.bottom - 3 - stagger - verdict_rows
    bars = Region(area.x, area.y, area.width, base - area.y)
    _draw_bars(canvas, bars, columns, picture)
    is_turning = picture.progress < 1 and picture.flipped
    if size := picture.flipped if is_turning else picture.cursor:
        bracket = "┗" + "━" * ((size - 1) * pitch + thick - 2) + "┛"
        canvas.write(columns.left, base + 1, bracket, picture.cursor_ink)
    if picture.previews and picture.cursor and not is_turning:
        _draw_preview(canvas, bars, columns, word.flipped(picture.cursor), picture.cursor)
    for gap in gaps(word.ranks) if picture.gaps and not is_turning else ():
        x = columns.x(gap) - max((pitch - thick + 1) // 2, 1)
        canvas.write(x, base + (pitch == 1), "¦", "bad bold")
    for size in range(2, length + 1):
        ink = f"{picture.cursor_ink} bold" if size == picture.cursor else "muted"
        if size == picture.hovered:
            ink += " underline"
        if pitch > 1 or length < 10:
            columns.centre(canvas, size - 1, base + 2 + stagger * (size % 2), str(size), ink)
        offer(Region(columns.x(size - 1) - (pitch - thick) // 2, area.y, pitch, area.height), size)
    if picture.verdicts is not None and not word.solved:
        _draw_verdicts(canvas, area.bottom - verdict_rows, columns, length, picture.verdicts)
        if columns.x(1) - area.x > len(" leaves "):
            for y, label in ((base + 2, "flip"), (area.bottom - 1 - stagger, "leaves")):
                canvas.write(columns.x(1) - len("leaves  "), y, label, "muted")


def _symbol(word: Word, rank: int, columns: _Columns) -> str:
    symbol = word.symbols[rank]
    return symbol if is_letter(symbol) else symbol[: max(columns.pitch, 2)]


def _draw_bars(canvas: Canvas, area: Region, columns: _Columns, picture: WordPicture) -> None:
    """Draw the bars over their letters. Those being flipped lift, and turn edge on and round."""
    word, angle = picture.word, pi * picture.progress
    for place, rank in enumerate(word.ranks):
        at, thick, lift = float(place), columns.thick, 0
        if place < picture.flipped:
            middle = (picture.flipped - 1) / 2
            at = middle - (place - middle) * cos(angle)
            thick, lift = ceil(thick * abs(cos(angle))), round(area.height // 6 * sin(angle))
        ink = "good" if word.solved and picture.progress == 1 else ink_of(word, rank)
        bar = Region(
            columns.x(at) + (columns.thick - thick) // 2, area.y, thick, area.height - lift
        )
        canvas.column(bar, (rank + 1) / len(word.symbols), ink)
        columns.centre(canvas, at, bar.bottom, _symbol(word, rank, columns), "text bold")


def _draw_preview(canvas: Canvas, area: Region, columns: _Columns, after: Word, size: int) -> None:
    """Write a flip's letters in its bracket, and rule a line at the height of each one's bar."""
    for place, rank in enumerate(after.ranks[:size]):
        y = area.bottom - ceil(area.height * (rank + 1) / len(after.symbols))
        for x in range(
            max(columns.x(place), 0), min(columns.x(place) + columns.thick, canvas.width)
        ):
            if 0 <= y < canvas.height:
                is_on_bar = canvas.cells[y][x] == "█"
                ink = f"{canvas.inks[y][x]} reverse" if is_on_bar else ink_of(after, rank)
                canvas.put(x, y, "╌", ink)
        symbol = _symbol(after, rank, columns)
        columns.centre(canvas, place, area.bottom + 1, symbol, f"{ink_of(after, rank)} bold")


def _draw_verdicts(
    canvas: Canvas, y: int, columns: _Columns, length: int, verdicts: Mapping[int, FlipVerdict]
) -> None:
    stagger = columns.pitch < 3 and length > 9
    for size in range(2, length + 1):
        if (verdict := verdicts.get(size)) is None:
            columns.centre(canvas, size - 1, y, "·", "muted")
            continue
        mark, ink = CHANGE_MARKS[verdict.change]
        if columns.pitch >= _ROOMY:
            space = " " if columns.pitch > _ROOMY + 1 else ""
            columns.centre(canvas, size - 1, y, f"{mark}{space}{verdict.left}", ink)
        else:
            columns.centre(canvas, size - 1, y, mark, ink)
            columns.centre(canvas, size - 1, y + 1 + stagger * (size % 2), str(verdict.left), ink)
