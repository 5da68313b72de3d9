"""Find the win: a run of positions that can be won, each harder, which ends at the first slip."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from angela_tui.controllers.in_hand import InHand
from angela_tui.controllers.play.activity import Activity
from angela_tui.controllers.play.commands import playing
from angela_tui.controllers.play.kept_moves import node_named
from angela_tui.controllers.play.modes.mode import Listed, SparringMode
from angela_tui.controllers.play.playback import Playback, Script
from angela_tui.controllers.play.review import Review
from angela_tui.controllers.play.scene import RIVAL, Triumph
from angela_tui.controllers.play.sparring import SparringGame, clean_life
from angela_tui.controllers.play.stage import Stage
from angela_tui.controllers.services import Services
from angela_tui.storage.attempt import FindTheWinAttempt
from angela_tui.storage.scorebook import FIND_THE_WIN, Result, Scores
from angela_tui.style.glyphs import Span
from solvers.english import counted
from solvers.exact import Graph, unfold
from solvers.exact.challenges import challenge
from solvers.games import AnyGame, Outcome, read_game
from solvers.games.rungs import rung_of


def next_attempt(
    game: AnyGame, app: Services, even_if_over: bool = False
) -> tuple[Graph, FindTheWinAttempt]:
    """Return the position that is in hand, or else the run's next, and the graph of its game."""
    run = _run_name(game)
    if (stored := app.attempts.find(FindTheWinAttempt, run)) and (even_if_over or not stored.over):
        graph = unfold(read_game(stored.sized_game))
        node = node_named(graph, stored.start)
        if node is not None and graph.values.value[node] > 0:  # Someone's game may have changed.
            return graph, stored
    scores = app.scorebook.scores(FIND_THE_WIN, run)
    level = len(scores.current_wins())
    graph, position = challenge(game, level, Random(len(scores.results)))
    return graph, FindTheWinAttempt(
        subject=run,
        game=game.id,
        title=f"Find the win at {game.label}",
        level=level,
        sized_game=graph.game.id,
        start=graph.game.text(position),
    )


def _run_name(game: AnyGame) -> str:
    """Name the run of a game's rules. Its size does not count where the run sets that itself."""
    first_level, _ = rung_of(game, 0, Random(0))
    is_usual = first_level == rung_of(read_game(game.name), 0, Random(0))[0]
    return game.name if is_usual else first_level


def _run_title(game: AnyGame) -> str:
    if _run_name(game) == game.name:
        return game.label
    return game.full_title if _run_name(game) == game.id else f"{game.label}, {game.aim}"


class _ChallengeGame(SparringGame):
    def __init__(
        self,
        playback: Playback,
        hand: InHand[FindTheWinAttempt],
        title: str,
        finished: Callable[[bool], str],
    ) -> None:
        start = playback.life.graph.game.parse(hand.attempt.start)
        super().__init__(playback, hand, start, "You can win this. Find the move.")
        self._title, self._finished = title, finished

    def why_not_undo(self) -> str:
        return "There is no undo here. When the game is over, r lets you try again from any move."

    def move(self, move: Any) -> Script:
        """Make the move. A slip is scored at once, so that leaving cannot undo it."""
        if self.graph.worth[self.graph.edge_of(self.scene.board.position, move)] < 1:
            self._score(Outcome.LOSS)
        yield from super().move(move)

    def conclude(self, review: Review) -> None:
        won = review.record.result is Outcome.LOSS
        self._score(Outcome.WIN)
        self.scene.board.prompt = "Enter: a harder one" if won else "Enter: start again"
        news = self._finished(won)
        words = self.result(review), "" if won else self.closing_line(review), news
        self.scene.say(" ".join(filter(None, words)), "good bold" if won else "text bold")

    def _score(self, outcome: Outcome) -> None:
        self.hand.score(Result(FIND_THE_WIN, self.hand.attempt.subject, self._title, outcome))


class FindTheWin(SparringMode):
    TITLE = "Find the win"
    PANES = "briefing", "streak"

    def __init__(
        self, stage: Stage, game: AnyGame, graph: Graph, attempt: FindTheWinAttempt
    ) -> None:
        super().__init__(stage, clean_life(graph))
        self._game, self._attempt = game, attempt
        self.scores = self._read_scores()
        """The scores when a game last began or ended. Fresher ones would betray a slip."""

    def new_game(self) -> Activity:
        hand, title = InHand(self._attempt, self.play.app), _run_title(self._game)
        return _ChallengeGame(self.play.playback, hand, title, self._finished)

    def game_in_hand(self, even_if_over: bool) -> Activity:
        return self.new_game()

    def commands(self) -> Listed:
        return playing.review, playing.hint, playing.xray, playing.lesson, playing.your_record

    def briefing(self) -> tuple[str, str]:
        task = (
            "You can win this, but one mistake and she will beat you. Each win brings a harder "
            "position."
        )
        if not self.play.app.locks_hints:
            task += " A hint or the x-ray makes it a win with help."
        return f"Position {self._attempt.level + 1}", task

    def status(self) -> Sequence[Span]:
        streak, helped = self.scores.streak(), self.scores.streak(with_help=True)
        return (
            (f"{streak} in a row", f"{RIVAL} bold"),
            (f" ({helped} counting help)" if helped > streak else "", RIVAL),
            (f" · best {self.scores.best_streak()}", "muted"),
        )

    def play_again(self) -> None:
        game, app = self._game, self.play.app
        self.play.stage.wait_for(
            "Making her matchboxes", lambda _: next_attempt(game, app), self._take_on
        )

    def _take_on(self, position: tuple[Graph, FindTheWinAttempt]) -> None:
        graph, self._attempt = position
        self.scores = self._read_scores()
        self.play.playback.change_life(clean_life(graph))
        self.play.restart()

    def _read_scores(self) -> Scores:
        return self.play.app.scorebook.scores(FIND_THE_WIN, self._attempt.subject)

    def _finished(self, won: bool) -> str:
        """Read the scores again, and say how the run stands."""
        best = self.scores.best_streak()
        self.scores = scores = self._read_scores()
        if not won:
            return f"Your run ends at {self._attempt.level}." if self._attempt.level else ""
        if not scores.streak():
            return f"That makes {scores.streak(with_help=True)} with help."
        if scores.streak() <= best:
            return f"That makes {scores.streak()}!"
        earlier = scores._replace(results=scores.results[: -scores.streak()])
        if best and best == earlier.best_streak():  # The record has just fallen.
            wins = f"{counted(scores.streak(), 'win')} in a row"
            self.play.scene.board.triumph = Triumph("your best", [wins])
        return f"That makes {scores.streak()}, your best yet!"
