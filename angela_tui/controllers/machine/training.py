"""Training, at any speed from one narrated draw a second to flat out."""

from collections.abc import Sequence
from typing import NamedTuple

from angela_tui.controllers.machine import narration
from angela_tui.controllers.machine.activity import Activity
from angela_tui.controllers.machine.advice import advise
from angela_tui.controllers.machine.animations import FLASH, show_end, show_game, show_lesson
from angela_tui.controllers.machine.playback import Script
from solvers.english import counted
from solvers.games import Outcome
from solvers.matchbox.life import MOST_GAMES, news
from solvers.matchbox.record import Record


class Speed(NamedTuple):
    name: str
    games_a_second: int = 0
    """Zero when every draw is narrated."""


SPEEDS = (
    Speed("one draw a second"),
    Speed("slowing for lessons"),
    *(Speed(f"{rate:,} a second", rate) for rate in (2, 10, 100, 1000, 10_000)),
    Speed("flat out", MOST_GAMES),
)
DEFAULT_SPEED = 1
_READING_TIME = 2.2
_SLICE = 0.005  # Short enough that a key never waits long behind it.
_PICTURES_A_SECOND = 4
_FOOTER = "train pause speed(1) speed(-1) step new_game opponent where".split()


class TrainingActivity(Activity):
    @property
    def is_training(self) -> bool:
        return self.playback.busy

    def caption(self) -> str:
        doing = "paused" if self.playback.paused else "training"
        where = " · from anywhere" if self.life.training.anywhere else ""
        return f"{doing}{where} · {self._speed.name}" if self.is_training else ""

    def footer(self) -> Sequence[str]:
        return _FOOTER if self.is_training else ()

    def on_escape(self) -> str:
        return "pause" if self.is_training and not self.playback.paused else ""

    @property
    def _speed(self) -> Speed:
        return SPEEDS[self.playback.speed]

    @property
    def _rival(self) -> str:
        return self.life.training.opponent.player

    def script(self) -> Script:
        life, scene = self.life, self.scene
        scene.prompt, scene.yours = "Training", False
        if self.graph.is_lost(life.training.seat) and not self._at_an_end():
            scene.begin(life.machine, self.game.start)
            scene.say(
                f"Beware: best play beats the {life.training.seat} player, so training in this "
                "seat can end only with her giving up. Press s to change seats.",
                "bad",
            )
            yield 2 * _READING_TIME
        before = life.verdict
        while not (self._at_an_end() or self._worth_stopping_for(news(before, life.verdict))):
            narrated = not self._speed.games_a_second or self.playback.manual
            yield from self._narrated_game() if narrated else self._many_games()
        scene.since = max(scene.since, life.games - 1)  # Only the last lesson stays marked.
        if route := life.route():
            show_end(scene, life.machine, route)
        scene.prompt = "Enter to play"
        scene.say(
            advise(life).text or f"She has reached the limit of {MOST_GAMES:,} games.", "accent"
        )

    def _at_an_end(self) -> bool:
        verdict = self.life.verdict
        gave_up = verdict.gave_up and not self.life.training.anywhere
        settled = verdict.stalled or verdict.solved or verdict.impossible
        return gave_up or settled or self.life.games >= MOST_GAMES

    def _worth_stopping_for(self, events: list[str]) -> bool:
        return "clean" in events or ("unbeatable" in events and not self.life.training.anywhere)

    def _narrated_game(self) -> Script:
        life = self.life
        record = life.trainer.preview_game(life.games)
        yield from show_game(
            self.scene, life.machine, record, self._rival, lambda: self._pace(record)
        )
        life.train(life.games + 1)
        yield from show_lesson(self.scene, life.machine, record, self._rival, self._held(FLASH))
        changed = not life.machine.counters[list(record.edges)].all()
        lost = record.result is Outcome.LOSS
        yield self._held(_READING_TIME if changed or lost or self.playback.speed == 0 else 0.3)

    def _pace(self, record: Record) -> float:
        if self.playback.speed == 0:
            return 1.0
        rushed = record.result is not Outcome.LOSS
        return self._held(min(0.08 if rushed else 0.35, 3 / len(record.edges)))

    def _held(self, seconds: float) -> float:
        """Speeding up in the middle of a game takes effect at once."""
        return 0.001 if self._speed.games_a_second else seconds

    def _many_games(self) -> Script:
        life, scene, rate = self.life, self.scene, self._speed.games_a_second
        if rate > 1000:
            life.trainer.start_compiling()
        start, verdict = life.machine.tally, life.verdict
        games = 1 if self.playback.stepping or rate <= 10 else rate // _PICTURES_A_SECOND
        until, began = start.games + games - 1, self.playback.clock()
        while life.games < until and life.verdict == verdict and not self._at_an_end():
            life.train(until, _SLICE)
            yield 0
            if self.playback.clock() - began > 1 / _PICTURES_A_SECOND:
                break
        if life.verdict == verdict and not self._at_an_end():
            record = life.trainer.preview_game(life.games)
            life.train(life.games + 1)
            show_end(scene, life.machine, record)
            if games == 1:
                scene.say(narration.lesson(life.machine, record, self._rival))
        else:
            scene.begin(life.machine, self.game.start)
        scene.since = start.games
        if games > 1:  # Her box changes too fast to follow.
            scene.box, scene.resigned_at, scene.drawn = None, None, []
            played, thrown = life.games, life.machine.tally.discards
            noun = "attempt" if self.graph.is_puzzle else "game"
            scene.say(
                f"{counted(played, noun)}, and {counted(thrown, 'counter')} thrown away.", log=False
            )
        yield max((life.games - start.games) / rate - (self.playback.clock() - began), 0.03)
