"""What only a puzzle has: hints, attempts and a route."""

from collections.abc import Sequence

from angela_tui.controllers.play.activity import Activity
from angela_tui.controllers.play.controller import MachineController
from angela_tui.controllers.play.human_play import ClassAttempt, PuzzleByHand
from angela_tui.controllers.play.scene import HER
from angela_tui.style.glyphs import Span


class PuzzleController(MachineController):
    RESTING_FOOTER = (
        "review compare findings hint undo train next_view new_game set_up xray fresh".split()
    )

    def new_activity(self) -> Activity:
        """In class it is Angela who tries the puzzle."""
        return (ClassAttempt if self.in_class else PuzzleByHand)(self.playback)

    def status(self) -> Sequence[Span]:
        games = self.scene.machine.games
        attempt = games + (self.scene.since == games)
        return self.activity.status() or [(f"attempt {attempt:,}", f"{HER} bold")]

    def can(self, command: str) -> bool:
        return self.life.verdict.solved if command == "compare" else super().can(command)
