"""The box in her hand, with each counter's move large enough for the back of a classroom."""

from collections.abc import Callable
from functools import partial
from math import ceil

from textual.geometry import Region

from angela_tui.controllers.play.scene import BoxesScene
from angela_tui.widgets.drawing.canvas import Canvas
from angela_tui.widgets.drawing.lettering import LETTER_ROWS, draw_large
from angela_tui.widgets.matchboxes.counters import (
    brief_move_of,
    draw_sign,
    fitted_move_of,
    ink_of,
    mark_of,
    move_of,
    name_of,
)

_TALLEST = 8


def draw_class_box(canvas: Canvas, scene: BoxesScene, enter: Callable[[int], object]) -> None:
    """List her counters. A click on one, or its number, enters it as the real draw."""
    if scene.in_hand is None:
        canvas.centre(canvas.height // 2, "Her box opens here on her turn.", "muted")
        return
    edges, height = scene.graph.edges(scene.in_hand), canvas.height - 1
    columns = ceil(len(edges) / height)
    rows = ceil(len(edges) / columns)
    wide, tall = canvas.width // columns, min(height // rows, _TALLEST)
    names = max(len(name_of(scene.graph, edge)) for edge in edges)
    for kind, edge in enumerate(edges):
        column, row = divmod(kind, rows)
        area = Region(column * wide, (height - rows * tall) // 2 + row * tall, wide, tall)
        _draw_counter(canvas, area, scene, edge, names)
        canvas.target(area, partial(enter, kind))
    if scene.awaits_draw:
        canvas.centre(height, "Click the real draw, or type its number", "you bold")


def _draw_counter(canvas: Canvas, area: Region, scene: BoxesScene, edge: int, names: int) -> None:
    """Draw a counter's key, its name in a column `names` wide, and its move."""
    kind, is_left = scene.graph.kind(edge), bool(scene.machine.counters[edge])
    is_going = scene.leaving and scene.just_went(edge)
    ink = ink_of(scene, edge) if is_left else "bad" if is_going else "line"
    y = area.y + (area.height - 1) // 2
    if scene.awaits_draw and is_left and kind < 10:
        canvas.write(area.x + 1, y, str((kind + 1) % 10), "you bold")
    elif edge in scene.drawn:
        canvas.write(area.x + 1, y, "▸", "accent bold")
    x = draw_sign(canvas, area.x + 2, y, scene, edge, ink if is_left else f"{ink} strike")
    canvas.spans(x, y, mark_of(scene, edge))
    words = Region(area.x + names + 5, area.y, area.width - names - 5, area.height)
    if not (is_left or is_going):
        canvas.write(words.x + 1, y, "in the jar", "muted")
    elif area.height >= LETTER_ROWS:
        move = move_of(scene, edge)
        wordings = move, move.partition(" ")[2] or move, brief_move_of(scene, edge)
        draw_large(canvas, words.shrink((0, 0, area.height > 3, 0)), wordings, ink)
    else:
        canvas.write(words.x, y, fitted_move_of(scene, edge, words.width - 1), f"{ink} bold")
