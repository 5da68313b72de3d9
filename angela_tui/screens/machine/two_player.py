"""The matchboxes' screen for a game of two players."""

from collections.abc import Callable
from dataclasses import replace

from textual.binding import Binding

from angela_tui.controllers.machine.advice import advise
from angela_tui.controllers.machine.two_player import TwoPlayerController
from angela_tui.screens.common.dialogs import Confirm
from angela_tui.screens.machine.keys import key
from angela_tui.screens.machine.page import MachinePage
from angela_tui.widgets.drawing.canvas import Canvas
from angela_tui.widgets.matchboxes.learning_curve import draw_curve
from solvers.english import counted, percent
from solvers.matchbox.audit import chances_of_losing, losing_counters

_RULES = (
    "{game}\n\nAngela has a matchbox for each position, and in it a counter for each different "
    "move. She draws one at random. At an empty box she resigns. {learning}\n\n"
    "Her score against you is kept apart from her score in training."
)


class TwoPlayerPage(MachinePage):
    CONTROLLER = TwoPlayerController
    BINDINGS = [
        key("y", "accept", "Take the advice", "Change her training as she suggests"),
        key("o", "opponent", "Trainer", "Train against random, perfect or self"),
        key("w", "where", "Start", "Train from the usual start, or from anywhere"),
        key("r", "refill", "Refill", "Put fresh counters in her empty boxes"),
        key("l", "lab", "Lab", "See how she compares with ten thousand others"),
    ]

    controller: TwoPlayerController
    _audited: tuple[object, float, int] = (None, 0.0, 0)

    def rules(self) -> str:
        game, rule = self.life.graph.game, self.life.machine.rule
        return _RULES.format(game=game.instructions, learning=rule.description)

    def footer(self) -> list[Binding]:
        return [
            replace(each, description=advise(self.life).offer) if each.id == "accept" else each
            for each in super().footer()
        ]

    def draw_progress(self, canvas: Canvas, seek: Callable[[int], object]) -> None:
        chance, losing = self._audit()
        state = f"{counted(losing, 'losing counter')} left"
        if self.controller.viewed == self.life.games and self.life.verdict.unbeatable:
            state = f"unbeatable · {state}"
        self._progress.caption(f"Chance of losing to perfect play {percent(chance)}", state)
        draw_curve(canvas, self.life, self.scene.machine.games, chance, seek)

    def _audit(self) -> tuple[float, int]:
        """Worked out again only when a box has changed."""
        machine, seat = self.scene.machine, self.life.training.seat
        if (state := (hash(machine.counters.tobytes()), seat)) != self._audited[0]:
            chance = chances_of_losing(machine).of(seat)
            self._audited = state, chance, len(losing_counters(machine, seat))
        return self._audited[1:]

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

    def show_lab(self) -> None:
        from angela_tui.screens.lab.page import LabPage

        self.app.push_screen(LabPage(self.life))
