"""The pieces of Hexapawn, for its printed kit."""

from angela_tui.games.grids.tabletop import GridTabletop
from angela_tui.kit.paper import WHITE, Area, Paper
from angela_tui.kit.tabletop import DISC


class HexapawnTabletop(GridTabletop):
    def set_up(self) -> str:
        return "Put the white pawns on the bottom row of the board, and the black on the top row."

    def piece(self, paper: Paper, area: Area, piece: str) -> None:
        paper.shape(area, DISC, WHITE if piece == "w" else 40)
