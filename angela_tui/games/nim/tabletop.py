"""The board and paper matches of Nim, for its printed kit."""

from collections.abc import Sequence
from math import ceil

from angela_tui.kit.paper import BLACK, Area, Paper
from angela_tui.kit.tabletop import DISC, Piece, Tabletop
from solvers.english import counted, listed
from solvers.games.nim import PILE_NAMES, Nim, Piles

_MOST_IN_A_ROW = 12


class NimTabletop(Tabletop):
    PICTURE_SHARE = 0.26
    game: Nim

    @property
    def _is_one_pile(self) -> bool:
        return len(self.game.start) == 1

    def rules(self) -> str:
        if self._is_one_pile:
            return self.game.instructions
        return f"{self.game.instructions} You must take at least one."

    def set_up(self) -> str:
        if self._is_one_pile:
            return f"Lay {counted(self.game.start[0], 'match')} on the board."
        piles = (
            f"{size} in {name}" for name, size in zip(PILE_NAMES, self.game.start, strict=False)
        )
        return f"Lay the matches on the board in piles: {listed(piles)}."

    def reading(self) -> str:
        if self._is_one_pile:
            return (
                "A box is named by the matches that are left. A counter is named by the number "
                "that it leaves, and beside it is its move."
            )
        return (
            "A box is named by its piles, smallest first, and a counter by the piles that it "
            'leaves. "Take 1 of 3" means take 1 match from a pile of 3.'
        )

    def places(self) -> Sequence[Sequence[str]]:
        names = [f"Pile {name}" for name in PILE_NAMES[: len(self.game.start)]]
        if self._is_one_pile:
            return [["The pile"]]
        across = 1 if len(names) <= 3 else 2
        return [names[first : first + across] for first in range(0, len(names), across)]

    def pieces(self) -> Sequence[Piece]:
        return [Piece(_match, sum(self.game.start), 11, 36)]

    def picture(self, paper: Paper, area: Area, position: Piles) -> None:
        across = min(max(self.game.start), _MOST_IN_A_ROW)
        rows = ceil(max(self.game.start) / across)
        down = rows * len(position)
        area = area.holding(max(across, 2), 2.6 * down, most=7)
        for pile, size in enumerate(position):
            for match in range(size):
                row, column = divmod(match, across)
                cell = area.cell(column, pile * rows + row, max(across, 2), down)
                _match(paper, cell.inset(cell.width / 6))
            ground = area.cell(0, pile, 1, len(position))
            paper.pen(area.width / 150, 170)
            paper.line(ground.x, ground.bottom, ground.x + ground.width, ground.bottom)


def _match(paper: Paper, area: Area) -> None:
    thick = min(area.width * 0.4, area.height / 8)
    x = area.middle[0]
    paper.pen(thick / 10, BLACK, "wood")
    paper.rect(x - thick / 2, area.y + thick, thick, area.height - thick, style="DF")
    paper.shape(Area(x - 0.85 * thick, area.y, 1.7 * thick, 2.2 * thick), DISC, "hue0")
