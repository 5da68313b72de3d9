"""A board for any game at all: its position in words, and its moves in a list."""

from functools import partial
from typing import Any

from textual.geometry import Region

from angela_tui.widgets.boards.board import Board
from angela_tui.widgets.drawing.canvas import Canvas


class GenericBoard(Board):
    @property
    def _cursor(self) -> int:
        return min(self.scene.draft or 0, max(len(self._moves()) - 1, 0))

    def paint(self, canvas: Canvas, area: Region) -> None:
        game, moves, room = self.scene.graph.game, self._moves(), max(area.height - 3, 1)
        canvas.centre(1, game.text(self.position), "text bold")
        cursor = self._cursor
        first = cursor // room * room
        lit, lit_ink = self.lit
        for y, (index, move) in enumerate(list(enumerate(moves))[first : first + room], 3):
            ink = f"{lit_ink} bold" if move == lit else "text"
            chosen = self.choosing and index == cursor
            canvas.write(2, y, game.describe(self.position, move), "you reverse" if chosen else ink)
            self.offer(canvas, Region(0, y, area.width, 1), partial(self.play, move))

    def steer(self, across: int, down: int) -> None:
        self.redraft((self._cursor + across + down) % len(self._moves()), drop_hint=True)

    def confirm(self) -> None:
        hinted = self.scene.lit
        self.play(self._moves()[self._cursor] if hinted is None else hinted)

    def _moves(self) -> list[Any]:
        game = self.scene.graph.game
        return [] if game.ending(self.position) else list(game.moves(self.position))
