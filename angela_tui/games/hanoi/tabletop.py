"""The board and pieces of the Towers of Hanoi, for its printed kit."""

from collections.abc import Sequence

from angela_tui.kit.tabletop import AFTER_THE_ARROW, Piece, Tabletop, card
from solvers.more_games.hanoi import Hanoi


class HanoiTabletop(Tabletop):
    PICTURE_SHARE = 0.42
    game: Hanoi

    def set_up(self) -> str:
        return "Stack the discs at A, with the largest at the bottom and the smallest on top."

    def reading(self) -> str:
        return f"A box is named by the peg of each disc, smallest first. {AFTER_THE_ARROW}"

    def places(self) -> Sequence[Sequence[str]]:
        return [["Peg A", "Peg B", "Peg C"]]

    def pieces(self) -> Sequence[Piece]:
        sizes = range(len(self.game.start))
        return [Piece(card(str(size + 1), f"hue{size}"), 1, 18 + 6 * size, 14) for size in sizes]
