"""A solution as a strip of pictures, one for each flip."""

from itertools import accumulate
from math import ceil

from rich.cells import cell_len
from textual.geometry import Region

from angela_tui.widgets.art.word import ink_of
from angela_tui.widgets.drawing.canvas import Canvas, shorten
from solvers.backwords import Flips, Word

_SHORTEST_FRAME = 5


def draw_film(canvas: Canvas, word: Word, flips: Flips) -> None:
    """Draw a frame for each flip, as large as fits, or a line of letters if that is too small."""
    words = list(accumulate(flips, Word.flipped, initial=word))
    steps = list(zip(words, (*flips, 0), strict=True))
    least_pitch = max(map(cell_len, word.symbols)) + len(word.separator)

    def frame(columns: int) -> tuple[int, int]:
        """Return the cells from bar to bar, and the height, of a frame in so many columns."""
        rows = ceil(len(steps) / columns)
        return (canvas.width // columns - 2) // len(word), canvas.height // rows

    fitting = [
        columns
        for columns in range(1, len(steps) + 1)
        if frame(columns)[0] >= least_pitch and frame(columns)[1] >= _SHORTEST_FRAME
    ]
    if not fitting:
        _draw_lines(canvas, steps)
        return
    columns = max(fitting, key=lambda columns: min(4 * frame(columns)[0], frame(columns)[1]))
    (pitch, height), wide = frame(columns), canvas.width // columns
    width = pitch * len(word)
    for index, (step, flip) in enumerate(steps):
        row, column = divmod(index, columns)
        area = Region(column * wide + (wide - width + 1) // 2, row * height, width, height)
        _draw_frame(canvas, area.shrink((1, 0, 0, 0)), step, flip)


def _draw_frame(canvas: Canvas, area: Region, word: Word, flip: int) -> None:
    pitch = area.width // len(word)
    thick = max(pitch - 1, 1)
    for place, rank in enumerate(word.ranks):
        x, symbol = area.x + place * pitch, word.symbols[rank]
        bar = Region(x, area.y, thick, area.height - 2)
        canvas.column(
            bar, (rank + 1) / len(word.symbols), "good" if word.solved else ink_of(word, rank)
        )
        canvas.write(x + (thick - cell_len(symbol)) // 2, area.bottom - 2, symbol)
    if flip:
        span = (flip - 1) * pitch + thick
        bracket = f"┗{flip:━^{span - 2}}┛" if span > 2 else f"━{flip}"
        canvas.write(area.x, area.bottom - 1, bracket, "you bold")


def _draw_lines(canvas: Canvas, steps: list[tuple[Word, int]]) -> None:
    columns = max(canvas.width // (cell_len(str(steps[0][0])) + 6), 1)
    room, wide = columns * canvas.height, canvas.width // columns
    shown = steps if len(steps) <= room else steps[: room - 1]
    for index, (word, flip) in enumerate(shown):
        column, y = divmod(index, canvas.height)
        x = canvas.write(column * wide + 1, y, f"{flip or '':>2} ", "you bold")
        canvas.write(x, y, shorten(str(word), wide - 5), "good" if word.solved else "text")
        canvas.write(x, y, shorten(word.front(flip), wide - 5), "you")
    if more := len(steps) - len(shown):
        canvas.write((columns - 1) * wide + 4, canvas.height - 1, f"and {more} more", "muted")
