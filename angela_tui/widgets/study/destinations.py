"""Her empty boxes, each with the counters that lead to it."""

from collections.abc import Mapping, Sequence

from angela_tui.widgets.drawing.canvas import Canvas
from angela_tui.widgets.drawing.prose import draw_chip
from angela_tui.widgets.theme import counter_ink
from solvers.english import counted
from solvers.exact import Graph


def draw_destinations(canvas: Canvas, graph: Graph, ways: Mapping[int, Sequence[int]]) -> None:
    """Draw a row for each empty box, with the counters that lead to it in their own boxes."""
    width = max(len(graph.box_name(0)) + 2, 7)
    pitch = min(max(canvas.height // max(len(ways), 1), 3), 6)
    shown = list(ways.items())[: canvas.height // pitch]
    room = max((canvas.width - width - 6) // (width + 1), 1)
    top = (canvas.height - pitch * len(shown) + pitch - 3) // 2
    columns = min(max(map(len, ways.values()), default=0), room)
    left = max((canvas.width - width - 5 - (width + 1) * columns) // 2, 1)

    def draw_box(x: int, y: int, node: int, label: str, paper: str) -> None:
        canvas.write(x, y, graph.box_name(node).center(width), f"{label} bold reverse")
        canvas.write(x, y + 1, " " * width, f"text on {paper}")
        canvas.trim(x, y + 2, "▀" * width, paper)

    for row, (node, edges) in enumerate(shown):
        y = top + row * pitch
        word, ink = ("empty", "bad") if graph.edges(node) else ("the end", "good")
        draw_box(left, y, node, ink, "ash")
        canvas.write(left, y + 1, word.center(width), f"{ink} on ash")
        x = canvas.write(left + width, y + 1, " ◂── ", "accent bold")
        for edge in edges[: room - 1] if len(edges) > room else edges:
            draw_box(x, y, int(graph.source[edge]), "card", "tray")
            name, ink = graph.counter_name(edge), counter_ink(graph.kind(edge))
            draw_chip(canvas, x + (width - len(name)) // 2 - 1, y + 1, name, f"{ink} on tray")
            x += width + 1
        if len(edges) > room:
            canvas.write(x, y + 1, f"+{len(edges) - room + 1}", "muted")
    if more := len(ways) - len(shown):
        canvas.right(canvas.height - 1, f"and {counted(more, 'more empty box')}", "muted", margin=1)
