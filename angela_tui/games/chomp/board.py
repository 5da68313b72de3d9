"""The board for Chomp: a bar of chocolate, on which a bite is shown before it is taken."""

from functools import partial

from textual.geometry import Region

from angela_tui.controllers.play.scene import RIVAL
from angela_tui.widgets.board import BoardWidget
from angela_tui.widgets.drawing.canvas import Canvas, Response
from angela_tui.widgets.drawing.widget import DIGITS
from solvers.more_games.chomp import Square

_POISON = 0, 0
_COLUMNS = "abcdefg"  # Those that have a key.


class ChompBoard(BoardWidget):
    """Its draft is the square that is pointed at, if any is."""

    TITLE = "Chocolate"
    HOW = "click a square, or type its name"
    LEGEND = "a counter lies on the square that it eats"
    CONTROLS = [("b then 2", "Eat square b2; a click does the same"), *BoardWidget.CONTROLS]

    @property
    def reminder(self) -> str:
        return "Eat a square, with all above it and to its right. The corner, ×, is poison."

    def _is_left(self, square: Square) -> bool:
        column, row = square
        return 0 <= row < len(self.position) and 0 <= column < self.position[row]

    @property
    def _cursor(self) -> Square | None:
        pointed: Square | None = self.scene.draft
        return pointed if self.choosing and pointed and self._is_left(pointed) else None

    def paint(self, canvas: Canvas, area: Region) -> None:
        game = self.scene.graph.game
        across, down = game.start[0], len(game.start)
        tall = max(min(area.height // down, area.width // across // 2 + 1, 7), 1)
        wide = max(min(area.width // across, 2 * tall + 1), 2)
        left, bottom = (area.width - wide * across + 1) // 2, (area.height + tall * down) // 2
        bite, ink = self.highlighted_move
        if bite is None:
            bite, ink = self._cursor, RIVAL
        for row in range(down):
            for column in range(across):
                cell = Region(left + column * wide, bottom - (row + 1) * tall, wide - 1, tall)
                is_bitten = bite is not None and column >= bite[0] and row >= bite[1]
                self._paint_square(canvas, cell, (column, row), ink if is_bitten else "")

    def _paint_square(self, canvas: Canvas, cell: Region, square: Square, lit: str) -> None:
        middle, last = cell.y + (cell.height - 1) // 2, self.last_move
        if not self._is_left(square):
            just_eaten = last and square[0] < last.before[square[1]]
            ink = last.ink if last and just_eaten else "line"
            canvas.write(cell.x, middle, ("··" if just_eaten else "·").center(cell.width), ink)
            return
        colour = "night" if square == _POISON else lit or "cocoa"
        for y in range(cell.y, cell.bottom):
            is_edge = y == cell.bottom - 1 and cell.height > 1
            block = "▀" if is_edge else "▒" if lit and canvas.plain else "█"
            canvas.write(cell.x, y, block * cell.width, colour)
        name = self.scene.graph.game.counter_name(self.position, square)
        if square == _POISON:
            name = "× poison" if cell.width >= 8 else "×"
        ink = f"snow bold on {colour}" if colour != lit else f"{colour} bold reverse"
        canvas.write(cell.x + (cell.width - len(name)) // 2, middle, name[: cell.width], ink)
        hint = self.scene.shown_move
        if square == hint:
            self.offer(canvas, cell, partial(self._eat, square))
        else:
            pointed = None if square == _POISON else square
            self.offer(
                canvas, cell, partial(self._eat, square), partial(self.point_elsewhere, pointed)
            )

    def steer(self, across: int, down: int) -> None:
        if (cursor := self.hinted or self._cursor) is None:
            self.redraft(max(self.scene.graph.game.moves(self.position)))
        elif self._is_left(beside := (cursor[0] + across, cursor[1] - down)) and beside != _POISON:
            self.redraft(beside, drop_hint=True)

    def confirm(self) -> None:
        if bite := self.hinted or self._cursor:
            self._eat(bite)
        else:
            self.steer(0, 0)

    def typing(self, character: str) -> Response | None:
        if character in DIGITS:
            return partial(self._type_row, int(character) - 1)
        if len(character) == 1 and character.lower() in _COLUMNS:
            return partial(self._type_column, _COLUMNS.index(character.lower()))
        return None

    def _type_column(self, column: int) -> None:
        """Point at the top square of a column."""
        rows = [row for row in range(len(self.position)) if self._is_left((column, row))]
        self.redraft((column, rows[-1]) if rows and (column or rows[-1]) else None, drop_hint=True)
        if self._cursor is None:
            self.refuse(f"Column {_COLUMNS[column]} has nothing to eat.")

    def _type_row(self, row: int) -> None:
        if cursor := self._cursor:
            self._eat((cursor[0], row))
        else:
            self.refuse("Type a square's letter first, and then its number.")

    def _eat(self, square: Square) -> None:
        if square == _POISON:
            self.refuse("That is the poison. Eat any other square.")
        elif self._is_left(square):
            self.redraft(None)
            self.play(square)
        else:
            self.refuse("There is no chocolate there.")
