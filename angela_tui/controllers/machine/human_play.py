"""A person at the board: against Angela, or alone with a puzzle."""

from collections.abc import Sequence
from typing import Any

from angela_tui.controllers.machine import narration
from angela_tui.controllers.machine.activity import Activity
from angela_tui.controllers.machine.advice import advise
from angela_tui.controllers.machine.animations import BEAT, FLASH, her_turn, show_lesson, show_move
from angela_tui.controllers.machine.playback import Playback, Script
from angela_tui.controllers.machine.scene import HER, RIVAL
from angela_tui.glyphs import Span
from solvers.english import counted, sentence
from solvers.games import Seat
from solvers.matchbox.kernels.dice import dice_for
from solvers.matchbox.record import Record


class HumanPlay(Activity):
    """Keeps the positions that a person has moved from, so that undo is a step back in a list."""

    BY_HAND = True

    def __init__(self, playback: Playback) -> None:
        super().__init__(playback)
        self.edges: list[int] = []
        self.turns: list[tuple[Any, int]] = []
        self.over = False

    def catch_up(self) -> None:
        self.playback.hurry()

    def move(self, move: Any) -> Script:
        self.turns.append((self.scene.position, len(self.edges)))
        self.edges.append(self.graph.edge_of(self.scene.position, move))
        self.scene.yours = False
        show_move(self.scene, move, narration.YOU)
        yield from self.go_on()

    def undo(self) -> Script:
        position, length = self.turns.pop()
        del self.edges[length:]
        self.over = False
        self.scene.begin(self.life.machine, position, self.scene.she_opens)
        self.scene.trail = list(self.edges)
        self.scene.say("Taken back.")
        yield from self.go_on()

    def why_not_undo(self) -> str:
        return "" if self.turns else "You have no move to take back."

    def go_on(self) -> Script:
        raise NotImplementedError


class GameAgainstAngela(HumanPlay):
    def __init__(self, playback: Playback, number: int) -> None:
        """`number` tells this game's dice from those of one that was abandoned."""
        super().__init__(playback)
        seat = self.life.training.seat
        self.seat = seat if seat is not Seat.BOTH else Seat(1 + self.life.games % 2)
        self.dice = dice_for(dice_for(self.life.training.seed, self.life.games), number)

    def script(self) -> Script:
        self.scene.begin(self.life.machine, self.game.start, self.seat is Seat.FIRST)
        if self.life.verdict.gave_up:
            self.over, self.scene.prompt = True, "She has given up"
            self.scene.say(advise(self.life).text, "accent")
            return
        self.scene.say(self.preface(), log=self.seat is Seat.SECOND)
        yield from self.go_on()

    def preface(self) -> str:
        return "" if self.turns else narration.who_starts(self.graph, self.seat) + "\n"

    def why_not_undo(self) -> str:
        if self.over:
            return "That game is over, and she has learned from it. Press n for another."
        return super().why_not_undo()

    def go_on(self) -> Script:
        scene, graph = self.scene, self.graph
        while not (record := Record.of(graph, scene.she_opens, self.edges)).is_over(scene.machine):
            node = graph.node_of(scene.position)
            if not record.ends_on_her_turn:
                scene.yours, scene.prompt, scene.drawn = True, "Your move", record.her_draws(graph)
                return
            if graph.seats[node]:
                # The same box gives the same counter all game, so undo is no second chance.
                dice = dice_for(self.dice, node)
                self.edges.append((yield from her_turn(self.playback, dice, self.preface())))
            else:
                yield BEAT
                self.edges.append(graph.edges(node)[0])
                scene.make(graph.move_of(scene.position, self.edges[-1]), HER)
        self.life.learn_from(record)
        self.over, scene.prompt = True, "Enter for a new game"
        yield from show_lesson(scene, self.life.machine, record, narration.YOU, FLASH)


class PuzzleByHand(HumanPlay):
    """The person's own try at a puzzle, which teaches Angela nothing."""

    RESTARTS_FOR_CLASS = True

    @property
    def has_hint(self) -> bool:
        return not self.over

    def status(self) -> Sequence[Span]:
        return [(f"{counted(len(self.edges), self.game.step)} so far", f"{RIVAL} bold")]

    def script(self) -> Script:
        self.scene.begin(self.life.machine, self.game.start)
        self.scene.say(f"{self.game.instructions} Press t to watch Angela.")
        yield from self.go_on()

    def go_on(self) -> Script:
        scene, game, made = self.scene, self.game, self.scene.made
        if made and (peril := game.peril(made.before, made.move)):
            self.over, scene.prompt = True, "u takes it back"
            scene.say(f"{sentence(peril)} Press u to take that {game.step} back.", "bad")
        elif ending := game.ending(scene.position):
            self.over, scene.prompt, scene.box = True, "Enter to start again", None
            steps, fewest = len(self.edges), self.graph.routes.distance()
            verdict = "Nobody can do better." if steps == fewest else f"It can be done in {fewest}."
            scene.say(
                f"You win! In {counted(steps, game.step)}, {ending.reason}. {verdict}", "good"
            )
        else:
            scene.yours, scene.prompt = True, "Your move"
            scene.box = self.graph.node_of(scene.position)
        yield from ()

    def hint(self) -> None:
        scene, routes, node = self.scene, self.graph.routes, self.graph.node_of(self.scene.position)
        if (left := routes.distance(node)) is None:
            scene.say(
                "No route reaches the goal: this puzzle is impossible. Press t for her proof."
            )
            return
        scene.lit = self.graph.move_of(scene.position, routes.best(node)[0])
        move = self.game.describe(scene.position, scene.lit)
        steps = counted(left, self.game.step)
        scene.say(f"Hint: {move}. That starts a shortest way, of {steps}. Enter does it.", RIVAL)


class ClassAttempt(Activity):
    """One attempt of Angela's at a puzzle, in which the draws may come from real matchboxes."""

    RESTARTS_FOR_CLASS = True

    def script(self) -> Script:
        scene, life = self.scene, self.life
        while not (life.verdict.solved or life.verdict.impossible):
            scene.begin(life.machine, self.game.start)
            edges: list[int] = []
            while not (record := Record.of(self.graph, True, edges)).is_over(life.machine):
                dice = dice_for(dice_for(life.training.seed, life.games), len(edges))
                edges.append((yield from her_turn(self.playback, dice)))
            life.learn_from(record)
            yield from show_lesson(scene, life.machine, record, "", FLASH)
            yield BEAT
        scene.say(advise(life).text, "accent")
