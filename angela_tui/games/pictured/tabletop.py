"""The boards and pieces of the games that draw their own pictures."""

from collections.abc import Sequence

from angela_tui.kit.paper import Area, Paper
from angela_tui.kit.tabletop import DISC, Piece, Tabletop, card, token
from solvers.english import counted
from solvers.more_games.chomp import Chomp
from solvers.more_games.ferry import Ferry
from solvers.more_games.hanoi import Hanoi
from solvers.more_games.jugs import Jugs
from solvers.more_games.subtraction import Subtraction

_ARROW = "Beside each counter is its move, and after the arrow is the box that it leads to."


class ChompTabletop(Tabletop):
    game: Chomp

    def set_up(self) -> str:
        return "Put the poison on square a1 of the board, and chocolate on every other square."

    def reading(self) -> str:
        return f"A box is named by the length of each row, from the bottom up. {_ARROW}"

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


class SubtractionTabletop(Tabletop):
    game: Subtraction

    def set_up(self) -> str:
        return f"Lay {counted(self.game.start, 'coin')} on the board."

    def reading(self) -> str:
        return f"A box is named by the coins that are left. {_ARROW}"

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
        names = {"farmer": "hue6", "wolf": "hue4", "goat": "hue1", "cabbage": "hue3"}
        return [Piece(card(name, fill), 1, 34, 20) for name, fill in names.items()]

    def picture(self, paper: Paper, area: Area, position: str) -> None:
        area = area.holding(4, 3.2, most=9)
        paper.block(area.cell(0, 1.2, 1, 3.2)._replace(height=area.height / 4), "hue2", None)
        for column, (who, fill) in enumerate(
            zip("FWGC", ("hue6", "hue4", "hue1", "hue3"), strict=True)
        ):
            token(who, fill)(paper, area.cell(column, 2.2 * (who in position), 4, 3.2))


class JugsTabletop(Tabletop):
    game: Jugs

    def set_up(self) -> str:
        return (
            "Each drop is one litre. Start with them all in the river. To fill a jug, take drops "
            "from the river until it is full; to empty it, put them back. A into B "
            "means pour from jug A into jug B."
        )

    def reading(self) -> str:
        return f"A box is named by the litres in each jug, starting with A. {_ARROW}"

    def places(self) -> Sequence[Sequence[str]]:
        jugs = zip("ABCD", self.game.sizes, strict=False)
        return [[f"Jug {letter} holds {size}" for letter, size in jugs], ["The river"]]

    def pieces(self) -> Sequence[Piece]:
        return [Piece(token("1", "hue2"), sum(self.game.sizes), 15, 15)]


class HanoiTabletop(Tabletop):
    PICTURE_SHARE = 0.42
    game: Hanoi

    def set_up(self) -> str:
        return "Stack the discs at A, with the largest at the bottom and the smallest on top."

    def reading(self) -> str:
        return f"A box is named by the peg of each disc, smallest first. {_ARROW}"

    def places(self) -> Sequence[Sequence[str]]:
        return [["Peg A", "Peg B", "Peg C"]]

    def pieces(self) -> Sequence[Piece]:
        sizes = range(len(self.game.start))
        return [Piece(card(str(size + 1), f"hue{size}"), 1, 18 + 6 * size, 14) for size in sizes]
