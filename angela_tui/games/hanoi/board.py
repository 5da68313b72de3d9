"""The board for the Towers of Hanoi: a disc is lifted off one peg, and put down on another."""

from functools import partial
from typing import NamedTuple

from textual.geometry import Region

from angela_tui.controllers.play.scene import RIVAL
from angela_tui.widgets.board import BoardWidget
from angela_tui.widgets.drawing.canvas import Canvas, Response
from angela_tui.widgets.theme import counter_ink
from solvers.more_games.hanoi import PEGS


class _Draft(NamedTuple):
    cursor: str = PEGS[0]
    lifted_from: str = ""
    lifted_in: str = ""
    """A disc counts as lifted only in this position."""


class HanoiBoard(BoardWidget):
    TITLE = "Pegs"
    HOW = "click one peg and then another, or type their letters"
    LEGEND = "each peg's discs, from the bottom up"
    CONTROLS = [
        ("a then c", "Move the top disc from peg A to peg C; two clicks do the same"),
        ("arrows, enter", "Choose a peg, and lift a disc off it or put one down"),
    ]

    @property
    def _draft(self) -> _Draft:
        return self.scene.draft or _Draft()

    @property
    def _lifted_from(self) -> str:
        _, peg, position = self._draft
        return peg if self.choosing and position == self.position else ""

    @property
    def how(self) -> str:
        return "now choose the peg to put it on" if self._lifted_from else self.HOW

    def paint(self, canvas: Canvas, area: Region) -> None:
        discs, wide = len(self.position), area.width // len(PEGS)
        thick = max(min((area.height - 3) // (discs + 2), wide // 8), 1)
        base = min((area.height + (discs + 2) * thick) // 2, area.height - 2)
        move, ink = self.highlighted_move
        source, above = move or (self._lifted_from, self._draft.cursor)
        columns = {
            peg: Region(area.width % 3 // 2 + index * wide, 0, wide, base)
            for index, peg in enumerate(PEGS)
        }
        for peg, column in columns.items():
            stack = [size for size in reversed(range(discs)) if self.position[size] == peg]
            middle = column.x + wide // 2
            for y in range(base - (discs + 1) * thick + thick // 2, base):
                canvas.write(middle, y, "┃", "wood")
            canvas.write(column.x + 1, base, "▀" * (wide - 1 - wide % 2), "wood")
            if peg == source:
                self._paint_disc(canvas, columns[above], stack.pop(), discs + 1, thick)
            for level, size in enumerate(stack):
                self._paint_disc(canvas, column, size, level, thick)
            is_chosen = peg == above and (self.choosing or move)
            look = f"{ink if move else RIVAL} bold reverse" if is_chosen else "text bold"
            canvas.write(middle - 1, base + 1, f" {peg} ", look)
            self._offer_peg(canvas, column.grow((0, 0, 2, 0)), peg)

    def _paint_disc(
        self, canvas: Canvas, column: Region, size: int, level: int, thick: int
    ) -> None:
        discs = len(self.position)
        reach = max((column.width - 2) // 2 * (size + 1) // discs, 1)
        top, x = column.bottom - (level + 1) * thick, column.x + column.width // 2 - reach
        ink = counter_ink(size)
        for y in range(top, top + thick):
            canvas.write(x, y, ("▄" if y == top and thick > 1 else "█") * (2 * reach + 1), ink)
        canvas.write(x + reach, top + thick - 1, str(size + 1), f"{ink} bold reverse")

    def _offer_peg(self, canvas: Canvas, area: Region, peg: str) -> None:
        if (hint := self.scene.shown_move) and peg == hint[1]:
            self.offer(canvas, area, partial(self._make, hint))
        else:
            point = partial(self.point_elsewhere, self._draft._replace(cursor=peg))
            self.offer(canvas, area, partial(self._touch, peg), point)

    def steer(self, across: int, down: int) -> None:
        peg = PEGS[(PEGS.index(self._draft.cursor) + across) % len(PEGS)]
        self.redraft(self._draft._replace(cursor=peg), drop_hint=True)

    def confirm(self) -> None:
        if self.hinted:
            self._make(self.hinted)
        else:
            self._touch(self._draft.cursor)

    def typing(self, character: str) -> Response | None:
        return partial(self._touch, character.upper()) if character.upper() in [*PEGS] else None

    def _touch(self, peg: str) -> None:
        """Lift the top disc off a peg, or put down the one that is lifted."""
        source = self._lifted_from
        if source == peg:
            self.redraft(_Draft(peg))
        elif not source and peg in self.position:
            self.redraft(_Draft(peg, peg, self.position), drop_hint=True)
        elif not source:
            self.refuse(f"Peg {peg} is empty. First choose a peg to lift a disc from.")
        elif source + peg in self.scene.graph.game.moves(self.position):
            self._make(source + peg)
        else:
            self.refuse(f"The disc on {peg} is smaller, so this one may not lie on it.")

    def _make(self, move: str) -> None:
        self.redraft(_Draft(move[1]))
        self.play(move)
