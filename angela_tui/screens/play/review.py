"""A finished game, move by move: what was played, beside what would have been better."""

from collections.abc import Sequence
from functools import partial

from angela_tui.controllers.chapters import has_lesson
from angela_tui.controllers.commands import Command
from angela_tui.controllers.play.modes.practice import practice_from
from angela_tui.controllers.play.review import Review
from angela_tui.controllers.play.scene import HER, RIVAL, BoardScene
from angela_tui.games import board_for
from angela_tui.screens.common.move_by_move import Line, MoveByMovePage
from angela_tui.style.glyphs import Span
from angela_tui.widgets.board import BoardWidget
from solvers.english import capitalised
from solvers.exact.review import Judged


class ReviewPage(MoveByMovePage):
    def __init__(self, review: Review) -> None:
        boards = [board_for(BoardScene(review.graph, review.moves[0].position)) for _ in range(2)]
        super().__init__(boards)
        self._review, self._game = review, review.graph.game
        self._played, self._other = boards
        self._played.can_focus = self._other.can_focus = False

    @property
    def _move(self) -> Judged:
        return self._review.moves[self.index]

    def heading(self) -> tuple[str, str]:
        return "Review", f"{self._game.title} · {self._game.aim}"

    def rules(self) -> str:
        return f"Every move is set against best play, which is known exactly. {self._review.MARKS}"

    def status(self) -> Sequence[Span]:
        return [(f"{self._game.step} {self.index + 1} of {len(self._review.moves)}", "text bold")]

    def narration(self) -> Span:
        return self._review.remark(self._move), "text"

    def verdict(self) -> str:
        return self._review.verdict()

    def lines(self) -> list[Line]:
        return list(map(self._line, self._review.moves))

    def turning_point(self) -> int | None:
        turn = self._review.turning_point
        return None if turn is None else turn.number - 1

    def retry(self) -> None:
        self.angela.navigator.open_practice(practice_from(self._review, self._move))

    def commands(self) -> list[Command]:
        lesson = partial(self.angela.navigator.open_lesson, self._game.name)
        words, has_one = "The story's chapter on this game", has_lesson(self._game.name)
        return [*super().commands(), Command("l", lesson, "Lesson", words, has_one)]

    def on_mount(self) -> None:
        self.moves_pane.caption(f"The {self._game.step}s")
        self.verdict_pane.caption(self._review.headline())

    def redraw(self) -> None:
        move, hers = self._move, self._review.is_hers(self._move)
        ink = HER if hers else RIVAL
        who = "She" if hers else capitalised(self._review.rival.removeprefix("the "))
        self._show(self._played, f"{who} played", move.move, "bad" if move.is_slip else ink)
        if move.is_slip:
            self._show(self._other, "Better", move.best, "good")
        else:
            self._show(self._other, "That left", None, ink)
            self._other.scene.make(move.move, ink, glides=False)
        super().redraw()

    def _show(self, board: BoardWidget, title: str, lit: object, ink: str) -> None:
        scene, position = board.scene, self._move.position
        scene.begin(position, self._review.is_hers(self._move))
        scene.shown_move, scene.shown_ink = lit, ink
        scene.prompt = "" if lit is None else self._game.describe(position, lit)
        board.caption(title)

    def _line(self, move: Judged) -> Line:
        review, hers = self._review, self._review.is_hers(move)
        who = "She " if hers else "You " if review.rival == "you" else "It "
        describers = self._game.describe, self._game.describe_counter
        return Line(
            *review.mark(move),
            [describe(move.position, move.move) for describe in describers],
            ("" if review.graph.is_puzzle else who, f"{HER if hers else RIVAL} bold"),
        )
