"""A game's lesson, played part by part. A wrong move is explained, and not made."""

from collections.abc import Callable, Sequence
from typing import Any

from angela_tui.controllers.play.playback import Playback, Script
from angela_tui.controllers.play.review import Review, harm
from angela_tui.controllers.play.scene import RIVAL
from angela_tui.controllers.play.sparring import Bout, SparringController
from angela_tui.style.glyphs import Span
from solvers.exact import unfold
from solvers.games import read_game
from solvers.games.rules import Exercise


class _Part(Bout):
    def __init__(self, playback: Playback, exercise: Exercise) -> None:
        super().__init__(playback, playback.life.graph.game.start, exercise.task)
        self._exercise = exercise

    def move(self, move: Any) -> Script:
        scene = self.scene
        if self.graph.worth[self.graph.edge_of(scene.position, move)] > 0:
            yield from super().move(move)
        else:
            why = harm(self.graph, scene.position, move, "her")
            scene.say(f"Not that. {why} {self._exercise.task}", "bad")

    def offer_move(self) -> None:
        super().offer_move()
        if self.scene.played:
            self.scene.say(f"{self.scene.narration[0]}\n{self._exercise.task}")

    def playing_on(self, node: int) -> str:
        return "She holds out"

    def review(self) -> None:
        """There is never a slip to find."""

    def conclude(self, review: Review) -> None:
        self.scene.prompt = "Enter goes on"
        self.scene.say(f"You win! {self._exercise.moral}", "good bold")


class Lesson(SparringController):
    name = "Lesson"

    def __init__(self, exercises: Sequence[Exercise], clock: Callable[[], float]) -> None:
        super().__init__(unfold(read_game(exercises[0].game)), clock)
        self.exercises, self._index = exercises, 0
        self.part(0)

    @property
    def is_last(self) -> bool:
        return self._index == len(self.exercises) - 1

    def briefing(self) -> tuple[str, str]:
        exercise = self.exercises[self._index]
        return exercise.title, exercise.teaching

    def status(self) -> Sequence[Span]:
        return [(f"part {self._index + 1} of {len(self.exercises)}", f"{RIVAL} bold")]

    def footer(self) -> Sequence[str]:
        onward = "find_the_win" if self.is_last else "part(1)"
        return "hint", onward, *["part(-1)"] * bool(self._index)

    def part(self, step: int) -> None:
        self._index = min(max(self._index + step, 0), len(self.exercises) - 1)
        exercise = self.exercises[self._index]
        self.set_up(unfold(read_game(exercise.game)))
        self.scene.working = exercise.shows_working
        self.begin(_Part(self.playback, exercise))
