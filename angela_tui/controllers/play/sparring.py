"""Play from any position against a clean Angela, who is made for the purpose and learns nothing."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from angela_tui.controllers.play import narration
from angela_tui.controllers.play.animations import BEAT, her_turn
from angela_tui.controllers.play.human_play import HumanPlay
from angela_tui.controllers.play.pace import Pace
from angela_tui.controllers.play.playback import Playback, Script
from angela_tui.controllers.play.review import Review
from angela_tui.controllers.play.scene import HER
from angela_tui.controllers.play.table import TableController
from angela_tui.style.glyphs import Span
from solvers.english import capitalised, counted, sentence
from solvers.exact import Graph
from solvers.exact.review import Judged, finest_edge
from solvers.games import Outcome, Seat
from solvers.matchbox.kernels.dice import dice_for
from solvers.matchbox.life import Life
from solvers.matchbox.machine import Machine
from solvers.matchbox.training import Training


def clean_life(graph: Graph) -> Life:
    """She has only her best counters, and none where every move loses."""
    kept = graph.worth > 0 if graph.is_puzzle else graph.values.best & (graph.worth >= 0)
    machine = Machine(graph, counters=kept.astype(np.int64))
    return Life(
        machine, Training(Seat.FIRST if graph.is_puzzle else Seat.BOTH, 0), rewindable=False
    )


class Bout(HumanPlay):
    """She never resigns, so the job has to be finished."""

    def __init__(
        self, playback: Playback, start: Any, opening: str, she_opens: bool = False
    ) -> None:
        super().__init__(playback)
        self._start, self._opening, self._she_opens = start, opening, she_opens

    def script(self) -> Script:
        self.scene.begin(self.life.machine, self._start, self._she_opens)
        self.scene.say(self._opening)
        yield from self.go_on()

    def go_on(self) -> Script:
        scene, graph = self.scene, self.graph
        while graph.edges(node := graph.node_of(scene.position)):
            if graph.fatal[scene.trail[-1:]].any():
                break
            if graph.is_puzzle or not self.record().ends_on_her_turn:
                self.offer_move()
                return
            if graph.seats[node] and scene.machine.totals[node]:
                yield from her_turn(self.playback, dice_for(len(scene.played), node))
            else:
                yield from self._without_a_counter(node)
        self.conclude(self.finish("Enter to try again"))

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

    def playing_on(self, node: int) -> str:
        box = capitalised(narration.box(self.graph, node))
        return f"{box} is empty: she knows that she is lost. She plays on"

    def _without_a_counter(self, node: int) -> Script:
        scene, graph = self.scene, self.graph
        move = graph.move_of(scene.position, finest_edge(graph, node))
        scene.prompt = "Angela's turn"
        yield BEAT
        if graph.seats[node]:
            scene.box, scene.out, scene.lit = node, None, move
            scene.say(f"{self.playing_on(node)}: {self.game.describe(scene.position, move)}.")
            yield 1.4 * BEAT
        scene.make(move, HER)


class SparringController(TableController):
    """Practice, Find the win and the lesson each say what is set, and what follows it."""

    def __init__(self, graph: Graph, clock: Callable[[], float]) -> None:
        life = clean_life(graph)
        super().__init__(Playback(life, clock, Pace(life)))
        self.scene.named = True

    def heading(self) -> tuple[str, str]:
        game = self.scene.graph.game
        return self.name, f"{game.label} · {game.aim}"

    @property
    def name(self) -> str:
        raise NotImplementedError

    def briefing(self) -> tuple[str, str]:
        """A title, and what to do."""
        raise NotImplementedError

    def footer(self) -> Sequence[str]:
        return "review", "hint", "undo", "play_again", "xray"

    def can(self, command: str) -> bool:
        return super().can(command) and not (command == "review" and self.scene.graph.is_puzzle)

    def set_up(self, graph: Graph) -> None:
        if graph is not self.scene.graph:
            self.playback.life = clean_life(graph)
        self.scene.draft = None

    def begin(self, bout: Bout) -> None:
        self.activity = bout
        self.playback.run(bout.script())


class Practice(SparringController):
    """A reviewed game, taken up again at one of its moves."""

    name = "Practice"

    def __init__(self, review: Review, move: Judged, clock: Callable[[], float]) -> None:
        super().__init__(review.graph, clock)
        self._move, self._is_hers = move, review.is_hers(move) and not review.graph.is_puzzle
        self.play_again()

    def briefing(self) -> tuple[str, str]:
        title = f"From {self.scene.graph.game.step} {self._move.number}"
        if self.scene.graph.is_puzzle:
            return title, "Find a better way from here. This is not scored. Esc goes back."
        return title, (
            "This is not scored, and teaches your Angela nothing. You face a clean one, who makes "
            "no mistakes. Esc goes back to the review."
        )

    def status(self) -> Sequence[Span]:
        return [("not scored", "muted")]

    def play_again(self) -> None:
        opening = "Her move." if self._is_hers else "Your move. If you are stuck, h gives a hint."
        self.begin(Bout(self.playback, self._move.position, opening, self._is_hers))


def you_won(review: Review) -> bool:
    return review.record.result is Outcome.LOSS
