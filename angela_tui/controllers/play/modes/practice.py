"""Practice: a reviewed game, taken up again at one of its moves, and not scored."""

from collections.abc import Sequence

from angela_tui.controllers.commands import Command
from angela_tui.controllers.in_hand import InHand
from angela_tui.controllers.play.activity import Activity
from angela_tui.controllers.play.commands import playing
from angela_tui.controllers.play.kept_moves import node_named
from angela_tui.controllers.play.modes.mode import Listed, SparringMode
from angela_tui.controllers.play.review import Review
from angela_tui.controllers.play.sparring import SparringGame, clean_life
from angela_tui.controllers.play.stage import Stage
from angela_tui.controllers.services import Services
from angela_tui.storage.attempt import PracticeAttempt
from angela_tui.style.glyphs import Span
from solvers.errors import InputError
from solvers.exact import Graph, unfold
from solvers.exact.review import Judged
from solvers.games import read_game


def practice_from(review: Review, move: Judged) -> PracticeAttempt:
    game = review.graph.game
    return PracticeAttempt(
        game=game.id,
        title=f"your practice at {game.title}",
        start=game.text(move.position),
        from_move=move.number,
        she_opens=review.is_hers(move) and not review.graph.is_puzzle,
    )


def graph_for(attempt: PracticeAttempt, app: Services) -> Graph:
    """Unfold the game of a practice, or refuse and forget one whose position has gone."""
    graph = unfold(read_game(attempt.game))
    if node_named(graph, attempt.start) is None:
        app.attempts.forget(attempt)
        raise InputError(f"The rules of {graph.game.title} have changed, so that practice is over.")
    return graph


class Practice(SparringMode):
    TITLE = "Practice"
    PANES = ("briefing",)

    def __init__(self, stage: Stage, graph: Graph, attempt: PracticeAttempt) -> None:
        super().__init__(stage, clean_life(graph))
        self._graph, self._attempt = graph, attempt

    def new_game(self) -> Activity:
        self._attempt.moves = []
        return self.game_in_hand(even_if_over=True)

    def game_in_hand(self, even_if_over: bool) -> Activity:
        attempt, yours = self._attempt, "Try again from here. If you are stuck, h gives a hint."
        hand, start = InHand(attempt, self.play.app), self._graph.game.parse(attempt.start)
        return SparringGame(
            self.play.playback, hand, start, "Her move." if attempt.she_opens else yours
        )

    def commands(self) -> Listed:
        return *self.footer(), playing.lesson

    def footer(self) -> Listed:
        words = "Start again from the same position"
        again = Command("n", self.play_again, "New try", words)
        return playing.review, playing.hint, playing.undo, again, playing.xray

    def briefing(self) -> tuple[str, str]:
        title = f"From {self._graph.game.step} {self._attempt.from_move}"
        if self._graph.is_puzzle:
            return title, "Find a better way from here. This is not scored. Esc goes back."
        return title, (
            "This is not scored, and teaches your Angela nothing. You face one who makes no "
            "mistakes. Esc goes back."
        )

    def status(self) -> Sequence[Span]:
        return [("not scored", "muted")]
