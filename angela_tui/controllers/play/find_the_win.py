"""A run of positions that can be won. Each win brings a harder one, and a slip ends the run."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from angela_tui.controllers.play.playback import Playback, Script
from angela_tui.controllers.play.review import Review
from angela_tui.controllers.play.scene import RIVAL
from angela_tui.controllers.play.sparring import Bout, SparringController, you_won
from angela_tui.storage.scorebook import FIND_THE_WIN, Result, Scorebook, Scores
from angela_tui.style.glyphs import Span
from solvers.exact.challenges import Challenge, challenge
from solvers.games import AnyGame, Outcome


def next_challenge(game: AnyGame, scores: Scores) -> Challenge:
    """It depends only on the record, so leaving a hard one brings the same one back."""
    return challenge(game, len(scores.run()), Random(len(scores.results)))


class _Try(Bout):
    def __init__(self, playback: Playback, start: Any, finished: Callable[[bool], str]) -> None:
        super().__init__(playback, start, "You can win this. Find the move.")
        self._finished, self._scored = finished, False

    def why_not_undo(self) -> str:
        return "There is no undo here. When the game is over, v lets you try again from any move."

    def move(self, move: Any) -> Script:
        """A slip is scored at once, so that leaving cannot undo it."""
        if self.graph.worth[self.graph.edge_of(self.scene.position, move)] < 1:
            self._score(Outcome.LOSS)
        yield from super().move(move)

    def conclude(self, review: Review) -> None:
        won = you_won(review)
        self._score(Outcome.WIN)
        self.scene.prompt = "Enter for a harder one" if won else "Enter starts a new run"
        news = self._finished(won)
        why = "" if won else f" {review.closing_line()}"
        self.scene.say(f"{self.result(review)}{why} {news}", "good bold" if won else "text bold")

    def _score(self, outcome: Outcome) -> None:
        if not self._scored:
            self._scored, game = True, self.game
            self.playback.report(Result(FIND_THE_WIN, game.name, game.label, outcome, self.aided))


class FindTheWin(SparringController):
    name = "Find the win"

    def __init__(
        self, game: AnyGame, first: Challenge, scorebook: Scorebook, clock: Callable[[], float]
    ) -> None:
        super().__init__(first.graph, clock)
        self.game, self._scorebook = game, scorebook
        self.playback.report = scorebook.add
        self.take_on(first)

    def take_on(self, challenge: Challenge) -> None:
        self.scores = self._scorebook.scores(FIND_THE_WIN, self.game.name)
        """As they stood when a game last began or ended, so that they never betray a slip."""
        self._level = len(self.scores.run())
        self.set_up(challenge.graph)
        self.begin(_Try(self.playback, challenge.position, self._finished))

    def briefing(self) -> tuple[str, str]:
        return f"Position {self._level + 1}", (
            "You can win this, against a clean Angela who punishes any slip. Each win brings a "
            "harder position. A hint or the x-ray makes it a win with help."
        )

    def status(self) -> Sequence[Span]:
        streak, helped = self.scores.streak(), self.scores.streak(with_help=True)
        return (
            (f"streak {streak}", f"{RIVAL} bold"),
            (f" ({helped} with help)" * (helped > streak), RIVAL),
            (f" · best {self.scores.best_streak()}", "muted"),
        )

    def footer(self) -> Sequence[str]:
        return "review", "play_again", "hint", "xray", "lesson", "record"

    def can(self, command: str) -> bool:
        if command == "play_again":
            return not self.activity.has_hint
        return super().can(command)

    def _finished(self, won: bool) -> str:
        best = self.scores.best_streak()
        self.scores = scores = self._scorebook.scores(FIND_THE_WIN, self.game.name)
        if not won:
            return f"Your run ends at {self._level}." if self._level else ""
        if not scores.streak():
            return f"That makes {scores.streak(with_help=True)} with help."
        return f"That makes {scores.streak()}{', your best yet' * (scores.streak() > best)}!"
