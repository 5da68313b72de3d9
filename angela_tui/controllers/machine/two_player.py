"""What only a game of two players has: an opponent, a score, advice and the tutorial."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from typing import Any

from angela_tui.controllers.machine.activity import Activity
from angela_tui.controllers.machine.advice import advise
from angela_tui.controllers.machine.controller import MachineController
from angela_tui.controllers.machine.human_play import GameAgainstAngela
from angela_tui.controllers.machine.scene import HER, RIVAL
from angela_tui.controllers.machine.training import TrainingActivity
from angela_tui.controllers.machine.tutorial import Tutorial
from angela_tui.glyphs import Span
from solvers.matchbox.history import TrainingRun
from solvers.matchbox.opponents import Opponent
from solvers.matchbox.training import Training


class TwoPlayerController(MachineController):
    RESTING_FOOTER = "new_game train next_view xray set_up rewind(-1) undo fresh lab".split()

    def __init__(self, *parts: Any) -> None:
        super().__init__(*parts)
        self.scene.say(self.life.graph.game.instructions)
        self._games_begun = count()
        self._announced = len(self.life.history.moments)

    def new_activity(self) -> Activity:
        return GameAgainstAngela(self.playback, next(self._games_begun))

    def status(self) -> Sequence[Span]:
        history, machine = self.life.history, self.scene.machine
        score, rival = history.score_against_people(machine.games), "You"
        if not self.activity.BY_HAND and machine.games > score.games:
            score = machine.tally.since(score)
            runs = (chapter for chapter in history.chapters if isinstance(chapter, TrainingRun))
            rival, *others = {str(run.training.opponent) for run in runs}
            rival = "trainers" if others else rival
        return (
            (f"Angela {score.wins:,}", f"{HER} bold"),
            (" : ", "muted"),
            (f"{score.losses:,} {rival}", f"{RIVAL} bold"),
            (f" · {score.draws:,} drawn" if score.draws else "", "muted"),
        )

    def _resting_footer(self) -> Sequence[str]:
        verdict = self.life.verdict
        urgent = "refill" if verdict.gave_up else "fresh" if verdict.unbeatable else "go_on"
        return list(dict.fromkeys(("findings", "accept", urgent, *super()._resting_footer())))

    def can(self, command: str) -> bool:
        if command in ("accept", "refill") and self.viewed < self.life.games:
            return False
        return bool(advise(self.life).training) if command == "accept" else super().can(command)

    def refresh(self) -> None:
        if len(moments := self.life.history.moments) > self._announced:
            self._announced = len(moments)
            if self.activity.BY_HAND and moments[-1].what != "stalled":
                self._notify(advise(self.life).text, 10)
        super().refresh()

    def retrain(self, training: Training) -> None:
        """A change of seat starts a new game; any other change only restarts the training."""
        old, self.life.training = self.life.training, training
        if self.activity.is_training:
            self.playback.stepping = False
            self.begin(TrainingActivity(self.playback))
        elif training.seat is not old.seat:
            self.restart()
        else:
            where = "anywhere" if training.anywhere else "the usual start"
            self.say(f"She will train against {training.opponent}, from {where}. Press t to begin.")

    def accept(self) -> None:
        if training := advise(self.life).training:
            moved = training.seat is not self.life.training.seat
            self.retrain(training)
            if not moved:
                self.train()

    def opponent(self) -> None:
        opponents = [*Opponent, Opponent.RANDOM]
        following = opponents[opponents.index(self.life.training.opponent) + 1]
        self.retrain(replace(self.life.training, opponent=following))

    def where(self) -> None:
        self.retrain(replace(self.life.training, anywhere=not self.life.training.anywhere))

    def refill(self) -> None:
        self.life.refill()
        self._notify("Her empty boxes are refilled.", 5)
        self.new_game()

    def tutorial(self) -> None:
        self.begin(Tutorial(self.playback))
