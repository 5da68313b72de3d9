"""The board for Hexapawn: pawns on chequered squares."""

from textual.geometry import Region

from angela_tui.controllers.play.scene import RIVAL
from angela_tui.games.grids.board import GridBoard, GridDraft, draw_corners
from angela_tui.games.hexapawn.art import PAWN
from angela_tui.widgets.drawing.canvas import Canvas
from angela_tui.widgets.drawing.sprites import draw_lettered, draw_sprite
from solvers.games.grid import EMPTY, Step


class HexapawnBoard(GridBoard):
    HOW = "click a pawn and a square, or use the arrows"
    LEGEND = "each counter is an arrow, for one move"
    CONTROLS = [("arrows, enter", "Pick up a pawn, then put it down; a click does the same")]

    @property
    def reminder(self) -> str:
        return "Pick a pawn, then a square. It steps straight on, or captures diagonally."

    def title(self, playing: bool) -> str:
        yours = f"marked {self.your_piece.upper()}" if self.is_plain else "blue"
        return f"Your pawns are {yours}" if playing else self.TITLE

    @property
    def held(self) -> int | None:
        """The square of the pawn that has been picked up, if any."""
        return self.draft.held if self.draft.held_in == self.position else None

    def paint_piece(self, canvas: Canvas, area: Region, piece: str, ink: str) -> None:
        (draw_lettered if canvas.plain else draw_sprite)(canvas, area, PAWN, ink, piece.upper())

    def decorate(self, canvas: Canvas, area: Region, square: int, shade: str) -> None:
        game = self.game
        name = game.square_name(square)
        if self.position.squares[square] == EMPTY and self.app.no_color:
            canvas.write(area.x + area.width // 2, area.y + area.height // 2, "·")
        if square % game.width == 0:
            canvas.write(area.x - 2, area.y + area.height // 2, name[1], "muted")
        if name[1] == "1":
            canvas.write(area.x + area.width // 2, area.bottom, name[0], "muted")
        if self.choosing and self.held is not None:
            if square == self.held:
                draw_corners(canvas, area, RIVAL + shade)
            elif Step(self.held, square) in game.moves(self.position):
                draw_corners(canvas, area, "good" + shade)

    def confirm(self) -> None:
        """Enter again on a pawn that is held makes its move, if it has only one."""
        if self.hinted is not None or self.held != self.cursor:
            super().confirm()
            return
        move, *others = (
            each for each in self.game.moves(self.position) if each.source == self.held
        )
        if others:
            self.refuse("That pawn has a choice. Move to a marked square, and press Enter there.")
        else:
            self.touch(move.target)

    def touch(self, square: int) -> None:
        game, (squares, mover) = self.game, self.position
        moves, name = list(game.moves(self.position)), game.square_name(square)
        self.point(square)
        if squares[square] == mover:
            if any(move.source == square for move in moves):
                self.redraft(GridDraft(square, square, self.position), drop_hint=True)
            else:
                self.refuse(f"The pawn on {name} is blocked, and has nothing to capture.")
        elif self.held is None:
            self.refuse(f"You have no pawn on {name}. Pick one of yours first.")
        elif (move := Step(self.held, square)) in moves:
            self.redraft(None)
            self.play(move)
        else:
            self.refuse(
                f"{game.square_name(self.held)} cannot go to {name}: a pawn steps one square "
                "straight ahead if it is empty, or captures one square diagonally ahead."
            )
