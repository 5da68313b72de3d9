"""The guide: two first games that a newcomer wins, to see both ways in which a counter goes.

Her first lesson is a forced move, which explains little alone. She has the same dice in the second
game, so she repeats her slip, meets the box that she emptied, and loses the counter that was wrong.
"""

from functools import partial
from itertools import count
from typing import Any

from angela_tui.controllers.commands import Command
from angela_tui.controllers.play import narration
from angela_tui.controllers.play.activity import Activity
from angela_tui.controllers.play.commands import boxes, playing
from angela_tui.controllers.play.human_play import GameAgainstAngela
from angela_tui.controllers.play.modes.mode import Listed, Mode
from angela_tui.controllers.play.modes.versus import rules_against, score
from angela_tui.controllers.play.playback import Playback, Script
from angela_tui.controllers.play.review import Review
from angela_tui.controllers.play.scene import RIVAL
from angela_tui.controllers.play.stage import Stage
from angela_tui.storage.requests import Request
from angela_tui.style.glyphs import Span
from solvers.games import read_game
from solvers.matchbox.kernels.dice import dice_for

_FIRST_GAME, _FULL_GAME = "nim:piles=2,3", "nim:piles=3,3,3"


class _GuidedGames(GameAgainstAngela):
    STEPPED = True

    def __init__(self, playback: Playback) -> None:
        super().__init__(playback, 0)
        draw, worth = self.life.trainer.draw, self.graph.worth
        # Dice on which she starts with a slip, and one that leaves a game to play.
        self.dice = next(
            dice
            for dice in count()
            if worth[edge := draw(0, dice_for(dice, 0))] < 0
            and self.graph.values.height[self.graph.target[edge]] > 3
        )

    def conclude(self, review: Review) -> str:
        return narration.lesson(self.life.machine, review.record, narration.YOU)

    def script(self) -> Script:
        self.scene.begin(self.life.machine, self.game.start)
        self.scene.say(f"This is Nim. {self.game.instructions} (n skips this guide.)")
        yield 1
        self.scene.boxes.in_hand = 0
        self.scene.say(
            "Angela is the matchboxes: one for each position, and in it a counter for each move. "
            "She draws one blindly. She knows nothing else."
        )
        yield 1
        yield from self.go_on()

    def preface(self) -> str:
        return ""

    def go_on(self) -> Script:
        yield from super().go_on()
        if not self.over:
            self._suggest_move()
        elif self.life.games == 1 and self.life.machine.tally.discards:
            yield from self._second_game()
        else:
            self._sum_up()

    def _second_game(self) -> Script:
        self.scene.say(
            "But her real mistake came earlier, and that counter is still in its box. Beat her the "
            "same way once more, and watch.",
            "accent",
        )
        yield 1
        self.over = False
        self.scene.begin(self.life.machine, self.game.start)
        yield from self.go_on()

    def _sum_up(self) -> None:
        self.playback.manual, self.scene.board.prompt = False, "Enter goes on"
        if self.life.machine.gone_at.max() == self.life.games:
            text = "That is all her learning: each loss costs a counter, back towards the mistake."
        else:
            text = "She won, so she changes nothing. Beat her, and a counter will go."
        self.scene.say(f"{text} Enter goes on to the full game: three piles of three.", "accent")

    def _suggest_move(self) -> None:
        scene, node = self.scene, self.graph.node_of(self.scene.board.position)
        best: Any = max(self.graph.edges(node), key=self.graph.worth.item)
        scene.board.shown_move = self.graph.move_of(scene.board.position, best)
        move = self.game.describe(scene.board.position, scene.board.shown_move)
        scene.say(
            f"Your move. Try this: {move}. Enter does it; arrows or a click choose another.", RIVAL
        )


class Guide(Mode):
    PANES = "boxes", "curve"

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage, Request(read_game(_FIRST_GAME)).fresh())
        self.play.scene.say(self.play.life.graph.game.instructions)

    def new_game(self) -> Activity:
        return _GuidedGames(self.play.playback)

    def commands(self) -> Listed:
        return (playing.undo, playing.xray, *self._onward(), playing.your_record, *boxes.BOXES)

    def footer(self) -> Listed:
        return *self._onward(), playing.undo, playing.xray

    def rules(self) -> str:
        return rules_against(self.play.life)

    def status(self) -> list[Span]:
        return score(self.play)

    def board_caption(self) -> str:
        return "guide"

    def play_again(self) -> None:
        self.play.app.navigator.open_machine(Request(read_game(_FULL_GAME)), instead=True)

    def _onward(self) -> list[Command]:
        play, command = self.play, partial(Command, heading="Playing")
        go_on = self.play_again if play.is_at_rest else play.playback.step
        can_go_on = play.playback.waiting or play.is_at_rest
        return [
            command("space", go_on, "Go on", "Take the next step of the guide", can_go_on),
            command("n", self.play_again, "Skip the guide", "Go on to three piles of three"),
        ]
