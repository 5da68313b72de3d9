"""The piles in binary, in columns headed 4, 2, 1, and beside them what a move would leave."""

from collections.abc import Sequence

from angela_tui.controllers.play.scene import RIVAL
from angela_tui.widgets.drawing.canvas import Canvas
from solvers.games.nim import Nim, Piles, Sum, Take


class NimColumns:
    def __init__(self, nim: Nim, piles: Piles, take: Take | None, room: int) -> None:
        """`room` is the width shared with the matches. Space is always kept for the preview."""
        self._places, self._take = nim.places, take
        self._now = nim.sum_of(piles)
        self._after = take and nim.sum_of(nim.after(piles, take))
        digits, matches = len(str(self._places[0])), min(max(nim.start), 8)
        is_roomy = 2 * (digits + 1) * len(self._places) + 2 + matches <= room
        self._pitch = digits + 1 if is_roomy else 1
        self.heading_rows = 1 if is_roomy else digits
        self._half = self._pitch * len(self._places) + 1 + is_roomy
        self.width = 2 * self._half - 1 - is_roomy

    def draw(self, canvas: Canvas, x: int, top: int, rows: Sequence[int], bottom: int) -> None:
        self._draw_headings(canvas, x, top)
        for y, worth in zip(rows, self._now.worths, strict=True):
            self._write_binary(canvas, x, y, worth, "text bold")
        canvas.write(x - 8 + (self._pitch > 1), bottom, "nim-sum", "accent bold")
        self._write_binary(canvas, x, bottom, self._now.nim_sum, "accent bold", zeros="accent")
        if self._take and self._after:
            self._preview(canvas, x + self._half, top, rows[self._take[0]], bottom, self._after)

    def _preview(self, canvas: Canvas, x: int, top: int, y: int, bottom: int, then: Sum) -> None:
        assert self._take
        self._draw_headings(canvas, x, top)
        self._write_binary(canvas, x, y, then.worths[self._take[0]], f"{RIVAL} bold")
        self._write_binary(canvas, x, bottom, then.nim_sum, f"{RIVAL} bold", zeros=RIVAL)
        for row in (y, bottom):
            canvas.write(x - 1, row, "→", RIVAL)

    def _draw_headings(self, canvas: Canvas, x: int, top: int) -> None:
        """Draw the headings. With no room for two digits across, one stands above the other."""
        headings = [f"{place:>{max(self._pitch, self.heading_rows)}}" for place in self._places]
        lines = [headings] if self._pitch > 1 else zip(*headings, strict=True)
        for y, line in enumerate(lines, top):
            canvas.write(x, y, "".join(line), "muted underline")

    def _write_binary(
        self, canvas: Canvas, x: int, y: int, number: int, ink: str, zeros: str = "muted"
    ) -> None:
        for place in self._places:
            has = bool(number & place)
            x = canvas.write(x, y, f"{has:>{self._pitch}d}", ink if has else zeros)
