"""The board and letter cards of Backwords, for its printed kit."""

from collections.abc import Sequence

from angela_tui.kit.paper import BLACK, Area, Paper
from angela_tui.kit.tabletop import Piece, Tabletop, card
from solvers.backwords import Ranks
from solvers.games.backwords import Backwords


class BackwordsTabletop(Tabletop):
    PICTURE_SHARE = 0.3
    game: Backwords

    def set_up(self) -> str:
        return f"Lay the cards on the board, from the left, to read {self.game.word}."

    def reading(self) -> str:
        return (
            'A box is named by its word. "Flip 3" means put the first 3 cards in the opposite '
            "order. After the arrow is the word that this makes."
        )

    def places(self) -> Sequence[Sequence[str]]:
        return [[str(place + 1) for place in range(len(self.game.start))]]

    def pieces(self) -> Sequence[Piece]:
        symbols = self.game.word.symbols
        return [
            Piece(card(str(symbols[rank]), f"hue{rank}"), 1, 20, 28) for rank in self.game.start
        ]

    def picture(self, paper: Paper, area: Area, position: Ranks) -> None:
        area, most = area.holding(len(position), len(position), most=7), max(position) + 1
        for place, rank in enumerate(position):
            bar, name = area.cell(place, 0, len(position), 1).above(0.75 * area.height)
            paper.block(bar.above(bar.height * (1 - (rank + 1) / most))[1], f"hue{rank}", BLACK)
            paper.centred(name, str(self.game.word.symbols[rank]), 14, bold=True)
