"""The x-ray's pane: the mathematics of the position, and then its moves by what they are worth."""

from collections.abc import Sequence
from typing import Any

from angela_tui.widgets.drawing.canvas import Canvas
from angela_tui.widgets.drawing.prose import draw_prose
from angela_tui.widgets.matchboxes.counters import XRAY, worth_in_words
from solvers.exact import Graph


def draw_xray(canvas: Canvas, mathematics: Sequence[str], graph: Graph, position: Any) -> None:
    gap = "\n\n" if canvas.height > 8 else "\n"
    y = draw_prose(canvas, gap.join(mathematics)) + len(gap) - 1
    groups = _moves_by_worth(graph, position)
    for index, text in enumerate(groups):
        share = max((canvas.height - y) // (len(groups) - index), 1)
        y = draw_prose(canvas, text, "muted", range(y, y + share))


def _moves_by_worth(graph: Graph, position: Any) -> list[str]:
    moves: dict[int, list[str]] = {worth: [] for worth in XRAY}
    for edge, move in graph.moves_on_board(position).items():
        moves[int(graph.worth[edge])].append(graph.game.describe(position, move))
    return [
        f"{XRAY[worth][0]} {worth_in_words(graph, worth)}: {', '.join(described)}"
        for worth, described in moves.items()
        if described
    ]
