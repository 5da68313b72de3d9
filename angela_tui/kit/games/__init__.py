"""Each game as it is played on a table."""

from angela_tui.games.backwords.tabletop import WordTabletop
from angela_tui.games.grids.tabletop import GridTabletop, HexapawnTabletop, NoughtsTabletop
from angela_tui.games.lift.tabletop import LiftTabletop
from angela_tui.games.nim.tabletop import NimTabletop
from angela_tui.games.pictured.tabletop import (
    ChompTabletop,
    FerryTabletop,
    HanoiTabletop,
    JugsTabletop,
    SubtractionTabletop,
)
from angela_tui.kit.tabletop import Tabletop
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
