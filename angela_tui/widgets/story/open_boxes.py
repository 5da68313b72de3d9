"""A few of her boxes, large and open, with counters that can be picked, and the jar."""

from collections.abc import Callable

from textual.geometry import Offset, Region

from angela_tui.controllers.play.scene import BoxesScene
from angela_tui.controllers.story.exhibits import OpenBoxes
from angela_tui.widgets.drawing.canvas import Canvas
from angela_tui.widgets.matchboxes.jar import draw_flight, draw_jar
from angela_tui.widgets.theme import counter_ink

_JAR_WIDTH, _TALLEST_CHIP = 13, 3
Pick = Callable[[Canvas, Region, int], None]
"""Makes a counter's area clickable."""


def draw_open_boxes(
    canvas: Canvas,
    shown: OpenBoxes,
    scene: BoxesScene,
    pointed: int | None,
    pick: Pick,
    progress: float,
) -> None:
    """Draw the boxes one above another. `pointed` is the counter that Enter would choose."""
    width = canvas.width - _JAR_WIDTH if shown.has_jar else canvas.width
    chip = min(max(canvas.height // max(len(shown.nodes), 1) - 5, 1), _TALLEST_CHIP)
    tall = chip + (5 if chip > 1 else 4)
    top, places = (canvas.height - tall * len(shown.nodes) + 1) // 2, dict[int, Offset]()
    for row, node in enumerate(shown.nodes):
        is_hidden = bool(shown.face_down) and node == shown.nodes[-1]
        edges = shown.face_down if is_hidden else scene.graph.edges(node)
        pitch = min((width - 3) // len(edges), 14)
        wide = max(pitch * len(edges) + 1, 14)
        area = Region((width - wide) // 2, top + row * tall, wide, tall - 1)
        _draw_box(canvas, area, scene, node, is_being_filled=shown.filled is not None)
        left = area.x + (wide - pitch * len(edges) + 1) // 2
        for place, edge in enumerate(edges):
            slot = Region(left + place * pitch, area.bottom - 1 - chip, pitch - 1, chip)
            if shown.filled is None or edge in shown.filled:
                _draw_counter(canvas, slot, scene, edge, is_hidden)
                _draw_note(canvas, slot, _note(shown, scene, edge, pointed))
                pick(canvas, Region(slot.x, slot.y, slot.width, chip + 1), edge)
            places[edge] = Offset(slot.x + slot.width // 2, slot.y)
    if shown.has_jar:
        mouth = draw_jar(canvas, Region(width, canvas.height // 2 - 4, _JAR_WIDTH - 1, 9), scene)
        for edge in filter(scene.just_went, places) if scene.leaving else ():
            draw_flight(canvas, scene, edge, places[edge], mouth, progress)


def _draw_box(
    canvas: Canvas, area: Region, scene: BoxesScene, node: int, is_being_filled: bool
) -> None:
    is_empty = not (is_being_filled or scene.machine.totals[node])
    canvas.fill(area, "text on ash" if is_empty else "text on tray")
    label = f"box {scene.graph.box_name(node)}{': empty' if is_empty else ''}"
    canvas.write(
        area.x, area.y, label.center(area.width), f"{'bad' if is_empty else 'card'} bold reverse"
    )


def _draw_counter(
    canvas: Canvas, slot: Region, scene: BoxesScene, edge: int, is_hidden: bool
) -> None:
    name, ink = (
        scene.graph.counter_name(edge),
        f"{counter_ink(scene.graph.kind(edge))} bold reverse",
    )
    if is_hidden:
        name, ink = "?", "muted bold reverse"
    if scene.machine.counters[edge]:
        canvas.fill(slot, ink)
        canvas.write(slot.x, slot.y + slot.height // 2, name.center(slot.width), ink)
    else:
        canvas.speck(
            slot.x + (slot.width - len(name)) // 2, slot.y + slot.height // 2, name, "faint strike"
        )


def _note(shown: OpenBoxes, scene: BoxesScene, edge: int, pointed: int | None) -> tuple[str, str]:
    """Choose the words under a counter, and their ink."""
    graph, is_drawn = scene.graph, edge in scene.drawn
    if not scene.machine.counters[edge]:
        return "gone", "muted"
    if edge == pointed:
        return "▲ drawn" if is_drawn else "▲", "you bold"
    if shown.filled is not None:
        return graph.game.describe_counter(
            graph.positions[graph.source[edge]], graph.moves[edge]
        ), "text"
    return "drawn" if is_drawn else "", "accent bold"


def _draw_note(canvas: Canvas, slot: Region, note: tuple[str, str]) -> None:
    words, ink = note
    canvas.speck(slot.x + (slot.width - len(words)) // 2, slot.bottom, words, ink)
