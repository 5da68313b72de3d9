"""The board and pieces of Chomp, for its printed kit."""

from collections.abc import Sequence

from angela_tui.kit.paper import Area, Paper
from angela_tui.kit.tabletop import AFTER_THE_ARROW, Piece, Tabletop, card
from solvers.more_games.chomp import Chomp


class ChompTabletop(Tabletop):
    game: Chomp

    def set_up(self) -> str:
        return "Put the poison on square a1 of the board, and chocolate on every other square."

    def reading(self) -> str:
        return f"A box is named by the length of each row, from the bottom up. {AFTER_THE_ARROW}"

    def places(self) -> Sequence[Sequence[str]]:
        columns, rows = "abcdefghi"[: self.game.start[0]], range(len(self.game.start), 0, -1)
        return [[f"{column}{row}" for column in columns] for row in rows]

    def pieces(self) -> Sequence[Piece]:
        return [Piece(card("poison", "hue3")), Piece(card("", "wood"), sum(self.game.start) - 1)]

    def picture(self, paper: Paper, area: Area, position: tuple[int, ...]) -> None:
        across, down = self.game.start[0], len(position)
        area = area.holding(across, down, most=9)
        for row, length in enumerate(position):
            for column in range(across):
                cell = area.cell(column, down - 1 - row, across, down)
                if column >= length:
                    paper.block(cell, outline=220)
        for row, length in enumerate(position):
            for column in range(length):
                draw = card("", "wood") if row or column else card("×", "hue3")
                draw(paper, area.cell(column, down - 1 - row, across, down))
