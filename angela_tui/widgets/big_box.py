"""One box, large enough for the back of a classroom."""

from collections.abc import Callable
from functools import partial
from math import ceil

from textual.geometry import Region

from angela_tui.widgets.canvas import Canvas, wrap
from angela_tui.widgets.counters import (
    brief_move_of,
    counter,
    fate_of,
    fitted_move_of,
    large_ink,
    move_of,
)
from angela_tui.widgets.scene import Scene
from angela_tui.widgets.sprites import draw_counter

_CAPTION = 3
_NARROWEST = 12


def draw_big_box(canvas: Canvas, scene: Scene, enter: Callable[[int], object]) -> None:
    if scene.box is None:
        canvas.centre(canvas.height // 2, "Her box opens here on her turn.", "muted")
        return
    edges, height = scene.graph.edges(scene.box), canvas.height - 1

    def sprite_size(columns: int) -> int:
        rows = ceil(len(edges) / columns)
        return min(canvas.width // columns - 2, 2 * (height // rows - _CAPTION - 1))

    columns = max(range(1, max(canvas.width // _NARROWEST, 1) + 1), key=sprite_size)
    if sprite_size(columns) < 4:  # Too many for pictures: a cell each.
        columns = max(ceil(len(edges) / max(height, 1)), 1)
    wide, rows = canvas.width // columns, ceil(len(edges) / columns)
    tall = max(min(height // rows, wide // 2 + _CAPTION + 2), 1)
    top = max(height - rows * tall, 0) // 2
    for kind, edge in enumerate(edges):
        row, column = divmod(kind, columns)
        indent = (columns - min(len(edges) - row * columns, columns)) * wide // 2  # The last row.
        area = Region(indent + column * wide, top + row * tall, wide, tall)
        _draw_place(canvas, area, scene, edge)
        canvas.target(area, partial(enter, edge))
    if scene.asking:
        canvas.centre(height, "Type or click the real draw", "you bold")


def _draw_place(canvas: Canvas, area: Region, scene: Scene, edge: int) -> None:
    kind, left = scene.graph.kind(edge), bool(scene.machine.counters[edge])
    key = str((kind + 1) % 10) if kind < 10 and scene.asking and left else ""
    if area.height <= _CAPTION + 1:
        x = canvas.spans(area.x + 1, area.y, (f"{key} ".lstrip(), "you bold"), counter(scene, edge))
        canvas.write(x + 1, area.y, fitted_move_of(scene, edge, area.right - x - 1))
        return
    picture = Region(area.x + 1, area.y + 1, area.width - 2, area.height - _CAPTION - 1)
    draw_counter(canvas, picture, kind, large_ink(scene, edge))
    words = wrap(move_of(scene, edge), area.width - 2)
    if len(words) > 2:
        words = wrap(brief_move_of(scene, edge), area.width - 2)
    if key:
        note = f"press {key}", "you"
    elif scene.xray and left:
        note = f"{fate_of(scene, edge, area.width - 1)} {counter(scene, edge)[0]}", "muted"
    else:
        note = fate_of(scene, edge, area.width - 1), "muted" if left else "bad"
    ink = "accent bold reverse" if edge in scene.drawn else "text"
    for y, span in enumerate([*((line, ink) for line in words[:2]), note], area.bottom - _CAPTION):
        canvas.spans(area.x + (area.width - len(span[0])) // 2, y, span)
