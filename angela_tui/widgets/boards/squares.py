"""Boards of squares: Hexapawn, and noughts and crosses."""

from functools import partial
from typing import ClassVar

from textual.geometry import Region

from angela_tui.widgets.boards.board import Board
from angela_tui.widgets.canvas import Canvas, Response
from angela_tui.widgets.drawing import DIGITS
from angela_tui.widgets.figures import CROSS, NOUGHT, PAWN
from angela_tui.widgets.scene import HER, RIVAL
from angela_tui.widgets.sprites import draw_lettered, draw_sprite
from solvers.games.grid import EMPTY, GridGame, Step
from solvers.games.noughts import Noughts


class SquaresBoard(Board):
    TITLE = "Board"
    RULED: ClassVar[bool] = False
    """Lines between the squares, in place of shading."""

    _cursor: int | None = None

    @property
    def game(self) -> GridGame:
        assert isinstance(self.scene.graph.game, GridGame)
        return self.scene.graph.game

    @property
    def cursor(self) -> int:
        if self._cursor is not None:
            return self._cursor
        moves = list(self.game.moves(self.position)) or [Step(None, 0)]
        source, target = moves[len(moves) // 2]
        return target if source is None else source

    def title(self, playing: bool) -> str:
        return (
            f"You are {self.game.pieces[self.scene.she_opens].upper()}" if playing else self.TITLE
        )

    def touch(self, square: int) -> None:
        raise NotImplementedError

    def paint_piece(self, canvas: Canvas, area: Region, piece: str, ink: str) -> None:
        raise NotImplementedError

    def decorate(self, canvas: Canvas, area: Region, square: int, shade: str) -> None:
        raise NotImplementedError

    def paint(self, canvas: Canvas, area: Region) -> None:
        game = self.game
        rule = int(self.RULED)
        down, across = (
            (area.height - 1 + 2 * rule) // game.height,
            (area.width - 3 + 3 * rule) // game.width,
        )
        tall = max(min(down - rule, (across - rule) // 2), 1)
        wide = max(min(across - rule, 2 * tall + 1), 1)
        size = (wide + rule) * game.width - rule, (tall + rule) * game.height - rule
        left, top = (area.width - size[0] + 1) // 2, (area.height - size[1]) // 2
        if self.RULED:
            _rule(canvas, Region(left, top, *size), wide + 1, tall + 1)
        lit, lit_ink = self.lit
        for square, piece in enumerate(self.position.squares):
            row, column = divmod(square, game.width)
            cell = Region(left + column * (wide + rule), top + row * (tall + rule), wide, tall)
            shade = "" if self.RULED or (row + column) % 2 else " on square"
            for y in range(cell.y, cell.bottom):
                canvas.write(cell.x, y, " " * wide, "text" + shade)
            arriving = lit is not None and square == lit.target
            if piece != EMPTY or arriving:
                piece = self.position.mover if arriving else piece
                ink = "muted" if arriving else self.ink_of(piece, square)
                inner = cell.shrink((1, 2, 1, 2) if tall >= 7 else (0, 1, 0, 1))
                self.paint_piece(canvas, inner, piece, ink + shade)
            if lit is not None and square in lit:
                _corners(canvas, cell, lit_ink + shade)
            elif self.made and square in self.made.move:
                _corners(canvas, cell, "muted" + shade)
            self.decorate(canvas, cell, square, shade)
            if self.choosing and square == self.cursor:
                _corners(canvas, cell, f"{RIVAL} bold{shade}", heavy=True)
            self.offer(canvas, cell, partial(self.touch, square), partial(self._point, square))

    def ink_of(self, piece: str, square: int) -> str:
        scene = self.scene
        if scene.opened is not None:
            return HER if piece == self.position.mover else RIVAL
        return HER if (piece == self.game.pieces[0]) == scene.she_opens else RIVAL

    def steer(self, across: int, down: int) -> None:
        row, column = divmod(self.cursor, self.game.width)
        row, column = (row + down) % self.game.height, (column + across) % self.game.width
        self._point(row * self.game.width + column)

    def confirm(self) -> None:
        self.touch(self.cursor)

    def _point(self, square: int) -> None:
        self._cursor = square


class HexapawnBoard(SquaresBoard):
    HOW = "a pawn, then its square"
    LEGEND = "counters lie where moves end: ●W takes W"
    CONTROLS = [("arrows, enter", "Pick up a pawn, then put it down; a click does the same")]

    _held: tuple[object, int] | None = None

    @property
    def held(self) -> int | None:
        """A pawn that was picked up in another position is forgotten."""
        return self._held[1] if self._held and self._held[0] == self.position else None

    def paint_piece(self, canvas: Canvas, area: Region, piece: str, ink: str) -> None:
        draw_lettered(canvas, area, PAWN, ink, piece.upper())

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
                _corners(canvas, area, RIVAL + shade)
            elif Step(self.held, square) in game.moves(self.position):
                _corners(canvas, area, "good" + shade)

    def touch(self, square: int) -> None:
        game, (squares, mover) = self.game, self.position
        moves, name = list(game.moves(self.position)), game.square_name(square)
        self._cursor = square
        if squares[square] == mover:
            if targets := [move.target for move in moves if move.source == square]:
                self._held, self._cursor = (self.position, square), targets[0]
            else:
                self.refuse(f"The pawn on {name} is blocked, and has nothing to capture.")
        elif self.held is None:
            self.refuse(f"You have no pawn on {name}. Pick up one marked {mover.upper()}.")
        elif (move := Step(self.held, square)) in moves:
            self._held = self._cursor = None
            self.play(move)
        else:
            self.refuse(
                f"{game.square_name(self.held)} cannot go to {name}: a pawn steps one square "
                "straight ahead if it is empty, or captures one square diagonally ahead."
            )


class NoughtsBoard(SquaresBoard):
    HOW = "arrows and Enter, or 1 to 9"
    LEGEND = "a counter lies on the square that it marks"
    RULED = True
    CONTROLS = [*Board.CONTROLS, ("1-9", "Mark a square, counted from the top left")]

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
            self._cursor = square
            self.play(Step(None, square))
        else:
            place = self.game.describe(self.position, Step(None, square))
            self.refuse(f"The {place} square is taken. Choose an empty one.")


def _rule(canvas: Canvas, area: Region, across: int, down: int) -> None:
    for y in range(area.height):
        plain, crossing = "─┼" if y % down == down - 1 else " │"
        line = ((across - 1) * plain + crossing) * (area.width // across + 1)
        canvas.write(area.x, area.y + y, line[: area.width], "line")


def _corners(canvas: Canvas, area: Region, ink: str, heavy: bool = False) -> None:
    glyphs = "[][]" if area.height == 1 else "┏┓┗┛" if heavy else "╭╮╰╯"
    places = [(x, y) for y in (area.y, area.bottom - 1) for x in (area.x, area.right - 1)]
    for (x, y), glyph in zip(places, glyphs, strict=True):
        canvas.write(x, y, glyph, ink)
