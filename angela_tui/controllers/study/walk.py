"""One walk through what she found, which keeps its place if the screen is left."""

from random import Random

from angela_tui.controllers.study.quiz import Quiz
from solvers.games.rules import lines_of
from solvers.matchbox.life import Life
from solvers.study.findings import Findings
from solvers.study.numbers import numbers_in


class StudyWalk:
    def __init__(self, life: Life, found: Findings) -> None:
        self.life, self.found, self._games = life, found, life.games
        game = life.graph.game
        is_pictured = len(numbers_in(game.start) or ()) > 2 and lines_of(
            game.box_picture(game.start)
        )
        self.shows_boards = bool(is_pictured or not found.has_numbers)
        """Whether positions are better seen as the game's own pictures than as numbers."""
        dice = Random(life.training.seed + life.games)
        self.quiz = Quiz(found, dice, self.shows_boards)
        self.step = 0
        self.is_finished = False

    def can_go_on_with(self, life: Life) -> bool:
        return life is self.life and life.games == self._games and not self.is_finished
