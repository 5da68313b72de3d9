"""The board for Backwords by matchboxes: a word drawn as bars."""

from functools import partial

from textual.geometry import Region

from angela_tui.controllers.play.scene import RIVAL
from angela_tui.widgets.art.word import WordPicture, draw_word
from angela_tui.widgets.board import BoardWidget
from angela_tui.widgets.drawing.canvas import Canvas, Response
from angela_tui.widgets.drawing.widget import DIGITS
from solvers.backwords.words import Word
from solvers.games.backwords import Backwords


class BackwordsBoard(BoardWidget):
    TITLE = "Word"
    HOW = "click a letter, or type how many to flip"
    CONTROLS = [("2-8", "Flip that many"), *BoardWidget.CONTROLS]

    @property
    def reminder(self) -> str:
        return "A flip reverses the front of the word. Put it in order."

    @property
    def _cursor(self) -> int:
        return self.scene.draft or 2

    def paint(self, canvas: Canvas, area: Region) -> None:
        game = self.scene.graph.game
        assert isinstance(game, Backwords)
        highlighted, ink = self.highlighted_move
        picture = WordPicture(
            Word(self.position, game.word.symbols),
            self.last_move.move if self.last_move else 0,
            self.glide.progress,
            highlighted or (self._cursor if self.choosing else 0),
            ink if highlighted else RIVAL,
            previews=bool(highlighted),
            gaps=self.scene.looking.xray,
        )

        def offer(column: Region, size: int) -> None:
            self.offer(
                canvas, column, partial(self.play, size), partial(self.point_elsewhere, size)
            )

        draw_word(canvas, area, picture, offer)

    def steer(self, across: int, down: int) -> None:
        self._point((self.hinted or self._cursor) + across - down)

    def confirm(self) -> None:
        self.play(self.hinted or self._cursor)

    def typing(self, character: str) -> Response | None:
        if character not in DIGITS:
            return None
        if 2 <= int(character) <= len(self.position):
            return partial(self.play, int(character))
        return partial(self.refuse, f"Flip from 2 to {len(self.position)} symbols.")

    def _point(self, size: int) -> None:
        self.redraft(min(max(size, 2), len(self.position)), drop_hint=True)
