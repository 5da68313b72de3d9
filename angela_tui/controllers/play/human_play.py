"""A person at the board: against Angela, or alone with a puzzle."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from angela_tui.controllers.play import narration
from angela_tui.controllers.play.activity import Activity
from angela_tui.controllers.play.advice import advise
from angela_tui.controllers.play.animations import (
    BEAT,
    FLASH,
    ask_which_goes,
    her_turn,
    show_discard,
    show_lesson,
    show_move,
)
from angela_tui.controllers.play.hints import hints
from angela_tui.controllers.play.playback import Playback, Script
from angela_tui.controllers.play.review import Review, review_of
from angela_tui.controllers.play.scene import HER, RIVAL
from angela_tui.storage.scorebook import GAME, PUZZLE, Result
from angela_tui.style.glyphs import Span
from solvers.english import counted, sentence
from solvers.games import Outcome, Seat
from solvers.matchbox.kernels.dice import dice_for
from solvers.matchbox.record import GameRecord

_NO_FIRST_MOVE = (
    "Her first box is empty, so she resigns before a move is made. Press m to start yourself, or "
    "r to refill her empty boxes."
)


class HumanPlay(Activity):
    """A person's game or puzzle. The scene keeps its moves, so undo is a step back there."""

    BY_HAND = True

    def __init__(self, playback: Playback) -> None:
        super().__init__(playback)
        self.over = False
        self.aided = False
        """Whether they had help: a hint, an undo, the x-ray or a look into boxes that were shut."""
        self._hints_taken = 0
        self._review: Review | None = None

    @property
    def has_hint(self) -> bool:
        return not self.over

    @property
    def is_under_way(self) -> bool:
        return not self.over and bool(self._your_turns())

    def record(self) -> GameRecord:
        """Return the game so far."""
        scene, moves = self.scene, [each.move for each in self.scene.board.played]
        start = self.graph.node_of(scene.board.origin)
        return GameRecord.of(self.graph, scene.board.she_opens, scene.board.trail, moves, start)

    def review(self) -> Review | None:
        return self._review if self.over and self.scene.board.played else None

    def finish(self, prompt: str) -> Review:
        """Mark the game as over, and return its review."""
        self.over, self.scene.board.prompt = True, prompt
        self._review = review_of(self.graph, self.record(), start=self.scene.board.origin)
        return self._review

    def catch_up(self) -> None:
        self.playback.hurry()

    def notice_help(self) -> None:
        scene = self.scene
        if scene.board.your_turn and (
            scene.looking.xray or (scene.boxes.would_spoil and not scene.boxes.are_shut)
        ):
            self.aided = True

    def hint(self) -> None:
        steps = hints(self.graph, self.scene.board.position)
        self.aided, self._hints_taken = True, min(self._hints_taken + 1, len(steps))
        text, self.scene.board.shown_move = steps[self._hints_taken - 1]
        self.scene.say(text, RIVAL, log=False)

    def move(self, move: Any) -> Script:
        self.scene.board.your_turn, self._hints_taken = False, 0
        show_move(self.scene, move, narration.YOU)
        yield from self.go_on()

    def undo(self) -> Script:
        self.over, self.aided, self._hints_taken = False, True, 0
        self.scene.board.take_back(self._your_turns()[-1])
        self.scene.boxes.put_box_down()
        self.scene.say("Taken back.")
        yield from self.go_on()

    def why_not_undo(self) -> str:
        return "" if self._your_turns() else "You have no move to take back."

    def go_on(self) -> Script:
        """Play on, until it is the person's turn or the game is over."""
        raise NotImplementedError

    def offer_move(self) -> None:
        scene = self.scene
        scene.board.your_turn, scene.board.prompt = True, "Your move"
        scene.boxes.drawn = [
            edge for edge in self.record().her_draws(self.graph) if edge in scene.boxes.drawn
        ]

    def _your_turns(self) -> list[int]:
        return [index for index, move in enumerate(self.scene.board.played) if move.ink == RIVAL]


class GameAgainstAngela(HumanPlay):
    """One game between a person and Angela, from which she learns."""

    TAKES_REAL_DRAWS = True

    def __init__(self, playback: Playback, number: int, seat: Seat | None = None) -> None:
        """Set up a game, in her `seat` if that is given, or else the one that she trains in.

        `number` tells this game's dice from those of one that was abandoned.
        """
        super().__init__(playback)
        self.chosen_seat, seat = seat, seat or self.life.training.seat
        self.seat = seat if seat is not Seat.BOTH else Seat(1 + self.life.games % 2)
        self.dice = dice_for(dice_for(self.life.training.seed, self.life.games), number)

    def script(self) -> Script:
        scene, life = self.scene, self.life
        scene.begin(life.machine, self.game.start, self.seat is Seat.FIRST)
        if self.seat not in scene.boxes.seat:
            scene.boxes.seat = self.seat
        if self.record().is_over(life.machine):  # It would be no game, and no win.
            self.over, scene.board.prompt = True, "Her first box is empty"
            scene.say(_NO_FIRST_MOVE, "accent")
            return
        if self._boxes_spoil_the_opening():
            scene.boxes.would_spoil = True
            scene.words.log.clear()
        scene.say(self.preface(), log=self.seat is Seat.SECOND)
        yield from self.go_on()

    def _boxes_spoil_the_opening(self) -> bool:
        """Say whether her boxes give away the winning first move, by what has left them."""
        graph, machine, openings = self.graph, self.life.machine, self.graph.edges(0)
        if self.seat is Seat.FIRST or not graph.is_lost(self.seat):
            return False
        replies = [node for node in graph.target[openings] if graph.seats[node]]
        return bool(np.ptp(machine.counters[openings]) or not machine.totals[replies].all())

    def preface(self) -> str:
        """Return the words that go before the narration of the first move."""
        return "" if self.scene.board.played else narration.who_starts(self.life, self.seat) + "\n"

    def why_not_undo(self) -> str:
        if self.over:
            return "That game is over. Press v to review it, and to try again from any move."
        return super().why_not_undo()

    def go_on(self) -> Script:
        scene, graph = self.scene, self.graph
        while not (record := self.record()).is_over(scene.boxes.machine):
            node = graph.node_of(scene.board.position)
            if not record.ends_on_her_turn:
                self.offer_move()
                return
            if graph.seats[node]:
                # The same box gives the same counter all game, so undo is no second chance.
                yield from her_turn(self.playback, dice_for(self.dice, node), self.preface())
            else:
                yield BEAT
                scene.board.make(graph.move_of(scene.board.position, graph.edges(node)[0]), HER)
        before = self.life.machine.copy() if self.playback.manual and not self.STEPPED else None
        self.life.learn_from(record, keeps_seat=True)
        review = self.finish("Enter for a new game")
        scene.boxes.would_spoil &= record.result is not Outcome.LOSS
        ending = self.conclude(review)
        if before and before.tally.discards < self.life.machine.tally.discards:
            yield from ask_which_goes(scene, before, record)
        scene.say(ending, "text bold")
        yield from show_discard(scene, self.life.machine, record, FLASH)

    def conclude(self, review: Review) -> str:
        """Score the game, and say how it ended."""
        game, outcome = self.game, Outcome(-review.record.result)
        self.playback.report(Result(GAME, game.id, game.full_title, outcome, self.aided))
        return narration.ending(self.life.machine, review.record, review.closing_line())


class PuzzleByHand(HumanPlay):
    """The person's own try at a puzzle, which teaches Angela nothing."""

    RESTARTS_FOR_CLASS = True

    def status(self) -> Sequence[Span]:
        steps = counted(len(self.scene.board.played), self.game.step)
        return [(steps if self.over else f"{steps} so far", f"{RIVAL} bold")]

    def script(self) -> Script:
        self.scene.begin(self.life.machine, self.game.start)
        self.scene.say(f"{self.game.instructions} Press t to watch Angela.")
        yield from self.go_on()

    def go_on(self) -> Script:
        scene, game, made = self.scene, self.game, self.scene.board.last_move
        scene.boxes.would_spoil = True  # She has a box for each safe position, and for no other.
        ending = game.ending(scene.board.position)
        peril = made and game.peril(made.before, made.move)
        if not peril and ending and ending.outcome != Outcome.WIN:
            peril = ending.reason or "that is a dead end"
        if peril:
            self.finish("u takes it back")
            scene.say(f"{sentence(peril)} Press u to take that {game.step} back.", "bad")
        elif ending:
            self.finish("Enter to start again")
            scene.boxes.in_hand, scene.boxes.would_spoil = None, False
            steps, fewest = len(scene.board.played), self.graph.routes.distance()
            verdict = f"It can be done in {fewest}: e shows where you strayed."
            if steps == fewest:
                verdict = "Nobody can do better."
            scene.say(
                f"You win! In {counted(steps, game.step)}, {ending.reason}. {verdict}", "good"
            )
            if steps:
                self.playback.report(
                    Result(PUZZLE, game.id, game.full_title, Outcome.WIN, self.aided, steps, fewest)
                )
        else:
            self.offer_move()
            scene.boxes.in_hand = self.graph.node_of(scene.board.position)
        yield from ()


class ClassAttempt(Activity):
    """One attempt of Angela's at a puzzle, in which the draws may come from real matchboxes."""

    RESTARTS_FOR_CLASS = TAKES_REAL_DRAWS = True

    def script(self) -> Script:
        scene, board, life, graph = self.scene, self.scene.board, self.life, self.graph
        while not (life.verdict.solved or life.verdict.impossible):
            scene.begin(life.machine, self.game.start)
            while not (record := GameRecord.of(graph, True, board.trail)).is_over(life.machine):
                dice = dice_for(dice_for(life.training.seed, life.games), len(board.trail))
                yield from her_turn(self.playback, dice)
            life.learn_from(record)
            yield from show_lesson(scene, life.machine, record, "", FLASH)
            yield BEAT
        scene.say(advise(life).text, "accent")
