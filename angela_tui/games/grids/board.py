"""What boards of squares share: their cells, their cursor and the marks of a move."""

from functools import partial
from typing import ClassVar, NamedTuple

from textual.geometry import Region

from angela_tui.controllers.play.scene import HER, RIVAL
from angela_tui.widgets.board import BoardWidget
from angela_tui.widgets.drawing.canvas import Canvas
from solvers.games.grid import EMPTY, GridGame, Step


class GridDraft(NamedTuple):
    cursor: int | None = None
    held: int | None = None
    """A piece that has been picked up, which counts only in the position `held_in`."""
    held_in: object = None


class GridBoard(BoardWidget):
    RULED: ClassVar[bool] = False
    """Lines between the squares, in place of shading."""

    @property
    def draft(self) -> GridDraft:
        return self.scene.draft or GridDraft()

    @property
    def game(self) -> GridGame:
        assert isinstance(self.scene.graph.game, GridGame)
        return self.scene.graph.game

    @property
    def cursor(self) -> int:
        if self.draft.cursor is not None:
            return self.draft.cursor
        moves = list(self.game.moves(self.position)) or [Step(None, 0)]
        source, target = moves[len(moves) // 2]
        return target if source is None else source

    def title(self, playing: bool) -> str:
        return f"You are {self.your_piece.upper()}" if playing else self.TITLE

    @property
    def your_piece(self) -> str:
        return self.game.pieces.replace(self._her_piece, "")

    @property
    def _her_piece(self) -> str:
        opener: str = self.scene.origin.mover
        return opener if self.scene.she_opens else self.game.pieces.replace(opener, "")

    def touch(self, square: int) -> None:
        """Respond to a click or Enter on a square."""
        raise NotImplementedError

    def paint_piece(self, canvas: Canvas, area: Region, piece: str, ink: str) -> None:
        raise NotImplementedError

    def decorate(self, canvas: Canvas, area: Region, square: int, shade: str) -> None:
        """Draw anything else that belongs to a square, such as its name."""
        raise NotImplementedError

    def paint(self, canvas: Canvas, area: Region) -> None:
        game = self.game
        rule = int(self.RULED)
        down = (area.height - 1 + 2 * rule) // game.height
        across = (area.width - 3 + 3 * rule) // game.width
        tall = max(min(down - rule, (across - rule) // 2), 1)
        wide = max(min(across - rule, 2 * tall + 1), 1)
        size = (wide + rule) * game.width - rule, (tall + rule) * game.height - rule
        left, top = (area.width - size[0] + 1) // 2, (area.height - size[1]) // 2
        if self.RULED:
            _draw_grid_lines(canvas, Region(left, top, *size), wide + 1, tall + 1)
        highlighted, highlight_ink = self.highlighted_move
        for square, piece in enumerate(self.position.squares):
            row, column = divmod(square, game.width)
            cell = Region(left + column * (wide + rule), top + row * (tall + rule), wide, tall)
            shade = "" if self.RULED or (row + column) % 2 else " on square"
            canvas.fill(cell, "text" + shade)
            arriving = highlighted is not None and square == highlighted.target
            if piece != EMPTY or arriving:
                piece = self.position.mover if arriving else piece
                ink = self._arriving_ink if arriving else self.ink_of(piece, square)
                inner = cell.shrink((1, 2, 1, 2) if tall >= 7 else (0, 1, 0, 1))
                self.paint_piece(canvas, inner, piece, ink + shade)
            if highlighted is not None and square in highlighted:
                draw_corners(canvas, cell, highlight_ink + shade)
            elif self.last_move and square in self.last_move.move:
                draw_corners(canvas, cell, "muted" + shade)
            self.decorate(canvas, cell, square, shade)
            if self.choosing and highlighted is None and square == self.cursor:
                draw_corners(canvas, cell, f"{RIVAL} bold{shade}", heavy=True)
            if (hint := self.scene.shown_move) is not None and square == hint.target:
                self.offer(canvas, cell, partial(self._play_hint, hint))
            else:
                self.offer(canvas, cell, partial(self.touch, square), partial(self._hover, square))

    @property
    def _arriving_ink(self) -> str:
        recalled = self.scene.recalled
        return recalled.ink if recalled else self.scene.shown_ink or "muted"

    def ink_of(self, piece: str, square: int) -> str:
        scene = self.scene
        if scene.looking.box is not None:
            return HER if piece == self.position.mover else RIVAL
        return HER if piece == self._her_piece else RIVAL

    def steer(self, across: int, down: int) -> None:
        row, column = divmod(self.cursor, self.game.width)
        row, column = (row + down) % self.game.height, (column + across) % self.game.width
        self.redraft(self.draft._replace(cursor=row * self.game.width + column), drop_hint=True)

    def confirm(self) -> None:
        if self.hinted is None:
            self.touch(self.cursor)
        else:
            self._play_hint(self.hinted)

    def _play_hint(self, move: Step) -> None:
        self.redraft(None)
        self.play(move)

    def _hover(self, square: int) -> None:
        self.point_elsewhere(self.draft._replace(cursor=square))

    def point(self, square: int) -> None:
        self.redraft(self.draft._replace(cursor=square))


def _draw_grid_lines(canvas: Canvas, area: Region, across: int, down: int) -> None:
    for y in range(area.height):
        plain, crossing = "─┼" if y % down == down - 1 else " │"
        line = ((across - 1) * plain + crossing) * (area.width // across + 1)
        canvas.write(area.x, area.y + y, line[: area.width], "line")


def draw_corners(canvas: Canvas, area: Region, ink: str, heavy: bool = False) -> None:
    glyphs = "[][]" if area.height == 1 else "┏┓┗┛" if heavy else "╭╮╰╯"
    places = [(x, y) for y in (area.y, area.bottom - 1) for x in (area.x, area.right - 1)]
    for (x, y), glyph in zip(places, glyphs, strict=True):
        canvas.write(x, y, glyph, ink)
