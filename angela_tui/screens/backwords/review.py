"""A solved word, flip by flip: what was played, beside what would have been better."""

from collections.abc import Callable, Sequence

from angela_tui.controllers.backwords import reasons
from angela_tui.controllers.backwords.hints import Hints
from angela_tui.controllers.backwords.review import FlipReview, lost_par_at, remark, verdict
from angela_tui.screens.backwords.film import draw_film
from angela_tui.screens.common.move_by_move import Line, MoveByMovePage
from angela_tui.style.glyphs import Span
from angela_tui.widgets.drawing.canvas import Canvas
from angela_tui.widgets.drawing.widget import Drawing
from solvers.backwords.guide import CHANGES


class WordReviewPage(MoveByMovePage):
    DEFAULT_CSS = "WordReviewPage #moves, WordReviewPage.-wide #moves { width: 20; }"

    def __init__(self, reviews: list[FlipReview], retry_after: Callable[[int], object]) -> None:
        """`retry_after` is given the number of the player's flips to keep."""
        self._yours = Drawing(self._draw_yours, classes="pane")
        self._other = Drawing(self._draw_other, classes="pane")
        super().__init__([self._yours, self._other])
        self._reviews, self._retry_after = reviews, retry_after
        self._hints = Hints(self.angela.tables, self.jobs.watch)

    @property
    def _step(self) -> FlipReview:
        return self._reviews[self.index]

    @property
    def _onward(self) -> reasons.Onward:
        return self._hints.to_compare(self._step.word.ranks) or {}

    def heading(self) -> tuple[str, str]:
        return "Review", f"Backwords · {self._reviews[0].word}"

    def rules(self) -> str:
        return (
            "Each of your flips is set against the fewest that would finish the word. ✓ led nearer "
            "to that. ✗ led no nearer, which wastes one flip, or further, which wastes two. A ? "
            "marks a verdict that the search had no time to prove. The first ✗ is where par was "
            "lost."
        )

    def status(self) -> Sequence[Span]:
        return [(f"step {self.index + 1} of {len(self._reviews)}", "text bold")]

    def narration(self) -> Span:
        return remark(self._step, self._onward), "text"

    def verdict(self) -> str:
        return verdict(self._reviews)

    def lines(self) -> list[Line]:
        return [
            Line(
                "✗" if step.wasted else "✓" if step.proved else "?",
                CHANGES[min(step.wasted, 2) - 1] if step.proved else "not proved",
                [f"flip {step.flip}"],
                (f"{number:>2}. ", "muted"),
            )
            for number, step in enumerate(self._reviews, 1)
        ]

    def turning_point(self) -> int | None:
        return lost_par_at(self._reviews)

    def retry(self) -> None:
        self.angela.leave(self)
        self._retry_after(self.index)

    def on_mount(self) -> None:
        self.moves_pane.caption("Your flips")
        self.verdict_pane.caption(
            "At par" if self.turning_point() is None else "Where par was lost"
        )

    def release(self) -> None:
        self._hints.cancel()

    def _draw_yours(self, canvas: Canvas) -> None:
        self._yours.caption(f"You played flip {self._step.flip}")
        draw_film(canvas, self._step.word, (self._step.flip,))

    def _draw_other(self, canvas: Canvas) -> None:
        step = self._step
        if step.wasted:
            better = reasons.hinted_flip(step.word, step.best, self._onward)
            self._other.caption(f"Better: flip {better}")
            draw_film(canvas, step.word, (better,))
        else:
            self._other.caption("As good as any")
            canvas.centre(canvas.height // 2, "✓ No flip was better", "good")
