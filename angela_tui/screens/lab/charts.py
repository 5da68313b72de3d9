"""The lab's two charts."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

import numpy as np
from textual.geometry import Region

from angela_tui.widgets.drawing.canvas import Canvas, shorten
from angela_tui.widgets.drawing.chart import GameAxis, percent_scale, plot
from solvers.english import percent
from solvers.matchbox.lab.results import Results

_LETTERS = "ABCDEF"
INKS = ("accent", "you", "hue4", "hue3", "hue7", "hue2")


class Own(NamedTuple):
    """Where the player's own Angela stands."""

    games: int
    unbeatable: bool


def draw_curves(canvas: Canvas, names: Sequence[str], results: Sequence[Results]) -> None:
    """As far as any of them is still losing."""
    last = max(np.flatnonzero(part.loss_rate).max(initial=0) for part in results)
    games = min(max(int(last) + 2, 10), len(results[0].losses))
    axis = GameAxis(6, canvas.width - 7, games)
    area = Region(axis.x, 0, axis.width, canvas.height - 1)
    percent_scale(canvas, area)
    canvas.write(1, area.bottom, "game 1 " + "─" * (axis.width - 2), "muted")
    end = f" {games:,}, log scale" if axis.logarithmic else f" {games:,}"
    canvas.right(area.bottom, end, "muted", margin=1)
    starts = np.clip(axis.samples(), 0, games - 1)
    ends = np.maximum(np.append(starts[1:], games), starts + 1)
    for index, (name, part, ink) in enumerate(zip(names, results, INKS, strict=False)):
        if part.machines:
            running = np.concatenate([[0], np.cumsum(part.loss_rate)])
            shares = np.clip((running[ends] - running[starts]) / (ends - starts), 0, 1).tolist()
            plot(canvas, area, shares, ink)
            x = min(2 + 4 * index, area.width - 1)  # Lettered, for screens without colour.
            y = round((1 - shares[2 * x]) * (4 * area.height - 1)) // 4
            canvas.write(area.x + x, y, _LETTERS[index], f"{ink} bold reverse")
        canvas.right(
            index, shorten(f"{_LETTERS[index]}: {name}", area.width), f"{ink} bold", margin=1
        )


def draw_histograms(
    canvas: Canvas, names: Sequence[str], results: Sequence[Results], own: Sequence[Own | None]
) -> None:
    """One under another, on the same axis."""
    width, band = canvas.width - 2, (canvas.height - 1) // len(results)
    slowest = max(
        (np.flatnonzero(part.unbeatable_after).max(initial=0) for part in results), default=0
    )
    each = max(ceil((slowest or len(results[0].losses)) / max(width - 1, 1)), 1)
    for index, (name, part, mine, ink) in enumerate(zip(names, results, own, INKS, strict=False)):
        top, spread = index * band, part.games_to_unbeatable
        share = percent(part.unbeatable / max(part.machines, 1))
        canvas.write(1, top, shorten(f"{_LETTERS[index]}: {name}", width), f"{ink} bold")
        summary = f"none got there in {len(part.losses):,} games"
        if spread:
            summary = f"{share} got there · median {spread.median:,}"
        if part.machines:
            canvas.write(1, top + 1, shorten(summary, width), "muted")
        bins = np.add.reduceat(
            part.unbeatable_after, np.arange(0, len(part.unbeatable_after), each)
        )
        bars = Region(1, top + 2, 1, band - 3)
        for x, count in enumerate(bins[:width]):
            canvas.column(bars.translate((x, 0)), count / max(bins.max(), 1), ink)
        if spread and len(name) + 18 < width:
            canvas.right(top, f"tallest {bins.max():,}", "muted", margin=1)
        if band >= 3:
            canvas.write(1, bars.bottom, "─" * width, "line")
        if mine and band >= 3:
            _mark(canvas, bars.bottom, 1 + min(mine.games // each, width - 1), mine, part)
    canvas.write(1, canvas.height - 1, "0", "muted")
    canvas.centre(canvas.height - 1, f"{each * (width // 2):,}", "muted")
    canvas.right(canvas.height - 1, f"{each * width:,}", "muted", margin=1)


def _mark(canvas: Canvas, y: int, x: int, own: Own, part: Results) -> None:
    slower = 1 - part.unbeatable_after[: own.games + 1].sum() / max(part.machines, 1)
    label = f"yours: {own.games:,}, " + (f"beats {percent(slower)}" if own.unbeatable else "so far")
    start = x + 2 if x + 2 + len(label) < canvas.width else max(x - len(label) - 1, 0)
    canvas.write(start - 1, y, f" {label} ", "text bold")
    canvas.write(x, y, "▲", "text bold")
