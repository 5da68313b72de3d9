"""The lab's two charts, and the question that comes before them."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import count
from math import ceil
from typing import Literal

import numpy as np
from textual.geometry import Region

from angela_tui.screens.lab.own import Own
from angela_tui.widgets.drawing.canvas import Canvas, shorten, wrap
from angela_tui.widgets.drawing.chart import GameAxis, plot, scale
from angela_tui.widgets.matchboxes.counters import brief
from solvers.english import percent
from solvers.matchbox.lab.results import Rates, Results

LETTERS = "ABCDEFGHIJ"
INKS = "accent you hue4 hue3 hue7 hue2 hue0 hue8 hue9 wood".split()
_MOST_IN_A_LEGEND = 4

Curve = Literal["lost", "won", "drawn", "playing", "first box"]
_FIGURES: dict[Curve, str] = {
    "lost": "loss_rate",
    "won": "win_rate",
    "drawn": "draw_rate",
    "playing": "playing_rate",
    "first box": "first_box",
}


def draw_curves(
    canvas: Canvas, names: Sequence[str], results: Sequence[Results], curve: Curve
) -> None:
    """Draw a curve for each set-up, as far as the last game at which any of them changes."""
    lines: list[Rates] = [getattr(part, _FIGURES[curve]) for part in results]
    last = max(np.flatnonzero(np.diff(line)).max(initial=0) for line in lines)
    games = min(max(int(last) + 3, 10), results[0].games)
    axis = GameAxis(6, canvas.width - 7, games)
    area, top = Region(axis.x, 0, axis.width, canvas.height - 1), 1.0
    if curve == "first box":
        top = _round_up(max(line.max() for line in lines))
        scale(canvas, area, lambda share: brief(round(share * top)) or "0")
    else:
        scale(canvas, area)
    noun = "try  1 " if results[0].is_puzzle else "game 1 "
    canvas.write(1, area.bottom, noun + "─" * (axis.width - 2), "muted")
    end = f" {games:,}, log scale" if axis.logarithmic else f" {games:,}"
    canvas.right(area.bottom, end, "muted", margin=1)
    starts = np.clip(axis.samples(), 0, games - 1)
    ends = np.maximum(np.append(starts[1:], games), starts + 1)
    letters = []
    for index, line in enumerate(lines):
        running = np.concatenate([[0], np.cumsum(line / top)])
        shares = np.clip((running[ends] - running[starts]) / (ends - starts), 0, 1).tolist()
        if results[index].machines:
            plot(canvas, area, shares, INKS[index])
            x = area.width * (index + 1) // (len(lines) + 4)
            letters.append(
                (area.x + x, round((1 - shares[2 * x]) * (4 * area.height - 1)) // 4, index)
            )
    for x, y, index in letters:  # For screens without colour.
        canvas.write(x, y, LETTERS[index], f"{INKS[index]} bold reverse")
    if len(names) <= _MOST_IN_A_LEGEND:  # It goes in a corner that the lines leave free.
        is_high = np.mean([line[games - 1] / top for line in lines]) > 0.5
        first_row = area.height - len(names) - 1 if is_high else 0
        for index, name in enumerate(names):
            legend = shorten(f"{LETTERS[index]}: {name}", area.width)
            canvas.right(first_row + index, legend, f"{INKS[index]} bold", margin=1)


def _round_up(most: float) -> float:
    """Round up to a number whose quarters are round too."""
    tops = (step * 10.0**power for power in count() for step in (4, 8, 12, 20))
    return next(top for top in tops if top >= most)


def draw_histograms(
    canvas: Canvas, names: Sequence[str], results: Sequence[Results], own: Sequence[Own | None]
) -> None:
    """Draw a histogram for each set-up, one under another, on the same axis."""
    width, band = canvas.width - 2, (canvas.height - 1) // len(results)
    slowest = max(
        (np.flatnonzero(part.settled_after).max(initial=0) for part in results), default=0
    )
    each = max(ceil((slowest or results[0].games) / max(width - 1, 1)), 1)
    for index, (name, part, mine, ink) in enumerate(zip(names, results, own, INKS, strict=False)):
        top, spread = index * band, part.spread
        share = percent(part.settled / max(part.machines, 1))
        summary = f"none got there in {part.games:,}"
        if spread:
            outcome = "impossible" if part.is_puzzle and part.stopped else f"{share} got there"
            summary = f"{outcome} · median {spread.median:,}"
            summary = summary if len(summary) <= width else summary.replace(" got there", "")
        title = f"{LETTERS[index]}: {name.replace(' against ', ' v ')}"
        if band < 2:  # Room for one line each.
            median = f"{spread.median:,}" if spread else "never"
            canvas.write(1, top, shorten(title, width - len(median) - 1), f"{ink} bold")
            canvas.right(top, median, "muted", margin=1)
            continue
        canvas.write(1, top, shorten(title, width), f"{ink} bold")
        if part.machines:
            canvas.write(1, top + 1, shorten(summary, width), "muted")
        bins = np.add.reduceat(part.settled_after, np.arange(0, len(part.settled_after), each))
        bars = Region(1, top + 2, 1, band - 3)
        for x, machines in enumerate(bins[:width]):
            canvas.column(bars.translate((x, 0)), machines / max(bins.max(), 1), ink)
        if band >= 4:
            canvas.write(1, bars.bottom, "─" * width, "line")
        if mine and part.machines and band >= 4:
            _mark_own(canvas, bars.bottom, 1 + min(mine.games // each, width - 1), mine, part)
    if band < 4:
        canvas.right(canvas.height - 1, "median games" if band < 2 else "", "muted", margin=1)
        return
    canvas.write(1, canvas.height - 1, "0", "muted")
    canvas.centre(canvas.height - 1, f"{each * (width // 2):,}", "muted")
    canvas.right(canvas.height - 1, f"{each * width:,}", "muted", margin=1)


def _mark_own(canvas: Canvas, y: int, x: int, own: Own, part: Results) -> None:
    slower = 1 - part.settled_after[: own.games + 1].sum() / max(part.machines, 1)
    short = f"yours: {own.games:,}"
    full = short + (f", beats {percent(slower)}" if own.unbeatable else ", so far")
    room_on_right, room_on_left = canvas.width - x - 3, x - 1
    label = full if len(full) <= max(room_on_right, room_on_left) else short
    start = x + 2 if len(label) <= room_on_right else max(x - len(label) - 1, 0)
    canvas.write(start - 1, y, f" {label} ", "text bold")
    canvas.write(x, y, "▲", "text bold")


def draw_question(
    canvas: Canvas,
    words: tuple[str, str],
    choices: Sequence[str],
    chosen: int | None,
    point: Callable[[int], object],
    guess: Callable[[int], object],
) -> None:
    """Draw a question and its detail, above the guesses that can be made."""
    lines = wrap(words[1], min(canvas.width - 4, 64))
    top = (canvas.height - len(lines) - 2 * len(choices) - 2) // 2
    canvas.centre(top, words[0], "accent bold")
    for y, line in enumerate(lines, top + 2):
        canvas.centre(y, line)
    width = max(map(len, choices), default=0) + 6
    for index, choice in enumerate(choices):
        area = Region((canvas.width - width) // 2, top + len(lines) + 3 + 2 * index, width, 1)
        ink = "accent bold reverse" if index == chosen else "text on panel"
        canvas.write(*area.offset, f" {LETTERS[index].lower()}  {choice}".ljust(width), ink)
        canvas.target(area, partial(guess, index), partial(point, index))
