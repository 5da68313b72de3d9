"""The guide: two first games that a newcomer wins, to see both ways in which a counter goes.

Her first lesson is a forced move, which explains little alone. She has the same dice in the second
game, so she repeats her slip, meets the box that she emptied, and loses the counter that was wrong.
"""

from itertools import count
from typing import Any

from angela_tui.controllers.commands import Command
from angela_tui.controllers.in_hand import InHand
from angela_tui.controllers.play import narration
from angela_tui.controllers.play.activity import Activity
from angela_tui.controllers.play.commands import boxes, playing
from angela_tui.controllers.play.human_play import SeriesGame
from angela_tui.controllers.play.kept_moves import taught_so_far
from angela_tui.controllers.play.modes.mode import Listed, Mode
from angela_tui.controllers.play.modes.versus import rules_against, score
from angela_tui.controllers.play.playback import Playback, Script
from angela_tui.controllers.play.review import Review
from angela_tui.controllers.play.scene import RIVAL
from angela_tui.controllers.play.stage import Stage
from angela_tui.storage.attempt import GuideAttempt
from angela_tui.storage.requests import Request
from angela_tui.style.glyphs import Span
from solvers.exact import Graph, unfold
from solvers.games import read_game
from solvers.matchbox.kernels.dice import dice_for

_FIRST_GAME, _FULL_GAME = "nim:piles=2,3", "nim:piles=3,3,3"


class _GuidedGames(SeriesGame):
    STEPPED = True

    def __init__(self, playback: Playback, hand: InHand[GuideAttempt]) -> None:
        super().__init__(playback, hand, _dice_for_a_slip(playback.life.graph))

    def conclude(self, review: Review) -> str:
        return narration.lesson(self.life.machine, review.record, narration.YOU)

    def script(self) -> Script:
        self.lay_out(self.game.start)
        if not (self.life.games or self.scene.board.played):
            yield from self._introduce()
        yield from self.go_on()

    def _introduce(self) -> Script:
        self.scene.say(f"This is Nim. {self.game.instructions}")
        yield 1
        self.scene.boxes.in_hand = 0
        self.scene.say(
            "Angela is these matchboxes: one for each way that the piles can be. In each is a "
            "counter for each different move. On her turn she draws one, blindly."
        )
        yield 1

    def go_on(self) -> Script:
        yield from super().go_on()
        if not self.over:
            self._suggest_move()
        elif self.life.machine.tally.discards >= 2:
            self._sum_up()
        elif self.life.machine.gone_at.max() == self.life.games:
            yield from self._again(
                "But her real mistake came earlier, and that counter is still in its box. Beat her "
                "the same way once more, and watch."
            )
        else:
            yield from self._again(
                "She won, so she changes nothing. Try again: make the moves that are lit, and a "
                "counter will go."
            )

    def _again(self, why: str) -> Script:
        self.scene.say(why, "accent")
        yield 1
        self.over = False
        self.scene.begin(self.life.machine, self.game.start)
        yield from self.go_on()

    def _sum_up(self) -> None:
        self.playback.manual, self.scene.board.prompt = False, "Enter or click: go on"
        self.hand.attempt.over = True
        self.scene.say(
            "That is all her learning: each loss costs a counter, back towards the mistake. Enter "
            "goes on to the full game: three piles of three.",
            "accent",
        )

    def _suggest_move(self) -> None:
        scene, node = self.scene, self.graph.node_of(self.scene.board.position)
        best: Any = max(self.graph.edges(node), key=self.graph.worth.item)
        scene.board.shown_move = self.graph.move_of(scene.board.position, best)
        move = self.game.describe(scene.board.position, scene.board.shown_move)
        scene.say(f"Your move. Try this: {move}. Enter does it, or a click on what is lit.", RIVAL)


def _dice_for_a_slip(graph: Graph) -> int:
    """Find dice on which a fresh Angela starts with a slip, and one that leaves a game to play."""
    draw = Request().fresh(graph).trainer.draw
    return next(
        dice
        for dice in count()
        if graph.worth[edge := draw(0, dice_for(dice, 0))] < 0
        and graph.values.height[graph.target[edge]] > 3
    )


class Guide(Mode):
    PANES = ("boxes",)

    def __init__(self, stage: Stage) -> None:
        attempt = stage.angela.attempts.find(GuideAttempt)
        if attempt is None or attempt.over:
            attempt = GuideAttempt(
                game=_FIRST_GAME, title="the guided game", seed=0, she_opens=True
            )
        super().__init__(stage, taught_so_far(unfold(read_game(_FIRST_GAME)), attempt))
        self._hand = InHand(attempt, stage.angela)
        self.play.scene.say(self.play.life.graph.game.instructions)

    def new_game(self) -> Activity:
        return _GuidedGames(self.play.playback, self._hand)

    def game_in_hand(self, even_if_over: bool) -> Activity:
        return self.new_game()

    def commands(self) -> Listed:
        return (playing.undo, playing.xray, *self._onward(), playing.your_record, *boxes.BOXES)

    def footer(self) -> Listed:
        return *self._onward(), playing.undo

    def rules(self) -> str:
        return rules_against(self.play.life)

    def status(self) -> list[Span]:
        return score(self.play)

    def standing(self) -> str:
        return "A first game, a step at a time"

    def play_again(self) -> None:
        self._hand.attempt.over = True
        self.play.app.navigator.open_machine(Request(read_game(_FULL_GAME)), instead=True)

    def _onward(self) -> list[Command]:
        play = self.play
        go_on = self.play_again if play.is_at_rest else play.playback.step
        can_go_on = play.playback.waiting or play.is_at_rest
        return [
            Command("enter space", go_on, "Go on", "Take the next step of the guide", can_go_on),
            Command("", self.play_again, "Skip the guide", "Go on to three piles of three"),
        ]
