"""Playing from any position against a clean Angela: one who has no losing counters."""

from typing import Any

import numpy as np

from angela_tui.controllers.in_hand import InHand
from angela_tui.controllers.play import narration
from angela_tui.controllers.play.animations import BEAT, her_turn
from angela_tui.controllers.play.human_play import HumanPlay
from angela_tui.controllers.play.playback import Playback, Script
from angela_tui.controllers.play.review import Review
from angela_tui.controllers.play.scene import HER
from angela_tui.storage.attempt import BoardAttempt
from solvers.english import capitalised, counted, sentence
from solvers.exact import Graph
from solvers.exact.review import best_edge
from solvers.games import Seat
from solvers.matchbox.kernels.dice import dice_for
from solvers.matchbox.life import Life
from solvers.matchbox.machine import Machine
from solvers.matchbox.training import Training

CLEAN = (
    "This Angela is fully trained, so she never lets a win go. Where every move loses, her box is "
    "empty. She says so, and then holds out as long as she can."
)


def clean_life(graph: Graph) -> Life:
    """Make a machine that has only her best counters, and none where every move loses."""
    machine = Machine(graph, counters=(graph.best & (graph.worth >= 0)).astype(np.int64))
    seat = Seat.FIRST if graph.is_puzzle else Seat.BOTH
    return Life(machine, Training(seat, 0), rewindable=False)


class SparringGame(HumanPlay):
    """A game from a given position. She never resigns, so it is played to the end."""

    def __init__(
        self, playback: Playback, hand: InHand[BoardAttempt], start: Any, opening: str
    ) -> None:
        super().__init__(playback, hand)
        self._start, self._opening = start, opening

    def script(self) -> Script:
        self.lay_out(self._start)
        board = self.scene.board
        self.scene.say(narration.where_we_were(board) if board.played else self._opening)
        yield from self.go_on()

    def go_on(self) -> Script:
        scene, graph = self.scene, self.graph
        while graph.edges(node := graph.node_of(scene.board.position)):
            if graph.fatal[scene.board.trail[-1:]].any():
                break
            if not scene.board.is_her_move:
                self.offer_move()
                return
            if graph.seats[node] and scene.boxes.machine.totals[node]:
                yield from her_turn(self.playback, dice_for(len(scene.board.played), node))
            else:
                yield from self._move_without_a_counter(node)
        self.conclude(self.finish("Enter: try again"))

    def conclude(self, review: Review) -> None:
        if self.graph.is_puzzle:
            last = review.moves[-1]
            peril = self.game.peril(last.position, last.move)
            done = f"Solved, in {counted(last.number, self.game.step)} from there."
            self.scene.say(sentence(peril) if peril else done, "bad" if peril else "good")
        else:
            self.scene.say(f"{self.result(review)} {review.closing_line()}", "text bold")

    def result(self, review: Review) -> str:
        return narration.result(self.graph, review.record, narration.YOU)

    def holding_out(self, node: int) -> int:
        """Choose her move where every move loses."""
        return best_edge(self.graph, node)

    def playing_on(self, node: int) -> str:
        """Return the words for a move that she makes although her box is empty."""
        box = capitalised(narration.box(self.graph, node))
        return f"{box} is empty: she knows that she is lost. She plays on"

    def _move_without_a_counter(self, node: int) -> Script:
        scene, graph = self.scene, self.graph
        move = graph.move_of(scene.board.position, self.holding_out(node))
        scene.board.prompt = "Angela's turn"
        yield BEAT
        if graph.seats[node]:
            scene.boxes.in_hand, scene.boxes.counter_out, scene.board.shown_move = node, None, move
            scene.say(f"{self.playing_on(node)} by {self.game.doing(scene.board.position, move)}.")
            yield 1.4 * BEAT
        scene.board.make(move, HER)
