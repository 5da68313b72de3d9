"""The board and pieces of the subtraction game, for its printed kit."""

from collections.abc import Sequence

from angela_tui.kit.paper import Area, Paper
from angela_tui.kit.tabletop import AFTER_THE_ARROW, DISC, Piece, Tabletop, token
from solvers.english import counted
from solvers.more_games.subtraction import Subtraction


class SubtractionTabletop(Tabletop):
    game: Subtraction

    def set_up(self) -> str:
        return f"Lay {counted(self.game.start, 'coin')} on the board."

    def reading(self) -> str:
        return f"A box is named by the coins that are left. {AFTER_THE_ARROW}"

    def places(self) -> Sequence[Sequence[str]]:
        return [["The pile"]]

    def pieces(self) -> Sequence[Piece]:
        return [Piece(token("", "hue1"), self.game.start, 15, 15)]

    def picture(self, paper: Paper, area: Area, position: int) -> None:
        across = 5 if self.game.start <= 40 else 10
        down = -(-self.game.start // across)
        area = area.holding(across, down, most=7)
        for coin in range(position):
            cell = area.cell(coin % across, coin // across, across, down)
            paper.shape(cell.inset(cell.width / 12), DISC, "hue1")
