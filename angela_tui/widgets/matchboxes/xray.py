"""The x-ray's pane, which says who wins from a position, and which of its moves win or lose."""

from collections.abc import Sequence
from typing import Any

from angela_tui.controllers.play.narration import sign_of
from angela_tui.controllers.play.scene import BoxesScene
from angela_tui.widgets.drawing.canvas import Canvas, wrap
from angela_tui.widgets.drawing.prose import draw_prose
from angela_tui.widgets.matchboxes.counters import XRAY, as_boxes_show, worth_in_words


def draw_xray(canvas: Canvas, mathematics: Sequence[str], scene: BoxesScene, position: Any) -> None:
    """Draw the explanation and the moves. The explanation is shortened to fit your best moves."""
    gap = "\n\n" if canvas.height > 10 else "\n"
    groups = _moves_by_worth(scene, position)
    best = len(wrap(groups[0], canvas.width - 2)) if groups else 0
    reserved = best + len(gap) - 1 if scene.board.your_turn else 0
    above = max(canvas.height - reserved, 1)
    text = gap.join(mathematics)
    if len(wrap(text, canvas.width - 2)) > above:
        text = mathematics[0]
    y = draw_prose(canvas, text, rows=range(above)) + len(gap) - 1
    for index, text in enumerate(groups):
        share = max((canvas.height - y) // (len(groups) - index), 1) if index else best
        y = draw_prose(canvas, text, "muted" if index else "text", range(y, y + share))


def _moves_by_worth(scene: BoxesScene, position: Any) -> list[str]:
    """Return a line for each worth, such as "wins", that lists its moves. The best is first."""
    graph = scene.graph
    hers = graph.seats[graph.node_of(position)] & int(scene.seat)
    moves: dict[int, list[str]] = {worth: [] for worth in XRAY}
    for edge, move in graph.moves_on_board(position).items():
        sign = as_boxes_show(scene, f"{sign_of(graph, edge)} ") if hers else ""
        whole = (sign + graph.game.describe(position, move)).replace(" ", "\N{NO-BREAK SPACE}", 4)
        moves[int(graph.worth[edge])].append(whole)
    return [
        f"{XRAY[worth][0]} {worth_in_words(graph, worth)}: {', '.join(described)}"
        for worth, described in moves.items()
        if described
    ]
