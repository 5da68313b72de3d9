"""The matchboxes' screen for a game of two players."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property

from textual.binding import Binding

from angela_tui.controllers.play.advice import advise
from angela_tui.controllers.play.two_player import TwoPlayerController
from angela_tui.screens.common.dialogs import Confirm
from angela_tui.screens.play.keys import (
    CONTESTS,
    FIND_THE_WIN,
    LESSON,
    PLAYING,
    REVIEW,
    TRAINING,
    key,
    under,
)
from angela_tui.screens.play.page import MachinePage
from angela_tui.widgets.drawing.canvas import Canvas
from angela_tui.widgets.matchboxes.learning_curve import LearningCurve
from solvers.english import counted, percent

_RULES = (
    "{game}\n\nAngela has a matchbox for each position, and in it a counter for each different "
    "move. She draws one at random. At an empty box she resigns. {learning}\n\n"
    "Her score against you is kept apart from her score in training."
)


class TwoPlayerPage(MachinePage):
    CONTROLLER = TwoPlayerController
    BINDINGS = [
        *under(PLAYING, key("m", "you_start", "You start", "Take the first move yourself"), REVIEW),
        *under(
            CONTESTS,
            LESSON,
            FIND_THE_WIN,
            key(
                "T", "teach_her", "Teach her", "Make a fresh Angela unbeatable in the fewest games"
            ),
        ),
        *under(
            TRAINING,
            key("y", "accept", "Take the advice", "Change her training as she suggests"),
            key("o", "opponent", "Trainer", "Train against random, perfect, slips or self"),
            key("w", "where", "From where", "Train from the usual start, or from anywhere"),
            key("r", "refill", "Refill", "Put fresh counters in her empty boxes"),
        ),
    ]

    controller: TwoPlayerController

    def rules(self) -> str:
        game, rule = self.life.graph.game, self.life.machine.rule
        return _RULES.format(game=game.instructions, learning=rule.description)

    def footer(self) -> list[Binding]:
        return [
            replace(each, description=advise(self.life).offer) if each.id == "accept" else each
            for each in super().footer()
        ]

    def draw_progress(self, canvas: Canvas, seek: Callable[[int], object]) -> None:
        machine = self.scene.machine
        chance, losing = self._curve.audit(machine)
        counters = counted(losing, "losing counter")
        title = f"{counters} left"
        if self._looks_unbeatable():
            title = f"Unbeatable · {counters} unused" if losing else "Clean · no losing counter"
        self.progress.caption(title, f"risk of losing to perfect play: {percent(chance)}")
        self._curve.draw(canvas, machine, self.controller.games_shown, seek)

    def _looks_unbeatable(self) -> bool:
        """As she is shown, which may be some games behind."""
        since = [each.game for each in self.life.moments() if each.what == "unbeatable"]
        return self.life.verdict.unbeatable and max(since, default=0) <= self.scene.machine.games

    @cached_property
    def _curve(self) -> LearningCurve:
        return LearningCurve(self.life)

    def show_refill(self) -> None:
        """Unless she has given up, it undoes learning that one stray key should not cost."""
        controller = self.controller
        if self.life.machine.totals[self.life.graph.source].all():
            controller.say("None of her boxes is empty.")
        elif self.life.verdict.gave_up:
            controller.refill()
        else:
            question = "Her empty boxes get their counters back, so she must learn those again."
            confirm = Confirm("Refill?", question, "Refill")
            self.app.push_screen(confirm, lambda yes: controller.refill() if yes else None)

    def show_teach_her(self) -> None:
        self.angela.navigator.choose_pupil(self.life.graph.game)
