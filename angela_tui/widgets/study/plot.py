"""Positions of one number on a line, or of two on a grid, where a pattern can be seen."""

from collections.abc import Mapping
from math import ceil
from typing import Literal

from textual.geometry import Region

from angela_tui.widgets.drawing.canvas import Canvas
from angela_tui.widgets.study.cards import draw_card, large_card_size
from solvers.study.numbers import Numbers

Mark = Literal["won", "lost", "further won", "further lost", "unmet", "hidden", "asked", "wrong"]
"""The first two are her own boxes: one that has counters, and one that is empty."""

_SQUARES: dict[Mark, tuple[str, str]] = {
    "won": ("•", "card"),
    "lost": ("██", "bad"),
    "further won": ("•", "muted"),
    "further lost": ("▓▓", "hue4"),
    "unmet": ("·", "line"),
    "hidden": ("?", "you"),
    "asked": ("? ", "you bold reverse"),
    "wrong": ("✗ ", "accent bold reverse"),
}
_CARDS: dict[
    Mark, tuple[str, str, bool]
] = {  # The sign under the number, its ink, and if it is lit.
    "won": ("•", "card", False),
    "lost": ("■", "bad", True),
    "further won": ("•", "muted", False),
    "further lost": ("▓", "hue4", True),
    "unmet": ("", "line", False),
    "hidden": ("?", "you", False),
    "asked": ("?", "you", True),
    "wrong": ("✗", "accent", True),
}
_MOST_SPARSE = 12  # Places for each position. With more, a plot would be mostly blank.


def can_plot(positions: list[Numbers]) -> bool:
    if {len(each) for each in positions} not in ({1}, {2}):
        return False
    places = 1
    for numbers in zip(*positions, strict=True):
        places *= max(numbers) - min(numbers) + 1
    return places <= _MOST_SPARSE * len(positions)


def draw_plot(
    canvas: Canvas, marks: Mapping[Numbers, Mark], focus: Numbers | None, row: int | None = None
) -> None:
    """Draw as much as fits, from the smallest numbers up, or else what is round the `focus`.

    A line is broken into rows of `row` numbers, or of a multiple, where a pattern may line up.
    """
    if len(next(iter(marks))) == 1:
        line = {number: mark for (number,), mark in marks.items()}
        _draw_line(canvas, line, focus[0] if focus else None, row)
    else:
        _draw_grid(canvas, marks, focus)


def _draw_line(
    canvas: Canvas, marks: Mapping[int, Mark], focus: int | None, wanted: int | None
) -> None:
    least, most = min(marks), max(marks)
    narrowest = max(len(str(least)), len(str(most))) + 2
    room, rows_of_two = canvas.width // narrowest, max(canvas.height // 2, 1)
    unit = wanted if wanted and wanted <= room else min(10, room)
    across = most - least + 1
    if wanted == unit or across > room:
        least -= least % unit
        lengths = range(unit, max(room, unit) + 1, unit)
        across = next((n for n in lengths if most - least < n * (canvas.height // 3)), lengths[-1])
    rows = ceil((most - least + 1) / across)
    shown = _window(range(rows), rows_of_two, None if focus is None else (focus - least) // across)
    pitch, tall = large_card_size(narrowest - 2)
    if across * pitch > canvas.width or rows * tall > canvas.height:
        pitch = min(canvas.width // across, narrowest + 4)
        tall = min(canvas.height // len(shown), 3)
    left, top = (canvas.width - across * pitch + 1) // 2, (canvas.height - tall * len(shown)) // 2
    for number, mark in marks.items():
        row, column = divmod(number - least, across)
        if row in shown:
            x, y = left + column * pitch, top + (row - shown.start) * tall
            draw_card(canvas, Region(x, y, pitch - 1, tall - 1), str(number), *_CARDS[mark])


def _draw_grid(canvas: Canvas, marks: Mapping[Numbers, Mark], focus: Numbers | None) -> None:
    """Draw the first number across and the second upwards."""
    xs, ys = (range(min(each), max(each) + 1) for each in zip(*marks, strict=True))
    margin = max(len(str(ys[0])), len(str(ys[-1]))) + 2
    highest = ys[-1]
    xs = _window(xs, (canvas.width - margin) // 2, focus[0] if focus else None)
    ys = _window(ys, canvas.height - 1, focus[1] if focus else None)
    tall = min((canvas.height - 1) // len(ys), 2)
    pitch = min((canvas.width - margin) // len(xs), 2 * tall + 1)
    left = (canvas.width + margin - pitch * len(xs)) // 2
    bottom = (canvas.height + tall * len(ys)) // 2 - (tall == 1 and canvas.height % 2 == 0)
    bottom = min(bottom, canvas.height - 1)
    if ys[-1] < highest:
        canvas.write(left - 2, bottom - 1 - (len(ys) - 1) * tall, "↑", "muted")  # There is more.
    every = 1 if len(str(xs[-1])) < pitch else 5
    for column, x in enumerate(xs):
        if x % every == 0:
            canvas.write(left + column * pitch, bottom, str(x), "muted")
    for row, y in enumerate(ys):
        line = bottom - 1 - row * tall
        canvas.write(left - margin, line, f"{y:>{margin - 2}}", "muted")
        for column, x in enumerate(xs):
            if mark := marks.get((x, y)):
                canvas.write(left + column * pitch, line, *_SQUARES[mark])


def _window(numbers: range, room: int, focus: int | None) -> range:
    """Return as many of the numbers as there is room for: the first, or those up to the focus."""
    beyond = 0 if focus is None else min(focus + 2, numbers.stop) - numbers.start - room
    return numbers[max(beyond, 0) :][: max(room, 1)]
