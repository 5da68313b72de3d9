"""Find the win: a run of positions that can be won, each harder, which ends at the first slip."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from angela_tui.controllers.commands import Command
from angela_tui.controllers.play.activity import Activity
from angela_tui.controllers.play.commands import playing
from angela_tui.controllers.play.modes.mode import Listed, SparringMode
from angela_tui.controllers.play.playback import Playback, Script
from angela_tui.controllers.play.review import Review
from angela_tui.controllers.play.scene import RIVAL
from angela_tui.controllers.play.sparring import SparringGame, clean_life
from angela_tui.controllers.play.stage import Stage
from angela_tui.storage.scorebook import FIND_THE_WIN, Result, Scores
from angela_tui.style.glyphs import Span
from solvers.exact.challenges import Challenge, challenge
from solvers.games import AnyGame, Outcome


def next_challenge(game: AnyGame, scores: Scores) -> Challenge:
    """Choose the next position from the record alone, so that leaving brings the same one back."""
    return challenge(game, len(scores.current_wins()), Random(len(scores.results)))


class _ChallengeGame(SparringGame):
    def __init__(self, playback: Playback, start: Any, finished: Callable[[bool], str]) -> None:
        super().__init__(playback, start, "You can win this. Find the move.")
        self._finished, self._scored = finished, False

    def why_not_undo(self) -> str:
        return "There is no undo here. When the game is over, v lets you try again from any move."

    def move(self, move: Any) -> Script:
        """Make the move. A slip is scored at once, so that leaving cannot undo it."""
        if self.graph.worth[self.graph.edge_of(self.scene.board.position, move)] < 1:
            self._score(Outcome.LOSS)
        yield from super().move(move)

    def conclude(self, review: Review) -> None:
        won = review.record.result is Outcome.LOSS
        self._score(Outcome.WIN)
        self.scene.board.prompt = "Enter for a harder one" if won else "Enter starts a new run"
        news = self._finished(won)
        why = "" if won else f" {review.closing_line()}"
        self.scene.say(f"{self.result(review)}{why} {news}", "good bold" if won else "text bold")

    def _score(self, outcome: Outcome) -> None:
        if not self._scored:
            self._scored, game = True, self.game
            self.playback.report(Result(FIND_THE_WIN, game.name, game.label, outcome, self.aided))


class FindTheWin(SparringMode):
    TITLE = "Find the win"
    PANES = "briefing", "streak", "her box"

    def __init__(self, stage: Stage, game: AnyGame, first: Challenge) -> None:
        super().__init__(stage, clean_life(first.graph))
        self._game, self._challenge = game, first
        self.scores = self._read_scores()
        """The scores when a game last began or ended. Fresher ones would betray a slip."""
        self._level = len(self.scores.current_wins())

    def new_game(self) -> Activity:
        return _ChallengeGame(self.play.playback, self._challenge.position, self._finished)

    def commands(self) -> Listed:
        words, is_over = "Go on to the next position, once this game is over", self._is_over
        go_on = Command("n", self.play_again, "Next", words, is_over, "Playing")
        helps = playing.hint, playing.xray, playing.lesson
        return playing.review, go_on, *helps, playing.your_record

    @property
    def _is_over(self) -> bool:
        return not self.play.activity.has_hint

    def briefing(self) -> tuple[str, str]:
        return f"Position {self._level + 1}", (
            "You can win this, against a clean Angela who punishes any slip. Each win brings a "
            "harder position. A hint or the x-ray makes it a win with help."
        )

    def status(self) -> Sequence[Span]:
        streak, helped = self.scores.streak(), self.scores.streak(with_help=True)
        return (
            (f"streak {streak}", f"{RIVAL} bold"),
            (f" ({helped} with help)" if helped > streak else "", RIVAL),
            (f" · best {self.scores.best_streak()}", "muted"),
        )

    def play_again(self) -> None:
        game, scores = self._game, self.scores
        self.play.stage.wait_for(
            "Making her matchboxes", lambda _: next_challenge(game, scores), self._begin_challenge
        )

    def _begin_challenge(self, challenge: Challenge) -> None:
        self._challenge, self.scores = challenge, self._read_scores()
        self._level = len(self.scores.current_wins())
        self.play.playback.change_life(clean_life(challenge.graph))
        self.play.restart()

    def _read_scores(self) -> Scores:
        return self.play.app.scorebook.scores(FIND_THE_WIN, self._game.name)

    def _finished(self, won: bool) -> str:
        """Read the scores again, and say how the run stands."""
        best = self.scores.best_streak()
        self.scores = scores = self._read_scores()
        if not won:
            return f"Your run ends at {self._level}." if self._level else ""
        if not scores.streak():
            return f"That makes {scores.streak(with_help=True)} with help."
        return f"That makes {scores.streak()}{', your best yet' if scores.streak() > best else ''}!"
