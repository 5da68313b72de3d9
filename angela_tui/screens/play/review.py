"""A finished game, move by move: what was played, beside what would have been better."""

from collections.abc import Sequence
from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.geometry import Region

from angela_tui.controllers.commands import Command
from angela_tui.controllers.play.modes.practice import practice_from
from angela_tui.controllers.play.review import Review
from angela_tui.controllers.play.scene import HER, RIVAL, BoardScene
from angela_tui.games import board_for
from angela_tui.screens.common.page import Page
from angela_tui.style.glyphs import Span
from angela_tui.widgets.board import BoardWidget
from angela_tui.widgets.drawing.canvas import Canvas, shorten
from angela_tui.widgets.drawing.prose import draw_prose
from angela_tui.widgets.drawing.widget import Drawing
from solvers.english import capitalised
from solvers.exact.review import Judged

_ROOMY = 44
_MARK_INKS = {"✓": "good", "=": "text", "·": "muted", "✗": "bad bold"}


class ReviewPage(Page):
    DEFAULT_CSS = """
    ReviewPage {
        #verdict { height: 4; }
        .board { width: 1fr; height: 100%; }
        #moves { width: 28; height: 100%; }
        &.-wide #moves { width: 46; }
    }
    """

    def __init__(self, review: Review) -> None:
        super().__init__()
        self._review, self._game = review, review.graph.game
        self._move = review.turning_point or review.moves[0]
        self._played, self._other = (
            board_for(BoardScene(review.graph, self._move.position)) for _ in range(2)
        )
        self._played.can_focus = self._other.can_focus = False
        self._verdict = Drawing(self._draw_verdict, id="verdict", classes="pane")
        self._moves = Drawing(self._draw_moves, id="moves", classes="pane")

    def heading(self) -> tuple[str, str]:
        return "Review", f"{self._game.title} · {self._game.aim}"

    def rules(self) -> str:
        return f"Every move is set against best play, which is known exactly. {self._review.MARKS}"

    def controls(self) -> list[tuple[str, str]]:
        return [("click", "Go to a move in the list")]

    def status(self) -> Sequence[Span]:
        return [
            (f"{self._game.step} {self._move.number} of {len(self._review.moves)}", "text bold")
        ]

    def narration(self) -> Span:
        return self._review.remark(self._move), "text"

    def commands(self) -> list[Command]:
        review, navigator = self._review, self.angela.navigator
        turn, retry = (
            review.turning_point,
            lambda: navigator.open_practice(practice_from(review, self._move)),
        )
        lesson = partial(navigator.open_lesson, self._game)
        return [
            Command("left up", partial(self._step, -1), "Back", "The move before"),
            Command("right down space", partial(self._step, 1), "On", "The move after"),
            Command("enter", retry, "Retry from here", "Play on from this move, unscored"),
            Command(
                "",
                partial(self._go_to, turn or self._move),
                "Turning point",
                "The move that decided the game",
                enabled=turn not in (None, self._move),
            ),
            Command(
                "l", lesson, "Lesson", "Learn how to win, by playing", bool(self._game.lesson())
            ),
            Command("home", partial(self._go_to, review.moves[0])),
            Command("end", partial(self._go_to, review.moves[-1])),
        ]

    def body(self) -> ComposeResult:
        yield self._verdict
        with Horizontal():
            yield from (self._moves, self._played, self._other)

    def on_mount(self) -> None:
        self._moves.caption(f"The {self._game.step}s")
        self._verdict.caption(self._review.headline())
        self._go_to(self._move)

    def _step(self, moves: int) -> None:
        judged = self._review.moves
        self._go_to(judged[min(max(self._move.number - 1 + moves, 0), len(judged) - 1)])

    def on_mouse_scroll_down(self, _event: events.MouseScrollDown) -> None:
        self._step(1)

    def on_mouse_scroll_up(self, _event: events.MouseScrollUp) -> None:
        self._step(-1)

    def _go_to(self, move: Judged) -> None:
        self._move, hers = move, self._review.is_hers(move)
        ink = HER if hers else RIVAL
        who = "She" if hers else capitalised(self._review.rival.removeprefix("the "))
        self._show(self._played, f"{who} played", move.move, "bad" if move.is_slip else ink)
        if move.is_slip:
            self._show(self._other, "Better", move.best, "good")
        else:
            self._show(self._other, "That left", None, ink)
            self._other.scene.make(move.move, ink, glides=False)
        self.redraw()

    def _show(self, board: BoardWidget, title: str, lit: object, ink: str) -> None:
        scene, position = board.scene, self._move.position
        scene.begin(position, self._review.is_hers(self._move))
        scene.shown_move, scene.shown_ink = lit, ink
        scene.prompt = "" if lit is None else self._game.describe(position, lit)
        board.caption(title)

    def _draw_verdict(self, canvas: Canvas) -> None:
        draw_prose(canvas, self._review.verdict(), "text bold")

    def _draw_moves(self, canvas: Canvas) -> None:
        judged = self._review.moves
        tall = 1 if 2 * len(judged) > canvas.height else 2
        room = canvas.height // tall
        first = max(min(self._move.number - 1 - room // 2, len(judged) - room), 0)
        for index, move in enumerate(judged[first : first + room]):
            area = Region(0, index * tall, canvas.width, tall)
            self._draw_move(canvas, area, move)
            canvas.target(area, partial(self._go_to, move))

    def _draw_move(self, canvas: Canvas, area: Region, move: Judged) -> None:
        review, (mark, words), chosen = self._review, self._review.mark(move), move is self._move
        hers, ink = review.is_hers(move), _MARK_INKS[mark]
        who = "She" if hers else "You" if review.rival == "you" else "It"
        x = canvas.spans(
            0,
            area.y,
            ("▸" if chosen else " ", "text bold"),
            (f"{mark} ", ink),
            ("" if review.graph.is_puzzle else f"{who} ", f"{HER if hers else RIVAL} bold"),
        )
        beside = canvas.width >= _ROOMY
        room = canvas.width - x - (len(words) + 2 if beside else 0)
        text = self._game.describe(move.position, move.move)
        if len(text) > room:
            text = self._game.describe_counter(move.position, move.move)
        canvas.write(x, area.y, shorten(text, room), "text bold reverse" if chosen else "text")
        if beside:
            canvas.right(area.y, words, ink, margin=1)
        elif area.height > 1:
            canvas.write(x, area.y + 1, words, ink)
