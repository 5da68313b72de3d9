"""A machine's boxes as HTML, for Jupyter."""

from solvers.matchbox.life import Life
from solvers.matchbox.machine import Machine
from solvers.notebook import card, chip, figure

_MOST_BOXES, _MOST_KINDS = 60, 24


def boxes_as_html(life: Life, caption: str) -> str:
    boxes = life.graph.boxes(life.training.seat).tolist()
    if len(boxes) > _MOST_BOXES:
        caption += f": the first {_MOST_BOXES} of her {len(boxes):,} boxes"
    return figure(caption, (_box(life.machine, box) for box in boxes[:_MOST_BOXES]))


def _box(machine: Machine, box: int) -> str:
    graph, chips = machine.graph, []
    edges = graph.edges(box)
    for kind, edge in enumerate(edges[:_MOST_KINDS]):
        name = graph.game.describe_counter(graph.positions[box], graph.moves[edge])
        count = machine.counters[edge]
        chips.append(
            chip(f"{name} ×{count}" if machine.rule.shows_counts else name, kind, not count)
        )
    if len(edges) > _MOST_KINDS:
        chips.append(f"and {len(edges) - _MOST_KINDS:,} more")
    return card(graph.text(box), chips, not machine.totals[box])
