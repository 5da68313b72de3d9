"""A person at the board: what all their games share, and a game against Angela."""

from typing import Any

import numpy as np

from angela_tui.controllers.in_hand import InHand
from angela_tui.controllers.play import narration
from angela_tui.controllers.play.activity import Activity
from angela_tui.controllers.play.animations import (
    BEAT,
    FLASH,
    ask_which_goes,
    her_turn,
    show_discard,
    show_move,
)
from angela_tui.controllers.play.hints import Hint, hints
from angela_tui.controllers.play.kept_moves import make_again, moves_as_text
from angela_tui.controllers.play.playback import Playback, Script
from angela_tui.controllers.play.review import Review, review_of
from angela_tui.controllers.play.scene import HER, RIVAL, MadeMove
from angela_tui.storage.attempt import BoardAttempt
from angela_tui.storage.scorebook import GAME, Result
from solvers.games import Outcome, Seat
from solvers.matchbox.kernels.dice import dice_for

_NO_FIRST_MOVE = (
    "Her first box is empty, so she resigns before a move is made. You can start instead, or "
    "refill her empty boxes."
)


class HumanPlay(Activity):
    """A person's game or puzzle. The scene keeps its moves, so undo is a step back there."""

    BY_HAND = True

    hand: InHand[BoardAttempt]

    def __init__(self, playback: Playback, hand: InHand[BoardAttempt]) -> None:
        super().__init__(playback)
        self.hand, self.over = hand, False
        self._noted: MadeMove | None = None
        self._hints_taken = 0
        self._review: Review | None = None

    @property
    def has_hint(self) -> bool:
        return not self.over

    @property
    def is_under_way(self) -> bool:
        return not self.over and bool(self._your_turns())

    def review(self) -> Review | None:
        return self._review if self.over and self.scene.board.played else None

    def finish(self, prompt: str) -> Review:
        """Mark the game as over, and return its review."""
        board = self.scene.board
        self.over, board.prompt = True, prompt
        self._review = review_of(self.graph, board.record(), start=board.origin)
        return self._review

    def closing_line(self, review: Review) -> str:
        """Say who went wrong, unless a class has yet to find out for itself who should win."""
        return "" if self.hand.is_on_its_own else review.closing_line()

    def catch_up(self) -> None:
        self.playback.hurry()

    def lay_out(self, start: Any) -> None:
        """Clear the scene, and make the moves that the attempt has so far."""
        attempt, board = self.hand.attempt, self.scene.board
        self.scene.begin(self.life.machine, start, attempt.she_opens)
        make_again(board, attempt.moves)
        if not self.graph.is_puzzle:
            self.scene.boxes.drawn = board.record().her_draws(self.graph)
        self._noted = board.last_move

    def after_change(self) -> None:
        looking, boxes = self.scene.looking, self.scene.boxes
        is_spoiled = boxes.would_spoil and not boxes.are_shut
        if self.scene.board.your_turn and looking.xray:
            self.hand.take_help("The x-ray is on")
        elif self.scene.board.your_turn and boxes.only == "losing":
            self.hand.take_help("The risky boxes are showing")
        elif self.scene.board.your_turn and is_spoiled and not self.graph.is_puzzle:
            seen = "Her boxes are open" if boxes.view == "boxes" else f"The {boxes.view} is showing"
            self.hand.take_help(seen)
        self.note_progress()
        self.hand.keep()

    def note_progress(self) -> None:
        """Write the game as it stands into the attempt."""
        attempt, board = self.hand.attempt, self.scene.board
        if board.last_move is not self._noted:
            attempt.moves, self._noted = moves_as_text(board), board.last_move
        attempt.over = self.over and not self.is_stuck

    def hint_steps(self) -> list[Hint]:
        return hints(self.graph, self.scene.board.position)

    def hint(self) -> None:
        self.hand.take_help("You have had a hint")
        steps = self.hint_steps()
        self._hints_taken = min(self._hints_taken + 1, len(steps))
        text, self.scene.board.shown_move, self.scene.boxes.marked = steps[self._hints_taken - 1]
        self.scene.board.is_pointing_elsewhere = False
        self.scene.say(text, RIVAL)

    def move(self, move: Any) -> Script:
        self.scene.board.your_turn, self.scene.boxes.marked, self._hints_taken = False, None, 0
        show_move(self.scene, move, narration.YOU)
        yield from self.go_on()

    def undo(self) -> Script:
        self.hand.take_help("You took a move back")
        self.over, self._hints_taken = False, 0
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
        draws = scene.board.record().her_draws(self.graph)
        scene.boxes.drawn = [edge for edge in draws if edge in scene.boxes.drawn]

    def _your_turns(self) -> list[int]:
        return [index for index, move in enumerate(self.scene.board.played) if move.ink == RIVAL]


class GameAgainstAngela(HumanPlay):
    """One game between a person and Angela, from which she learns."""

    TAKES_REAL_DRAWS = True

    def __init__(
        self, playback: Playback, hand: InHand[BoardAttempt], dice: int, is_learned: bool = False
    ) -> None:
        """`is_learned` is for a game that is over, and is only being shown again."""
        super().__init__(playback, hand)
        self.seat = Seat.FIRST if hand.attempt.she_opens else Seat.SECOND
        self.dice, self._is_learned = dice, is_learned

    def script(self) -> Script:
        scene, life = self.scene, self.life
        self.lay_out(self.game.start)
        if self.seat not in scene.boxes.seat:
            scene.boxes.seat = self.seat
        if not scene.board.played and scene.board.record().is_over(life.machine):  # It is no game.
            self.over, scene.board.prompt = True, "Her first box is empty"
            scene.say(_NO_FIRST_MOVE, "accent")
            return
        if self._boxes_spoil_the_opening():
            scene.boxes.would_spoil = True
        if scene.board.played:
            scene.say(narration.where_we_were(scene.board))
        elif self.seat is Seat.SECOND:
            scene.say(narration.you_start(life))
        yield from self.go_on()

    def _boxes_spoil_the_opening(self) -> bool:
        """Say whether her boxes give away the winning first move, by what has left them."""
        graph, machine, openings = self.graph, self.life.machine, self.graph.edges(0)
        if self.seat is Seat.FIRST or not graph.is_lost(self.seat):
            return False
        replies = [node for node in graph.target[openings] if graph.seats[node]]
        return bool(np.ptp(machine.counters[openings]) or not machine.totals[replies].all())

    def why_not_undo(self) -> str:
        if self.over:
            return "That game is over. Press r to review it, and to try again from any move."
        return super().why_not_undo()

    def go_on(self) -> Script:
        scene, graph = self.scene, self.graph
        while not (record := scene.board.record()).is_over(scene.boxes.machine):
            node = graph.node_of(scene.board.position)
            if not scene.board.is_her_move:
                self.offer_move()
                return
            if graph.seats[node]:
                # The same box gives the same counter all game, so undo is no second chance.
                yield from her_turn(self.playback, dice_for(self.dice, node))
            else:
                yield BEAT
                scene.board.make(graph.move_of(scene.board.position, graph.edges(node)[0]), HER)
        before = self.life.machine.copy() if self.playback.manual else None
        if not self._is_learned:
            self.life.learn_from(record, keeps_seat=True)
        review = self.finish("Enter: play again")
        scene.boxes.would_spoil &= record.result is not Outcome.LOSS
        ending = self.conclude(review)
        if before and before.tally.discards < self.life.machine.tally.discards:
            yield from ask_which_goes(scene, before, record)
        scene.say(ending, "text bold")
        yield from show_discard(scene, self.life.machine, record, FLASH)

    def conclude(self, review: Review) -> str:
        """Score the game, and say how it ended."""
        game, outcome = self.game, Outcome(-review.record.result)
        if not self.life.is_changed_by_hand:
            self.hand.score(Result(GAME, game.id, game.full_title, outcome))
        return narration.ending(self.life.machine, review.record, self.closing_line(review))
