"""A puzzle being tried: by a person, or in class by Angela with real matchboxes."""

from collections.abc import Sequence
from typing import Any

from angela_tui.controllers.in_hand import InHand
from angela_tui.controllers.play import narration
from angela_tui.controllers.play.activity import Activity
from angela_tui.controllers.play.advice import advise
from angela_tui.controllers.play.animations import (
    BEAT,
    FLASH,
    her_turn,
    show_lesson,
)
from angela_tui.controllers.play.human_play import HumanPlay
from angela_tui.controllers.play.kept_moves import make_again, moves_as_text
from angela_tui.controllers.play.playback import Playback, Script
from angela_tui.controllers.play.scene import RIVAL, Triumph
from angela_tui.storage.attempt import BoardAttempt, MachineAttempt
from angela_tui.storage.scorebook import PUZZLE, Result, Scores
from angela_tui.style.glyphs import Span
from solvers.english import counted, sentence
from solvers.games import Outcome
from solvers.matchbox.kernels.dice import dice_for
from solvers.matchbox.record import GameRecord


class PuzzleByHand(HumanPlay):
    """The person's own try at a puzzle, which teaches Angela nothing."""

    CHANGES_FOR_CLASS = True

    def __init__(self, playback: Playback, hand: InHand[BoardAttempt], scores: Scores) -> None:
        """`scores` are the person's earlier solves of this puzzle."""
        super().__init__(playback, hand)
        self._scores = scores
        self._is_stuck = self._was_undone = False
        self.fatal_moves = 0

    @property
    def is_stuck(self) -> bool:
        return self._is_stuck

    def status(self) -> Sequence[Span]:
        steps = counted(len(self.scene.board.played), self.game.step)
        return [(steps if self.over else f"{steps} so far", f"{RIVAL} bold")]

    def move(self, move: Any) -> Script:
        """Make the move. The board shows what it was, so the words can go back to the rules."""
        yield from super().move(move)
        if self.scene.board.your_turn:
            self.scene.say(self.game.instructions)

    def undo(self) -> Script:
        self._was_undone = True
        yield from super().undo()

    def script(self) -> Script:
        self.lay_out(self.game.start)
        if self.scene.board.played:
            self.scene.say(narration.where_we_were(self.scene.board))
        else:
            self.scene.say(self.game.instructions)
        yield from self.go_on()

    def go_on(self) -> Script:
        scene, game, made = self.scene, self.game, self.scene.board.last_move
        scene.boxes.would_spoil = True  # She has a box for each safe position, and for no other.
        ending = game.ending(scene.board.position)
        peril = made and game.peril(made.before, made.move)
        if not peril and ending and ending.outcome != Outcome.WIN:
            peril = ending.reason or "that is a dead end"
        self._is_stuck = bool(peril)
        if peril:
            self.fatal_moves += 1
            self.finish("Enter takes it back")
            scene.say(f"{sentence(peril)} Press Enter or u to take that {game.step} back.", "bad")
        elif ending:
            self.finish("Enter: start again")
            scene.boxes.would_spoil = False
            self._arrive(ending.reason)
        else:
            self.offer_move()
        yield from ()

    def _arrive(self, reason: str) -> None:
        """Score a solve, say how it compares, and celebrate one that is perfect or a best."""
        board, game, attempt = self.scene.board, self.game, self.hand.attempt
        steps, fewest = len(board.played), self.graph.routes.distance()
        took, best = counted(steps, game.step), self._scores.only(aided=False).fewest()
        verdict = f"It can be done in {fewest}. Review shows where you strayed."
        if steps == fewest:
            verdict = "Nobody can do better."
        if attempt.scored and self._was_undone:
            verdict = "Only your first solve is in your record."
        self.scene.say(f"You win! In {took}, {reason}. {verdict}", "good")
        if steps and not attempt.aided:
            if steps == fewest:
                board.triumph = Triumph("perfect", [f"{took}, the fewest possible"])
            elif best and steps < best:
                board.triumph = Triumph("your best", [f"{took}, down from {best}"])
        if steps:
            win = Result(PUZZLE, game.id, game.full_title, Outcome.WIN, count=steps, par=fewest)
            self.hand.score(win)


class ClassAttempt(Activity):
    """One attempt of Angela's at a puzzle, in which the draws may come from real matchboxes."""

    CHANGES_FOR_CLASS = TAKES_REAL_DRAWS = True

    hand: InHand[MachineAttempt]

    def __init__(self, playback: Playback, hand: InHand[MachineAttempt]) -> None:
        super().__init__(playback)
        self.hand = hand

    def after_change(self) -> None:
        attempt, boxes = self.hand.attempt, self.scene.boxes
        is_under_way = boxes.news_after == self.life.games
        attempt.moves = moves_as_text(self.scene.board) if is_under_way else []
        attempt.games = self.life.games
        self.hand.keep()

    def script(self) -> Script:
        scene, board, life, graph = self.scene, self.scene.board, self.life, self.graph
        earlier_moves = self.hand.attempt.moves
        while not (life.verdict.solved or life.verdict.impossible):
            scene.begin(life.machine, self.game.start)
            make_again(board, earlier_moves)
            scene.boxes.drawn, earlier_moves = list(board.trail), []
            while not (record := GameRecord.of(graph, True, board.trail)).is_over(life.machine):
                dice = dice_for(dice_for(life.training.seed, life.games), len(board.trail))
                yield from her_turn(self.playback, dice)
            life.learn_from(record)
            yield from show_lesson(scene, life.machine, record, "", FLASH)
            yield BEAT
        scene.say(advise(life).text, "accent")
