"""Looking at her as she was after any game."""

from angela_tui.controllers.play import narration
from angela_tui.controllers.play.activity import Activity
from angela_tui.controllers.play.animations import FLASH, show_end, show_game, show_lesson
from angela_tui.controllers.play.playback import Playback, Script
from angela_tui.controllers.play.review import Review, review_of
from solvers.games import Seat
from solvers.matchbox.history import TrainingRun
from solvers.matchbox.replay import Past

_SLICE = 0.03


class Rewind(Activity):
    past: Past

    def __init__(self, playback: Playback, game: int, replaying: bool = False) -> None:
        super().__init__(playback)
        self.past, self._replaying = Past(self.life, game), replaying
        self._review: Review | None = None

    def caption(self) -> str:
        if self.past.game < self.life.games:
            return f"After {self.graph.game_noun} {self.past.game:,} of {self.life.games:,}"
        return "As she is now"

    def review(self) -> Review | None:
        if self._review is None and (record := self.past.record) and record.edges:
            self._review = review_of(
                self.graph, record, "she" if self.graph.is_puzzle else self._rival()
            )
        return self._review

    def script(self) -> Script:
        yield from self._seek_and_show()
        if self._replaying:
            yield from self._replay()
            self.scene.board.prompt = "Enter: back to the game"

    def _seek_and_show(self) -> Script:
        scene, past = self.scene, self.past
        scene.board.your_turn = False
        while not past.seek(_SLICE):
            self.life.trainer.start_compiling()
            scene.say(f"Replaying her life up to game {past.game:,}…", "muted")
            yield 0
        scene.board.prompt = "Enter: back to the game"
        # A refill, or a person's hand, may have changed her since her last game.
        machine = self.life.machine if past.game == self.life.games > 0 else past.machine
        if past.record is None:
            scene.begin(machine, self.game.start)
            scene.say(f"Before her first {self.graph.game_noun}, every counter is in its box.")
            return
        show_end(scene, machine, past.record)
        if (
            scene.boxes.in_hand is not None
            and not self.graph.seats[scene.boxes.in_hand] & scene.boxes.seat
        ):
            scene.boxes.seat = Seat(int(self.graph.seats[scene.boxes.in_hand]))
        scene.say(narration.lesson(past.machine, past.record, self._rival()))

    def _replay(self) -> Script:
        if record := self.past.record:
            self.scene.board.prompt = f"Replay of game {self.past.game:,}"
            pace = min(1.0, 20 / max(len(record.edges), 1))
            yield from show_game(self.scene, self.past.before, record, self._rival(), lambda: pace)
            yield from show_lesson(self.scene, self.past.machine, record, self._rival(), FLASH)

    def _rival(self) -> str:
        """Name whoever played her in the game that is shown."""
        history = self.life.history
        chapter = history.chapters[history.chapter_of(self.past.game - 1)]
        return (
            chapter.training.opponent.as_player
            if isinstance(chapter, TrainingRun)
            else narration.YOU
        )
