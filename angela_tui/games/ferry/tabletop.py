"""The board and pieces of the wolf, goat and cabbage, for its printed kit."""

from collections.abc import Sequence

from angela_tui.kit.paper import Area, Paper
from angela_tui.kit.tabletop import Piece, Tabletop, card, token
from solvers.more_games.ferry import Ferry

_FILLS = {"farmer": "hue6", "wolf": "hue4", "goat": "hue1", "cabbage": "hue3"}


class FerryTabletop(Tabletop):
    game: Ferry

    def set_up(self) -> str:
        return "Put the farmer, the wolf, the goat and the cabbage on the near bank."

    def reading(self) -> str:
        return (
            "A box is named by initials: those on the near bank, then ~ for the river, then those "
            "on the far bank. Beside each counter is who crosses with the farmer, and after the "
            "arrow is the box that this leads to."
        )

    def places(self) -> Sequence[Sequence[str]]:
        return [["Far bank"], ["~ ~ ~  The river  ~ ~ ~"], ["Near bank"]]

    def pieces(self) -> Sequence[Piece]:
        return [Piece(card(name, fill), 1, 34, 20) for name, fill in _FILLS.items()]

    def picture(self, paper: Paper, area: Area, position: str) -> None:
        area = area.holding(4, 3.2, most=9)
        paper.block(area.cell(0, 1.2, 1, 3.2)._replace(height=area.height / 4), "hue2", None)
        for column, (name, fill) in enumerate(_FILLS.items()):
            who = name[0].upper()
            token(who, fill)(paper, area.cell(column, 2.2 if who in position else 0, 4, 3.2))
