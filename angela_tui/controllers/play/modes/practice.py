"""Practice: a reviewed game, taken up again at one of its moves, and not scored."""

from collections.abc import Sequence

from angela_tui.controllers.commands import Command
from angela_tui.controllers.play.activity import Activity
from angela_tui.controllers.play.commands import playing
from angela_tui.controllers.play.modes.mode import Listed, SparringMode
from angela_tui.controllers.play.review import Review
from angela_tui.controllers.play.sparring import SparringGame, clean_life
from angela_tui.controllers.play.stage import Stage
from angela_tui.style.glyphs import Span
from solvers.exact.review import Judged


class Practice(SparringMode):
    TITLE = "Practice"
    PANES = "briefing", "her box"

    def __init__(self, stage: Stage, review: Review, move: Judged) -> None:
        super().__init__(stage, clean_life(review.graph))
        self._graph, self._move = review.graph, move
        self._is_hers = review.is_hers(move) and not review.graph.is_puzzle

    def new_game(self) -> Activity:
        opening = "Her move." if self._is_hers else "Your move. If you are stuck, h gives a hint."
        return SparringGame(self.play.playback, self._move.position, opening, self._is_hers)

    def commands(self) -> Listed:
        return *self.footer(), playing.lesson

    def footer(self) -> Listed:
        review = [] if self._graph.is_puzzle else [playing.review]
        words = "Start again from the same position"
        again = Command("n", self.play_again, "Again", words, heading="Playing")
        return *review, playing.hint, playing.undo, again, playing.xray

    def briefing(self) -> tuple[str, str]:
        title = f"From {self._graph.game.step} {self._move.number}"
        if self._graph.is_puzzle:
            return title, "Find a better way from here. This is not scored. Esc goes back."
        return title, (
            "This is not scored, and teaches your Angela nothing. You face a clean one, who makes "
            "no mistakes. Esc goes back to the review."
        )

    def status(self) -> Sequence[Span]:
        return [("not scored", "muted")]
