"""Two first games that the newcomer wins, so as to see both ways in which a counter goes.

Her first lesson is a forced move, which explains little alone. She has the same dice in the second
game, so she repeats her slip, meets the box that she emptied, and loses the counter that was wrong.
"""

from collections.abc import Sequence
from itertools import count
from typing import Any

from angela_tui.controllers.play import narration
from angela_tui.controllers.play.activity import Activity
from angela_tui.controllers.play.human_play import GameAgainstAngela
from angela_tui.controllers.play.playback import Playback, Script
from angela_tui.controllers.play.review import Review
from angela_tui.controllers.play.scene import RIVAL
from angela_tui.controllers.play.two_player import SetPieceController
from solvers.matchbox.kernels.dice import dice_for

TUTORIAL_GAME, NEXT_GAME = "nim:piles=2,3", "nim:piles=3,3,3"


class Tutorial(GameAgainstAngela):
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

    def footer(self) -> Sequence[str]:
        return "go_on", "play_on", "undo", "xray"

    def conclude(self, review: Review) -> str:
        return narration.lesson(self.life.machine, review.record, narration.YOU)

    def script(self) -> Script:
        self.scene.begin(self.life.machine, self.game.start)
        self.scene.say(f"This is Nim. {self.game.instructions} (n skips this guide.)")
        yield 1
        self.scene.box = 0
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
            self._suggest()
        elif self.life.games == 1 and self.life.machine.tally.discards:
            yield from self._again()
        else:
            self._conclude()

    def _again(self) -> Script:
        self.scene.say(
            "But her real mistake came earlier, and that counter is still in its box. Beat her the "
            "same way once more, and watch.",
            "accent",
        )
        yield 1
        self.over = False
        self.scene.begin(self.life.machine, self.game.start)
        yield from self.go_on()

    def _conclude(self) -> None:
        self.playback.manual, self.scene.prompt = False, "Enter goes on"
        if self.life.machine.gone_at.max() == self.life.games:
            text = "That is all her learning: each loss costs a counter, back towards the mistake."
        else:
            text = "She won, so she changes nothing. Beat her, and a counter will go."
        self.scene.say(f"{text} Enter goes on to the full game: three piles of three.", "accent")

    def _suggest(self) -> None:
        scene, node = self.scene, self.graph.node_of(self.scene.position)
        best: Any = max(self.graph.edges(node), key=self.graph.worth.item)
        scene.lit = self.graph.move_of(scene.position, best)
        move = self.game.describe(scene.position, scene.lit)
        scene.say(
            f"Your move. Try this: {move}. Enter does it; arrows or a click choose another.", RIVAL
        )


class TutorialController(SetPieceController):
    WITHHELD = (*SetPieceController.WITHHELD, "new_game", "hint", "review")

    def new_activity(self) -> Activity:
        return Tutorial(self.playback)

    def can(self, command: str) -> bool:
        return super().can(command) or (command == "go_on" and self.is_at_rest)

    def _announce(self) -> None:
        """The guide has its own story to tell."""
