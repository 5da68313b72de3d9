"""The chart of her losses dying away: a bar for each so many games, as tall as those she lost."""

from collections.abc import Callable
from functools import partial

import numpy as np
from textual.geometry import Region

from angela_tui.widgets.drawing.canvas import Canvas
from angela_tui.widgets.matchboxes.counters import brief
from solvers.matchbox.history import History
from solvers.matchbox.machine import Tally

_LEAST_TO_A_BAR, _MOST_BARS = 4, 16


def losses_by_stretch(history: History, now: Tally, most_bars: int) -> tuple[int, list[float]]:
    """Cut her life into equal stretches. Return their length, and the games lost in each.

    The length is a power of two, since checkpoints fall on those. A large machine has fewer
    checkpoints than stretches, and her losses between two are spread evenly.
    """
    length = _LEAST_TO_A_BAR
    while length * most_bars < now.games:
        length *= 2
    ends = [*range(0, now.games, length), now.games]
    known = {each.games: each.losses for each in (history.checkpoint_before(e).tally for e in ends)}
    known[now.games] = now.losses
    return length, np.diff(np.interp(ends, list(known), list(known.values()))).tolist()


def draw_losses(
    canvas: Canvas, history: History, now: Tally, viewed: int, seek: Callable[[int], object]
) -> str:
    """Draw the chart up to `now`, with the `viewed` game's bar marked. Return how to read it."""
    length, losses = losses_by_stretch(history, now, min((canvas.width - 4) // 2, _MOST_BARS))
    pitch = max((canvas.width - 4) // max(len(losses), 7), 2)
    tallest, base = max([*losses, 1]), canvas.height - 1
    canvas.write(0, 0, f"{brief(round(tallest)):>3}", "muted")
    canvas.write(0, base - 1, "  0", "muted")
    for index, lost in enumerate(losses):
        bar, last = Region(4 + index * pitch, 0, pitch - 1, base), (index + 1) * length
        is_viewed = viewed < now.games and last - length < viewed <= last
        canvas.write(bar.x, base - 1, "▁" * bar.width, "square")
        canvas.column(bar, lost / tallest, "you" if is_viewed else "bad")
        canvas.target(Region(bar.x, 0, pitch, canvas.height), partial(seek, min(last, now.games)))
    x, latest = canvas.write(4, base, "game 1", "muted"), f"{now.games:,}"
    if now.games > 1:
        end = min(4 + len(losses) * pitch - 1, canvas.width)
        canvas.write(max(end - len(latest), x + 4), base, latest, "muted")
        canvas.write(x + 1, base, "to" if end - len(latest) <= x + 4 else "", "muted")
    return f"a bar is {length:,} games"
