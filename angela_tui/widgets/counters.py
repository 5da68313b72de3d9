"""How one counter looks, wherever it is drawn."""

from angela_tui.glyphs import GONE, counter_shape
from angela_tui.theme import counter_ink
from angela_tui.widgets.canvas import Span
from angela_tui.widgets.scene import Scene

XRAY: dict[int, Span] = {1: ("✓", "good"), 0: ("=", "muted"), -1: ("✗", "bad")}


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


def with_count(scene: Scene, edge: int) -> Span:
    """Under a rule that keeps many of a kind, four cells wide."""
    shape, ink = counter(scene, edge)
    count = int(scene.machine.counters[edge])
    return (shape if scene.machine.rule.last_only else f"{shape}{brief(count)}".ljust(4)), ink


def brief(count: int) -> str:
    """At most three cells."""
    if count < 1000:
        return str(count or "")
    for unit, size in (("k", 10**3), ("M", 10**6), ("G", 10**9)):
        if count < 100 * size:
            return f"{count // size}{unit}" if count >= size else f".{10 * count // size}{unit}"
    return "+++"
