"""Each game as it is played on a table."""

from angela_tui.kit.games.drawn import (
    ChompTabletop,
    FerryTabletop,
    HanoiTabletop,
    JugsTabletop,
    SubtractionTabletop,
)
from angela_tui.kit.games.grid import GridTabletop, HexapawnTabletop, NoughtsTabletop
from angela_tui.kit.games.lift import LiftTabletop
from angela_tui.kit.games.nim import NimTabletop
from angela_tui.kit.games.tabletop import Tabletop
from angela_tui.kit.games.word import WordTabletop
from solvers.exact import Graph
from solvers.games.faults import is_built_in
from solvers.games.grid import GridGame

_TABLETOPS: dict[str, type[Tabletop]] = {
    "nim": NimTabletop,
    "lift": LiftTabletop,
    "hexapawn": HexapawnTabletop,
    "noughts": NoughtsTabletop,
    "backwords": WordTabletop,
    "chomp": ChompTabletop,
    "subtraction": SubtractionTabletop,
    "ferry": FerryTabletop,
    "jugs": JugsTabletop,
    "hanoi": HanoiTabletop,
}


def tabletop_for(graph: Graph) -> Tabletop:
    if is_built_in(graph.game):
        return _TABLETOPS[graph.game.name](graph)
    return (GridTabletop if isinstance(graph.game, GridGame) else Tabletop)(graph)
