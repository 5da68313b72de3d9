"""A game's lesson, played part by part. A wrong move is explained, and not made."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from angela_tui.controllers.commands import Command
from angela_tui.controllers.in_hand import InHand
from angela_tui.controllers.play.activity import Activity
from angela_tui.controllers.play.commands import playing
from angela_tui.controllers.play.modes.mode import Listed, SparringMode
from angela_tui.controllers.play.playback import Playback, Script
from angela_tui.controllers.play.review import Review, harm
from angela_tui.controllers.play.scene import RIVAL
from angela_tui.controllers.play.sparring import SparringGame, clean_life
from angela_tui.controllers.play.stage import Stage
from angela_tui.storage.attempt import LessonAttempt
from angela_tui.style.glyphs import Span
from solvers.exact import unfold
from solvers.games import AnyGame, read_game
from solvers.games.coaching import Exercise, coach_of
from solvers.matchbox.life import Life


class _ExerciseGame(SparringGame):
    def __init__(self, playback: Playback, hand: InHand[LessonAttempt], exercise: Exercise) -> None:
        super().__init__(playback, hand, playback.life.graph.game.start, exercise.task)
        self._exercise = exercise

    def move(self, move: Any) -> Script:
        scene = self.scene
        if self.graph.worth[self.graph.edge_of(scene.board.position, move)] > 0:
            yield from super().move(move)
        else:
            why = harm(self.graph, scene.board.position, move, "her")
            scene.say(f"Not that. {why} {self._exercise.task}", "bad")

    def offer_move(self) -> None:
        super().offer_move()
        if self.scene.board.played:
            self.scene.say(f"{self.scene.narration[0]}\n{self._exercise.task}")

    def playing_on(self, node: int) -> str:
        return "She holds out"

    def review(self) -> None:
        """Offer no review, since a slip is never made."""

    def conclude(self, review: Review) -> None:
        self.scene.board.prompt = "Enter or click: go on"
        self.scene.say(f"You win! {self._exercise.moral}", "good bold")


class Lesson(SparringMode):
    TITLE = "Lesson"
    PANES = ("briefing",)

    def __init__(self, stage: Stage, game: AnyGame) -> None:
        self._game, self._exercises = game, coach_of(game).lesson
        self._stored = stage.angela.attempts.find(LessonAttempt, game.name)
        part = self._stored.part + self._stored.over if self._stored else 0
        self._index = part if part < len(self._exercises) else 0
        super().__init__(stage, _opponent_for(self._exercise))

    @property
    def _exercise(self) -> Exercise:
        return self._exercises[self._index]

    @property
    def _is_last(self) -> bool:
        return self._index == len(self._exercises) - 1

    def new_game(self) -> Activity:
        game = self._game
        return self._playing(
            LessonAttempt(
                subject=game.name,
                game=game.id,
                title=f"the lesson in {game.label}",
                part=self._index,
            )
        )

    def game_in_hand(self, even_if_over: bool) -> Activity:
        stored = self._stored
        is_this_part = stored is not None and stored.part == self._index and not stored.over
        return self._playing(stored) if stored and is_this_part else self.new_game()

    def _playing(self, attempt: LessonAttempt) -> Activity:
        self.play.scene.board.shows_working = self._exercise.shows_working
        return _ExerciseGame(self.play.playback, InHand(attempt, self.play.app), self._exercise)

    def commands(self) -> Listed:
        return playing.hint, *self._onward_commands()

    def footer(self) -> Listed:
        next_part, previous, find_the_win = self._onward_commands()
        onward = find_the_win if self._is_last else next_part
        return playing.hint, onward, previous

    def briefing(self) -> tuple[str, str]:
        return self._exercise.title, self._exercise.teaching

    def status(self) -> Sequence[Span]:
        return [(f"part {self._index + 1} of {len(self._exercises)}", f"{RIVAL} bold")]

    def play_again(self) -> None:
        if self._is_last:
            self._find_the_win()
        else:
            self._move_by(1)

    def _onward_commands(self) -> tuple[Command, Command, Command]:
        return (
            Command("]", partial(self._move_by, 1), "Next part", "Skip on", not self._is_last),
            Command("[", partial(self._move_by, -1), "Part before", "Go back", self._index > 0),
            replace(playing.find_the_win.on(self.play), run=self._find_the_win, enabled=True),
        )

    def _move_by(self, parts: int) -> None:
        self.play.catch_up()
        self._index = min(max(self._index + parts, 0), len(self._exercises) - 1)
        self.play.playback.change_life(_opponent_for(self._exercise))
        self.play.restart()

    def _find_the_win(self) -> None:
        self.play.app.navigator.open_find_the_win(self.play.life.graph.game, instead=True)


def _opponent_for(exercise: Exercise) -> Life:
    return clean_life(unfold(read_game(exercise.game)))
