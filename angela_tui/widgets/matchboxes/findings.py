"""Pictures of what she learned: where her moves lead, the rule behind them, and what it cost."""

from collections.abc import Mapping, Sequence
from math import ceil

from textual.geometry import Region

from angela_tui.widgets.drawing.canvas import Canvas, wrap
from angela_tui.widgets.drawing.prose import draw_chip
from angela_tui.widgets.theme import counter_ink
from solvers.english import counted
from solvers.exact import Graph
from solvers.games.rules import Working
from solvers.matchbox.education import Cost

_COLUMN_INKS = "hue2", "hue1", "hue3", "hue4", "hue5", "hue7", "hue6"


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
        word, ink = ("empty", "bad") if graph.edges(node) else ("won", "good")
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


def draw_workings(canvas: Canvas, workings: Mapping[str, Working], rule: str) -> None:
    """Draw as many boxes' workings as fit, above the rule that they reveal."""
    height = _draw_rule(canvas, rule)
    if not workings:
        canvas.centre(height // 2, "None of her boxes is empty.", "muted")
        return
    widest = max(len(marks) for each in workings.values() for _, marks in each.rows)
    tallest = max(len(each.rows) for each in workings.values())

    def width_at(scale: int) -> int:
        return max(scale * widest + 4 + 5 * scale, max(map(len, workings)) + 4, 12)

    roomy = width_at(2) * len(workings) <= canvas.width and 2 * tallest + 8 <= height
    scale = 2 if roomy else 1
    wide, tall = width_at(scale), min(scale * (tallest + 1) + 4, height)
    across = min(max(canvas.width // wide, 1), len(workings))
    shown = list(workings.items())[: across * (height // tall)]
    left = (canvas.width - across * wide) // 2 + 1
    top = (height - tall * ceil(len(shown) / across) + 1) // 2
    for index, (name, working) in enumerate(shown):
        row, column = divmod(index, across)
        area = Region(left + column * wide, top + row * tall, wide - 2, tall - 1)
        _draw_working(canvas, area, name, working, scale)
    if more := len(workings) - len(shown):
        canvas.right(height, f"and {more:,} more like them", "muted", margin=1)


def _draw_working(canvas: Canvas, area: Region, name: str, working: Working, scale: int) -> None:
    name_ink, total_ink = ("accent", "accent") if working.is_exception else ("card", "good")
    canvas.fill(area, "text on tray")
    canvas.write(area.x, area.y, name.center(area.width), f"{name_ink} bold reverse")
    lines = [("", working.heading), *working.rows][: (area.height - 3) // scale]
    x = area.x + (area.width - scale * (max(len(marks) for _, marks in lines) - 1) + 2) // 2
    for row, (label, marks) in enumerate(lines):
        y = area.y + scale * (row + 1)
        canvas.write(x - 2 - scale - len(label) + 1, y, label, "text bold on tray")
        for place, mark in enumerate(marks):
            ink = _COLUMN_INKS[place // 2 % len(_COLUMN_INKS) if working.heading else 0]
            ink = "accent" if working.is_exception else ink
            at, glyph = x + scale * place, mark.strip()
            if row == 0:  # A heading's digits stay together.
                digits = len(marks[place:].split(" ")[0]) - 1
                canvas.write(at + (scale - 1) * digits, y, glyph, "muted on tray")
            elif mark == "●":
                canvas.write(at, y, "██" if scale > 1 else glyph, f"{ink} on tray")
            else:
                canvas.write(at, y, glyph, "faint on tray")
    canvas.write(area.x + 1, area.bottom - 2, "─" * (area.width - 2), "faint on tray")
    total = working.total.center(area.width)
    canvas.write(area.x, area.bottom - 1, total, f"{total_ink} bold on tray")


def draw_costs(canvas: Canvas, costs: Sequence[Cost], rule: str, counting: bool) -> None:
    """Draw the boxes and games that each size of game takes to learn, above the rule."""
    height = _draw_rule(canvas, rule)
    pitch = min(max((height - 3) // 5, 1), 5)
    title = max((len(cost.title) for cost in costs), default=0) + 3
    bars, top = title + 21, max((height - 5 * pitch - 1) // 2, 0)
    room = canvas.width - bars - 13
    canvas.write(title, top, f"{'boxes':>7}{'games':>12}  to learn it all", "accent bold")
    canvas.right(top, "the rule", "good bold", margin=2)
    for row, cost in enumerate(costs[: (height - 1) // pitch]):
        y = top + 2 + row * pitch
        canvas.write(2, y, cost.title, "text bold")
        canvas.write(title, y, f"{cost.boxes:>7,}{cost.games:>12,}")
        share = cost.games / max(costs[-1].games, cost.games, 1)
        canvas.bar(Region(bars, y, room, max(pitch // 2, 1)), share, "accent")
        canvas.right(y, "one line", "good", margin=2)
    if counting:
        canvas.write(2, top + 2 + len(costs) * pitch, "Training a larger one…", "muted")


def _draw_rule(canvas: Canvas, rule: str) -> int:
    """Draw the rule in a frame at the bottom. Return how many rows are left above it."""
    lines = wrap(rule, canvas.width - 6)
    top, width = canvas.height - len(lines) - 2, max(*map(len, lines), 12) + 4
    canvas.frame(Region((canvas.width - width) // 2, top, width, len(lines) + 2), "good")
    canvas.centre(top, " The rule ", "good bold")
    for y, line in enumerate(lines, top + 1):
        canvas.centre(y, line, "text bold")
    return top - 1
