"""The jar of counters that she has thrown away, and a counter's flight into it."""

from math import ceil

import numpy as np
from textual.geometry import Offset, Region

from angela_tui.controllers.play.scene import BoxesScene
from angela_tui.widgets.drawing.canvas import Canvas
from angela_tui.widgets.matchboxes.counters import brief, draw_sign, name_of
from angela_tui.widgets.theme import counter_ink


def draw_jar(canvas: Canvas, area: Region, scene: BoxesScene) -> Offset:
    """Draw the jar, which is full once it holds every losing counter. Return where flights end."""
    graph, machine = scene.graph, scene.machine
    kinds = graph.kinds(scene.seat)
    if machine.rule.shows_counts:
        count, thrown = machine.tally.discards, np.flatnonzero(kinds)[::-1]
        share = count / (count + 4 * len(thrown) + 1)
    else:
        thrown = np.flatnonzero(kinds & (machine.counters == 0))
        thrown = thrown[np.argsort(machine.gone_at[thrown], kind="stable")]
        if scene.leaving:  # It is still in the air.
            thrown = thrown[machine.gone_at[thrown] <= scene.news_after]
        count = len(thrown)
        share = count / max(graph.most_discards[scene.seat], count, 1)
    wordings = f"{count:,} in the jar", f"jar: {count:,}", f"jar {brief(count)}"
    words = next((words for words in wordings if len(words) <= area.width), brief(count))
    canvas.write(area.x + (area.width - len(words)) // 2, area.y, words, "muted")
    has_base = area.height > 3  # Or else it stands on the pane's border.
    glass = Region(area.x, area.y + 1, area.width, max(area.height - 1 - has_base, 1))
    for y in range(glass.y, glass.bottom):
        canvas.write(glass.x, y, "│" + " " * (glass.width - 2) + "│", "line")
    canvas.write(glass.x, glass.bottom, "╰" + "─" * (glass.width - 2) + "╯", "line")
    across = glass.width - 2
    grains = ceil(share * across * 2 * glass.height)
    picked = thrown[np.arange(grains) * len(thrown) // max(grains, 1)]
    inks = [counter_ink(kind) for kind in (picked - graph.first[graph.source[picked]]).tolist()]
    for grain, ink in enumerate(inks):
        layer, x = divmod(grain, across)
        y = glass.bottom - 1 - layer // 2
        if layer % 2:
            canvas.write(glass.x + 1 + x, y, "▀", f"{ink} on {inks[grain - across]}")
        else:
            canvas.write(glass.x + 1 + x, y, "▄", ink)
    surface = max(glass.bottom - 1 - ceil(grains / across / 2), glass.y)
    return Offset(glass.x + glass.width // 2, surface)


def draw_flight(
    canvas: Canvas, scene: BoxesScene, edge: int, start: Offset, end: Offset, progress: float
) -> None:
    """Draw a counter flying in an arc, with a track so that the last frame shows what happened."""
    rise = min(2 + abs(end.x - start.x) / 16, max(start.y, 1))

    def at(share: float) -> tuple[int, int]:
        x, y = start.x + (end.x - start.x) * share, start.y + (end.y - start.y) * share**2
        return round(x), round(y - 4 * rise * share * (1 - share) ** 2)

    steps = max(abs(end.x - start.x) // 2, 2 * abs(end.y - start.y), 4)
    for step in range(1, int(steps * progress)):
        canvas.speck(*at(step / steps), "•", "bad")
    x, y = at(progress)
    half = len(name_of(scene.graph, edge)) // 2 + 1
    draw_sign(canvas, x - half, y, scene, edge)
