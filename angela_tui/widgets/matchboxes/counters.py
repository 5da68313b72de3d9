"""How one counter looks and what is said of it, wherever it is drawn."""

from angela_tui.controllers.machine.scene import Scene
from angela_tui.glyphs import GONE, Span, counter_shape
from angela_tui.theme import counter_ink
from angela_tui.widgets.drawing.canvas import shorten
from solvers.english import percent
from solvers.exact import Graph

XRAY: dict[int, Span] = {1: ("✓", "good"), 0: ("=", "muted"), -1: ("✗", "bad")}
_WORTH = {1: "wins", 0: "draws", -1: "loses"}
_PUZZLE_WORTH = {1: "shortest", 0: "longer", -1: "hopeless"}


def counter(scene: Scene, edge: int, xray: bool = True) -> Span:
    machine, kind = scene.machine, scene.graph.kind(edge)
    if not machine.counters[edge]:
        if machine.gone_at[edge] <= scene.since:
            return GONE, "muted"
        return counter_shape(kind) if scene.leaving else GONE, "bad bold reverse"
    shape, ink = counter_shape(kind), counter_ink(kind)
    if xray and scene.xray:
        shape, ink = XRAY[int(scene.graph.worth[edge])]
    return shape, f"{ink} bold reverse" if edge in scene.drawn else ink


def large_ink(scene: Scene, edge: int) -> str:
    """For its picture, which stays as a shadow once it has gone."""
    if scene.machine.counters[edge]:
        return counter_ink(scene.graph.kind(edge))
    return "bad" if scene.leaving and scene.machine.gone_at[edge] > scene.since else "square"


def with_count(scene: Scene, edge: int) -> Span:
    """Under a rule that keeps many of a kind, four cells wide."""
    shape, ink = counter(scene, edge)
    count = int(scene.machine.counters[edge])
    return (f"{shape}{brief(count)}".ljust(4) if scene.machine.rule.shows_counts else shape), ink


def brief(count: int) -> str:
    """At most three cells."""
    if count < 1000:
        return str(count or "")
    for unit, size in (("k", 10**3), ("M", 10**6), ("G", 10**9)):
        if count < 100 * size:
            return f"{count // size}{unit}" if count >= size else f".{10 * count // size}{unit}"
    return "+++"


def box_title(scene: Scene, node: int) -> tuple[str, str]:
    likeness = scene.graph.game.likeness(scene.as_on_table(node))
    return f"Box {scene.graph.box_name(node)}", f"table {likeness}" if likeness else ""


def move_of(scene: Scene, edge: int) -> str:
    position = scene.as_on_table(int(scene.graph.source[edge]))
    return scene.graph.game.describe(position, scene.graph.move_of(position, edge))


def brief_move_of(scene: Scene, edge: int) -> str:
    graph = scene.graph
    position = scene.as_on_table(int(graph.source[edge]))
    return graph.game.describe_counter(position, graph.move_of(position, edge))


def fate_of(scene: Scene, edge: int, width: int) -> str:
    """Its chance, or when it went, in the fullest words that fit."""
    machine = scene.machine
    if not (count := int(machine.counters[edge])):
        went = int(machine.gone_at[edge])
        when = f"{'try' if scene.graph.is_puzzle else 'game'} {went:,}"
        if went > scene.since and scene.opened is None:
            wordings = ["just gone", "gone"]
        else:
            wordings = [f"gone in {when}", f"gone: {when}", when]
        return next((words for words in wordings if len(words) <= width), wordings[-1])
    chance = percent(count / int(machine.totals[scene.graph.source[edge]]))
    return f"×{brief(count)} {chance:>4}" if machine.rule.shows_counts else chance


def fitted_move_of(scene: Scene, edge: int, width: int) -> str:
    move = move_of(scene, edge)
    return shorten(move if len(move) <= width else brief_move_of(scene, edge), width)


def worth_in_words(graph: Graph, worth: int) -> str:
    return (_PUZZLE_WORTH if graph.is_puzzle else _WORTH)[worth]
