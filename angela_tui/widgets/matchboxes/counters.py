"""How one counter looks and what is said of it, wherever it is drawn."""

from math import ceil
from typing import Literal

from angela_tui.controllers.play.scene import BoxesScene
from angela_tui.style.glyphs import GONE, Span, counter_shape
from angela_tui.widgets.drawing.canvas import Canvas, shorten
from angela_tui.widgets.drawing.prose import draw_chip
from angela_tui.widgets.theme import counter_ink
from solvers.english import percent
from solvers.exact import Graph

Look = Literal["in", "out", "drawn", "just gone", "gone"]
"""A counter is `out` while it is in her hand, and `drawn` for the rest of that game."""

XRAY: dict[int, Span] = {1: ("✓", "good"), 0: ("=", "muted"), -1: ("✗", "bad")}
_WORTH = {1: "wins", 0: "ties", -1: "loses"}
_PUZZLE_WORTH = {1: "shortest", 0: "longer", -1: "hopeless"}


def look(scene: BoxesScene, edge: int) -> Look:
    if scene.machine.counters[edge]:
        return "out" if edge == scene.counter_out else "drawn" if edge in scene.drawn else "in"
    return "just gone" if scene.just_went(edge) else "gone"


def shape_of(scene: BoxesScene, edge: int) -> Span:
    kind, state = scene.graph.kind(edge), look(scene, edge)
    if state in ("gone", "just gone"):
        return (GONE, "faint") if state == "gone" else ("×", "bad bold")
    ink = ink_of(scene, edge)
    return counter_shape(kind), ink if state == "in" else f"{ink} bold underline"


def mark_of(scene: BoxesScene, edge: int) -> Span:
    """Return the x-ray's mark for a counter and its ink. The mark is empty if none is shown."""
    shown = scene.looking.xray and scene.machine.counters[edge]
    return XRAY[int(scene.graph.worth[edge])] if shown else ("", "text")


def ink_of(scene: BoxesScene, edge: int) -> str:
    """Return a counter's colour. Under the x-ray, that is its verdict's."""
    if scene.looking.xray:
        return XRAY[int(scene.graph.worth[edge])][1]
    return counter_ink(scene.graph.kind(edge))


def name_of(graph: Graph, edge: int) -> str:
    """Return the one name that a counter has everywhere: the game's for it, or else its shape."""
    return graph.counter_name(edge) or counter_shape(graph.kind(edge))


def draw_sign(canvas: Canvas, x: int, y: int, scene: BoxesScene, edge: int, ink: str = "") -> int:
    """Draw a counter as the narration does. Return the column after it."""
    ink = ink or ink_of(scene, edge)
    if name := scene.graph.counter_name(edge):
        return draw_chip(canvas, x, y, name, ink)
    return canvas.write(x, y, f" {name_of(scene.graph, edge)} ", f"{ink} bold")


def heap_glyph(share: float) -> str:
    return " ▁▂▃▄▅▆▇█"[ceil(8 * share)]


def heap_heights(scene: BoxesScene, node: int) -> list[float]:
    """Return the height of each heap in a box, from 0 to 1. A fresh heap is a third."""
    graph, machine = scene.graph, scene.machine
    counts = machine.counters[graph.first[node] : graph.first[node + 1]].tolist()
    stock = machine.rule.stock[min(graph.depth[node] // 2, len(machine.rule.stock) - 1)]
    tallest = max(3 * stock, *counts)
    return [count / tallest for count in counts]


def brief(count: int) -> str:
    """Write a count in at most three cells, such as "12k". Zero is blank."""
    if count < 1000:
        return str(count or "")
    for unit, size in (("k", 10**3), ("M", 10**6), ("G", 10**9)):
        if count < 100 * size:
            return f"{count // size}{unit}" if count >= size else f".{10 * count // size}{unit}"
    return "+++"


def move_of(scene: BoxesScene, edge: int) -> str:
    position = scene.board.as_on_board(int(scene.graph.source[edge]))
    return scene.graph.game.describe(position, scene.graph.move_of(position, edge))


def brief_move_of(scene: BoxesScene, edge: int) -> str:
    graph = scene.graph
    position = scene.board.as_on_board(int(graph.source[edge]))
    return graph.game.describe_counter(position, graph.move_of(position, edge))


def fate_of(scene: BoxesScene, edge: int, width: int) -> str:
    """Return a counter's chance, or when it was thrown away, in the fullest words that fit."""
    machine = scene.machine
    if not (count := int(machine.counters[edge])):
        went = int(machine.gone_at[edge])
        when = f"{'try' if scene.graph.is_puzzle else 'game'} {went:,}"
        if not went:  # It was taken out by hand, or she was made clean and never had it.
            wordings = ["gone"]
        elif went > scene.news_after and scene.looking.box is None:
            wordings = ["just gone", "gone"]
        else:
            wordings = [f"gone in {when}", f"gone: {when}", "gone"]
        return next((words for words in wordings if len(words) <= width), wordings[-1])
    chance = percent(count / int(machine.totals[scene.graph.source[edge]]))
    return f"×{brief(count)} {chance:>4}" if machine.rule.shows_counts else chance


def fitted_move_of(scene: BoxesScene, edge: int, width: int) -> str:
    move = move_of(scene, edge)
    return shorten(move if len(move) <= width else brief_move_of(scene, edge), width)


def worth_in_words(graph: Graph, worth: int) -> str:
    return (_PUZZLE_WORTH if graph.is_puzzle else _WORTH)[worth]
