"""The board for noughts and crosses: a ruled grid."""

from functools import partial

from textual.geometry import Region

from angela_tui.games.grids.board import GridBoard
from angela_tui.games.noughts.art import CROSS, NOUGHT
from angela_tui.widgets.board import BoardWidget
from angela_tui.widgets.drawing.canvas import Canvas, Response
from angela_tui.widgets.drawing.sprites import draw_sprite
from angela_tui.widgets.drawing.widget import DIGITS
from solvers.games.grid import EMPTY, Step
from solvers.games.noughts import Noughts


class NoughtsBoard(GridBoard):
    HOW = "click a square, or type its number"
    LEGEND = "a counter for each different square to mark"
    RULED = True
    CONTROLS = [*BoardWidget.CONTROLS, ("1-9", "Mark a square, counted from the top left")]

    @property
    def reminder(self) -> str:
        return "Mark an empty square: click it, or type its number."

    def ink_of(self, piece: str, square: int) -> str:
        assert isinstance(self.game, Noughts)
        line = self.game.line(self.position)
        return "line" if line and square not in line else super().ink_of(piece, square)

    def paint_piece(self, canvas: Canvas, area: Region, piece: str, ink: str) -> None:
        draw_sprite(canvas, area, CROSS if piece == "x" else NOUGHT, ink, piece.upper())

    def decorate(self, canvas: Canvas, area: Region, square: int, shade: str) -> None:
        if self.choosing and self.position.squares[square] == EMPTY:
            x, y = area.center
            canvas.write(int(x), int(y), str(square + 1), "muted" + shade)

    def typing(self, character: str) -> Response | None:
        return partial(self.touch, int(character) - 1) if character in DIGITS - {"0"} else None

    def touch(self, square: int) -> None:
        if self.position.squares[square] == EMPTY:
            self.point(square)
            self.play(Step(None, square))
        else:
            place = self.game.describe(self.position, Step(None, square))
            self.refuse(f"The {place} square is taken. Choose an empty one.")
