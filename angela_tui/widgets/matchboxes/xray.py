"""The x-ray's pane, which says who wins from a position, and which of its moves win or lose."""

from typing import Any

from angela_tui.controllers.play.scene import BoxesScene
from angela_tui.widgets.drawing.canvas import Canvas, wrap
from angela_tui.widgets.drawing.prose import draw_prose
from angela_tui.widgets.matchboxes.counters import XRAY, worth_in_words


def draw_xray(canvas: Canvas, mathematics: str, scene: BoxesScene, position: Any) -> None:
    """Draw the explanation and the moves. The explanation is shortened to fit your best moves."""
    gap, groups = int(canvas.height > 8), _moves_by_worth(scene, position)
    best = len(wrap(groups[0], canvas.width - 2)) if groups else 0
    can_do_well = bool(groups) and not groups[0].startswith(XRAY[-1][0])
    above = canvas.height - (best + gap if scene.board.your_turn and can_do_well else 0)
    if len(wrap(mathematics, canvas.width - 2)) > above:
        mathematics = f"{mathematics.partition('. ')[0].rstrip('.')}."
    y = draw_prose(canvas, mathematics, rows=range(max(above, 1))) + gap
    for index, text in enumerate(groups):
        share = max((canvas.height - y) // (len(groups) - index), 1) if index else best
        if rows := range(y, min(y + share, canvas.height)):
            y = draw_prose(canvas, text, "muted" if index else "text", rows)


def _moves_by_worth(scene: BoxesScene, position: Any) -> list[str]:
    """Return a line for each worth, such as "wins", that lists its moves. The best is first."""
    graph = scene.graph
    moves: dict[int, list[str]] = {worth: [] for worth in XRAY}
    for edge, move in graph.moves_on_board(position).items():
        whole = graph.game.describe(position, move).replace(" ", "\N{NO-BREAK SPACE}", 3)
        moves[int(graph.worth[edge])].append(whole)
    return [
        f"{XRAY[worth][0]} {worth_in_words(graph, worth)}: {', '.join(described)}"
        for worth, described in moves.items()
        if described
    ]
