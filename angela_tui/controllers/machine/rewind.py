"""Looking at her as she was after any game."""

from angela_tui.controllers.machine import narration
from angela_tui.controllers.machine.animations import FLASH, show_end, show_game, show_lesson
from angela_tui.controllers.machine.playback import Activity, Playback, Script
from solvers.games import Seat
from solvers.matchbox.history import TrainingRun
from solvers.matchbox.replay import Past

_SLICE = 0.03


class Rewind(Activity):
    def __init__(self, playback: Playback, game: int) -> None:
        super().__init__(playback)
        self.past = Past(self.life, game)

    @property
    def in_the_past(self) -> bool:
        return self.past.game < self.life.games

    def script(self) -> Script:
        scene, past = self.scene, self.past
        scene.yours = False
        while not past.seek(_SLICE):
            self.life.trainer.start_compiling()
            scene.say(f"Replaying her life up to game {past.game:,}…", "muted", log=False)
            yield 0
        scene.prompt = f"Game {past.game:,}: i replays it" if past.record else ""
        if past.record is None:
            scene.begin(past.machine, self.game.start)
            scene.say("Before her first game: every counter is in its box.", log=False)
            return
        show_end(scene, past.machine, past.record)
        if scene.box is not None and not self.graph.seats[scene.box] & scene.seat:
            scene.seat = Seat(int(self.graph.seats[scene.box]))
        scene.say(narration.lesson(past.machine, past.record, self._rival()), log=False)

    def replay(self) -> Script:
        yield from self.script()
        if record := self.past.record:
            self.scene.prompt = f"Replay of game {self.past.game:,}"
            pace = min(1.0, 20 / max(len(record.edges), 1))
            yield from show_game(self.scene, self.past.before, record, self._rival(), lambda: pace)
            yield from show_lesson(self.scene, self.past.machine, record, self._rival(), FLASH)

    def _rival(self) -> str:
        history = self.life.history
        chapter = history.chapters[history.chapter_of(self.past.game - 1)]
        return (
            narration.RIVALS[chapter.training.opponent]
            if isinstance(chapter, TrainingRun)
            else narration.YOU
        )
