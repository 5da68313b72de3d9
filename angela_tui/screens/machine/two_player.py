"""The matchboxes' screen for a game of two players."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from textual.binding import Binding

from angela_tui.controllers.machine.advice import advise
from angela_tui.controllers.machine.human_play import GameAgainstAngela, HumanPlay
from angela_tui.controllers.machine.playback import Activity, FirstAction
from angela_tui.controllers.machine.scene import HER, RIVAL
from angela_tui.controllers.machine.tutorial import Tutorial
from angela_tui.glyphs import Span
from angela_tui.screens.common.dialogs import Confirm
from angela_tui.screens.machine.keys import TWO_PLAYER_KEYS
from angela_tui.screens.machine.page import MachinePage
from angela_tui.storage.library import Saved
from angela_tui.widgets.drawing.canvas import Canvas
from angela_tui.widgets.matchboxes.learning_curve import draw_curve
from solvers.english import counted, percent
from solvers.matchbox.audit import chances_of_losing, losing_counters
from solvers.matchbox.history import TrainingRun
from solvers.matchbox.opponents import Opponent
from solvers.matchbox.training import Training

_HOW_SHE_PLAYS = (
    "Angela has a matchbox for each position, and in it a counter for each different move. She "
    "draws one at random. At an empty box she resigns."
)
_SCORES = "Her score against you is kept apart from her score in training."
_DISCARD = (
    "When she loses, the last counter that she drew is thrown away. She is unbeatable once nobody "
    "can win against her, and clean once no losing counter is left in any box. The chart can reach "
    "0% before that, since a careless player leads her to boxes that a perfect one never would."
)


class TwoPlayerPage(MachinePage):
    BINDINGS = TWO_PLAYER_KEYS
    RESTING_KEYS = ("new_game", "train", "xray", "set_up", "rewind(-1)", "undo", "fresh", "lab")

    def __init__(self, saved: Saved, then: FirstAction = "new_game") -> None:
        super().__init__(saved, then)
        self.scene.say(self.life.graph.game.instructions)
        self._matches = count()
        self._audited: tuple[object, float, int] = (None, 0.0, 0)
        self._announced = len(self.life.history.moments)

    def rules(self) -> str:
        rule = self.life.machine.rule
        reward = (
            f"After a game, each kind of counter that she drew changes by {rule.on_win:+} for a "
            f"win, {rule.on_draw:+} for a draw and {rule.on_loss:+} for a loss."
        )
        learning = _DISCARD if rule.last_only else reward
        return f"{self.life.graph.game.instructions}\n\n{_HOW_SHE_PLAYS} {learning}\n\n{_SCORES}"

    def new_activity(self) -> Activity:
        return GameAgainstAngela(self.playback, next(self._matches))

    def status(self) -> Sequence[Span]:
        score = people = self.life.history.score_against_people(self.scene.machine.games)
        rival = "You"
        if not isinstance(self.activity, HumanPlay) and self.scene.machine.games > people.games:
            score = self.scene.machine.tally.since(people)
            runs = (
                chapter
                for chapter in self.life.history.chapters
                if isinstance(chapter, TrainingRun)
            )
            rival, *others = {str(run.training.opponent) for run in runs}
            rival = "trainers" if others else rival
        drawn = f" · {score.draws:,} drawn" if score.draws else ""
        return (
            (f"Angela {score.wins:,}", f"{HER} bold"),
            (" : ", "muted"),
            (f"{score.losses:,} {rival}", f"{RIVAL} bold"),
            (drawn, "muted"),
        )

    def draw_progress(self, canvas: Canvas) -> None:
        chance, losing = self._audit()
        state = f"{counted(losing, 'losing counter')} left"
        if self.viewed == self.life.games and self.life.verdict.unbeatable:
            state = f"unbeatable · {state}"
        self._progress.caption(f"Chance of losing to perfect play {percent(chance)}", state)
        draw_curve(canvas, self.life, self.scene.machine.games, chance, self.seek)

    def _audit(self) -> tuple[float, int]:
        """Worked out again only when a box has changed."""
        machine, seat = self.scene.machine, self.life.training.seat
        key = (hash(machine.counters.tobytes()), seat)
        if key != self._audited[0]:
            chance = chances_of_losing(machine).of(seat)
            self._audited = key, chance, len(losing_counters(machine, seat))
        return self._audited[1:]

    def redraw(self) -> None:
        if len(moments := self.life.history.moments) > self._announced:
            self._announced = len(moments)
            if isinstance(self.activity, HumanPlay) and moments[-1].what != "stalled":
                self.notify(advise(self.life).text, timeout=10, markup=False)
        super().redraw()

    def footer_actions(self) -> Sequence[str]:
        actions, verdict = super().footer_actions(), self.life.verdict
        if "set_up" not in actions:
            return actions
        if verdict.gave_up:
            urgent = ("accept", "refill")
        else:
            urgent = ("accept", "fresh") if verdict.unbeatable else ("accept", "go_on")
        return list(dict.fromkeys((*urgent, *actions)))

    def footer(self) -> list[Binding]:
        return [
            replace(key, description=advise(self.life).offer) if key.action == "accept" else key
            for key in super().footer()
        ]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "accept":
            return self.viewed == self.life.games and advise(self.life).training is not None
        if action == "refill":
            return self.viewed == self.life.games
        return super().check_action(action, parameters)

    def retrain(self, training: Training) -> None:
        """A change of seat starts a new game; any other change only restarts the training."""
        was_training, old, self.life.training = self.coach, self.life.training, training
        if was_training:
            self.activity = Activity(self.playback)
            self.action_train()
        elif training.seat is not old.seat:
            self.begin(self.new_activity())
        else:
            where = "anywhere" if training.anywhere else "the usual start"
            self.say(f"She will train against {training.opponent}, from {where}. Press t to begin.")

    def action_accept(self) -> None:
        if training := advise(self.life).training:
            moved = training.seat is not self.life.training.seat
            self.retrain(training)
            if not moved:
                self.action_train()

    def action_opponent(self) -> None:
        opponents = [*Opponent, Opponent.RANDOM]
        following = opponents[opponents.index(self.life.training.opponent) + 1]
        self.retrain(replace(self.life.training, opponent=following))

    def action_where(self) -> None:
        self.retrain(replace(self.life.training, anywhere=not self.life.training.anywhere))

    def action_refill(self) -> None:
        """Unless she has given up, it undoes learning that one stray key should not cost."""
        if self.life.machine.totals[self.life.graph.source].all():
            self.say("None of her boxes is empty.")
        elif self.life.verdict.gave_up:
            self._refill(True)
        else:
            question = "Her empty boxes get their counters back, so she must learn those again."
            self.app.push_screen(Confirm("Refill?", question, "Refill"), self._refill)

    def _refill(self, agreed: bool | None) -> None:
        if agreed:
            self.life.refill()
            self.notify("Her empty boxes are refilled.")
            self.action_new_game()

    def action_lab(self) -> None:
        from angela_tui.screens.lab.page import LabPage

        self.app.push_screen(LabPage(self.life))

    def action_guide(self) -> None:
        self.playback.manual = True
        self.begin(Tutorial(self.playback))

    def begin(self, activity: Activity) -> None:
        if isinstance(self.activity, Tutorial):
            self.playback.manual = self.in_class
        super().begin(activity)

    def stop(self) -> bool:
        if isinstance(self.activity, Tutorial) and self.playback.manual:
            self.action_new_game()
            return True
        return super().stop()
