"""What a chapter is told with: the real scene and playback, and a few ways to ask and show."""

from collections.abc import Callable, Mapping
from random import Random
from typing import Any

from angela_tui.controllers.backwords.cursor import FlipCursor
from angela_tui.controllers.in_hand import InHand
from angela_tui.controllers.play.activity import Activity
from angela_tui.controllers.play.playback import Playback
from angela_tui.controllers.play.stage import App
from angela_tui.controllers.play.training import TrainingActivity
from angela_tui.controllers.story.asks import WAY_OUT, Flip, Move, Pick, Tale
from angela_tui.controllers.story.exhibits import Part
from angela_tui.storage.attempt import BoardAttempt, PracticeAttempt
from angela_tui.storage.database import StorageError
from angela_tui.storage.library import Library
from angela_tui.storage.requests import Request
from solvers.backwords import Table, Word, parse_word
from solvers.games import read_game
from solvers.matchbox.life import Life
from solvers.options import name_in


class Teller:
    def __init__(
        self, app: App, game: str, seed: int, figures: dict[str, int], table: Table | None
    ) -> None:
        self._app, self.dice, self._table = app, Random(seed), table
        self.figures = figures
        """The player's own results, which last from chapter to chapter."""
        self.playback = Playback(Request(read_game(game), seed=seed).fresh(), app.clock)
        self.scene = self.playback.scene
        self.parts: tuple[Part, ...] = ()
        self.word, self.cursor, self.shows_gaps = parse_word("ab"), FlipCursor(), False
        self.is_training = False

    @property
    def life(self) -> Life:
        return self.playback.life

    @property
    def table(self) -> Table:
        """The table of nine letters, which the chapters on Backwords are given."""
        assert self._table
        return self._table

    # Showing.

    def show(self, *parts: Part) -> None:
        """Put these on the screen, side by side, and nothing else."""
        self.parts = parts

    def say(self, words: str, ink: str = "text") -> None:
        self.scene.say(words, ink)

    def set_word(self, word: Word) -> None:
        self.word = word
        self.cursor.rest(len(word))

    # Asking.

    def tell(self, words: str, ink: str = "text", button: str = "Go on") -> Tale[None]:
        """Say something, and wait until it has been read."""
        self.say(words, ink)
        yield Pick([button])

    def choose(self, question: str, *labels: str) -> Tale[int]:
        self.say(question)
        answer: int = yield Pick(labels)
        return answer

    def quiz(self, question: str, reasons: Mapping[str, str], right: str) -> Tale[None]:
        """Ask until the answer is `right`. Each answer has its reason, and a wrong one goes."""
        labels = list(reasons)
        self.say(question)
        while (label := labels[(yield Pick(labels))]) != right:
            labels = [each for each in labels if each != label]
            again = " Try again." if len(labels) > 1 else ""
            self.say(f"Not that. {reasons[label]}{again}", "accent")
        yield from self.tell(f"Yes. {reasons[right]}", "good")

    def move(self, hint: Callable[[], object] | None = None, way_out: str = "") -> Tale[Any]:
        """Wait for a move on the board, and return it unmade. The `way_out` gives None."""
        moves = list(self.life.graph.game.moves(self.scene.board.position))
        answer = yield Move(moves, hint, way_out)
        return None if answer == WAY_OUT else moves[answer]

    def flip(self, hint: Callable[[], object] | None = None) -> Tale[int]:
        """Wait for a flip of the word, and return its size. It is not yet made."""
        size: int = yield Flip(len(self.word), hint)
        return size

    # The real games and the real training.

    def unscored(self, she_opens: bool = False) -> InHand[BoardAttempt]:
        """Make a hand for a real activity, which is neither kept nor put in the record."""
        game = self.life.graph.game
        start = game.text(game.start)
        attempt = PracticeAttempt(
            game=game.id, title="", start=start, from_move=0, she_opens=she_opens
        )
        return InHand(attempt, self._app)

    def play(self, activity: Activity, has_hints: bool = True) -> Tale[None]:
        """Play a real activity to its end, with the player at the board."""
        yield from activity.script()
        while self.scene.board.your_turn:
            yield from activity.move((yield from self.move(activity.hint if has_hints else None)))

    def watch_her_train(self) -> Tale[None]:
        """Train her to the end, a step faster than usual."""
        self.playback.pace.change(1)
        self.is_training = True
        yield from TrainingActivity(self.playback, has_game_waiting=False).script()
        self.is_training = False

    def keep_her(self, name: str) -> str:
        """Save her, the first time that this chapter is finished. Return words that say so."""
        if name in self.figures or not self._app.saving:
            return ""
        library, game = Library(self._app.warn), self.life.graph.game.name
        others = (each.summary for each in library.entries())
        # She goes behind the player's other machines, so that the game still opens with theirs.
        oldest = min((each.saved_at for each in others if name_in(each.game) == game), default=None)
        try:
            saved = library.add(library.free_name(name), self.life, oldest and oldest - 1)
        except StorageError as error:
            self._app.warn(f"{error} This Angela is not saved.")
            return ""
        saved.close()
        self.figures[name] = self.life.games
        return f"She is yours to keep: see “{saved.name}” in Machines, under / on Home."
