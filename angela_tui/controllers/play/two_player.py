"""What only a game of two players has: an opponent, a score, advice and the tutorial."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import count, pairwise
from typing import Any, ClassVar

from angela_tui.controllers.play.activity import Activity
from angela_tui.controllers.play.advice import advise
from angela_tui.controllers.play.controller import MachineController, Successor
from angela_tui.controllers.play.human_play import GameAgainstAngela
from angela_tui.controllers.play.scene import HER, RIVAL
from angela_tui.controllers.play.training import TrainingActivity
from angela_tui.style.glyphs import Span
from solvers.games import Seat
from solvers.matchbox.history import TrainingRun
from solvers.matchbox.opponents import USUAL
from solvers.matchbox.training import Training


class TwoPlayerController(MachineController):
    RESTING_FOOTER = (
        "train new_game you_start set_up xray find_the_win next_view rewind(-1) fresh lesson "
        "teach_her lab"
    ).split()

    def __init__(self, *parts: Any) -> None:
        super().__init__(*parts)
        self.scene.say(self.life.graph.game.instructions)
        self._games_begun = count()
        self._announced = len(self.life.history.moments)

    def new_activity(self) -> Activity:
        return GameAgainstAngela(self.playback, next(self._games_begun))

    def you_start(self) -> Successor | None:
        """For this game and those that Enter starts after it. Her training keeps its seat."""
        self.catch_up()
        if self.viewed < self.life.games:
            return self._fork("you_start")
        self.begin(GameAgainstAngela(self.playback, next(self._games_begun), Seat.SECOND))
        return None

    def play_again(self) -> None:
        if isinstance(self.activity, GameAgainstAngela) and self.activity.chosen_seat:
            self.you_start()
        else:
            self.restart()

    def status(self) -> Sequence[Span]:
        history, machine = self.life.history, self.scene.machine
        score, rival = history.score_against_people(machine.games), "You"
        if self.activity.is_training or (not self.activity.BY_HAND and machine.games > score.games):
            score = machine.tally.since(score)
            runs = (chapter for chapter in history.chapters if isinstance(chapter, TrainingRun))
            trainings = [run.training for run in runs] or [self.life.training]
            rival, *others = {training.opponent.label for training in trainings}
            rival = "trainers" if others else rival
        return (
            (f"Angela {score.wins:,}", f"{HER} bold"),
            (" : ", "muted"),
            (f"{score.losses:,} {rival}", f"{RIVAL} bold"),
            (f" · {score.draws:,} drawn" if score.draws else "", "muted"),
        )

    def _resting_footer(self) -> Sequence[str]:
        verdict, by_hand = self.life.verdict, self.activity.BY_HAND
        urgent = ["review", "hint", *["you_start", "find_the_win"] * verdict.unbeatable]
        if not by_hand:
            urgent = ["findings", "accept", *["refill"] * verdict.gave_up, *urgent]
        needless = {
            "new_game": self.activity.has_hint,  # One has only just begun.
            "you_start": by_hand and not self.scene.she_opens,
        }
        commands = dict.fromkeys((*urgent, *super()._resting_footer(), "findings"))
        return [command for command in commands if not needless.get(command)]

    def can(self, command: str) -> bool:
        if command in ("accept", "refill") and self.viewed < self.life.games:
            return False
        return super().can(command) and (command != "accept" or bool(advise(self.life).training))

    def refresh(self) -> None:
        if len(moments := self.life.history.moments) > self._announced:
            self._announced = len(moments)
            if self.activity.BY_HAND and moments[-1].what != "stalled":
                self._announce()
        super().refresh()

    def _announce(self) -> None:
        self._notify(advise(self.life).text, 10)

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
            rival = f"{training.opponent}, {training.opponent.description}"
            self.say(f"She will train against {rival}, from {where}. Press t to begin.")

    def accept(self) -> None:
        if training := advise(self.life).training:
            moved = training.seat is not self.life.training.seat
            self.retrain(training)
            if not moved:
                self.train()

    def opponent(self) -> None:
        following = dict(pairwise(USUAL)).get(self.life.training.opponent, USUAL[0])
        self.retrain(replace(self.life.training, opponent=following))

    def where(self) -> None:
        self.retrain(replace(self.life.training, anywhere=not self.life.training.anywhere))

    def refill(self) -> None:
        self.life.refill()
        self._notify("Her empty boxes are refilled.", 5)
        self.new_game()


class SetPieceController(TwoPlayerController):
    """For an Angela who is there for one purpose, and is not among the saved machines."""

    WITHHELD: ClassVar[Collection[str]] = (
        "train pause speed step findings set_up rewind discard seek replay fresh class_mode "
        "leave_class kit machines accept opponent where refill lab you_start find_the_win "
        "teach_her lesson"
    ).split()

    def seek(self, game: int) -> None:
        """Her past cannot be played from here, so it is not shown."""
