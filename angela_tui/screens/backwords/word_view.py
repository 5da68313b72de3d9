"""The word on screen, taking flips by key and click."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from textual import events
from textual.binding import Binding
from textual.geometry import Region

from angela_tui.controllers.backwords.cursor import FlipCursor
from angela_tui.widgets.art.word import WordPicture, draw_word
from angela_tui.widgets.drawing.canvas import Canvas
from angela_tui.widgets.drawing.widget import DIGITS, Drawing, Glide
from solvers.backwords import Word

FLIP_CONTROLS = [
    ("2-9", "Flip that many; type two digits for 10 or more"),
    ("arrows, enter", "Choose a flip of any length, and make it; a click does the same"),
]


class WordView(Drawing, can_focus=True):
    BINDINGS = [
        Binding("left,down", "point(-1)"),
        Binding("right,up", "point(1)"),
        Binding("enter", "flip"),
    ]

    def __init__(
        self,
        picture: Callable[[], WordPicture],
        cursor: FlipCursor,
        flip: Callable[[int], None],
        go_on: Callable[[], None] | None = None,
    ) -> None:
        """`go_on` is called by Enter on a solved word."""
        super().__init__(id="word", classes="pane")
        self._picture, self._cursor, self._flip, self._go_on = picture, cursor, flip, go_on
        self._glide, self._turning = Glide(self), 0
        self._drawn: Word | None = None

    def draw(self, canvas: Canvas) -> None:
        picture = self._picture()
        if (word := picture.word) != self._drawn:  # If a flip changed it, its front swings round.
            flips = (size for size in range(2, len(word) + 1) if word.flipped(size) == self._drawn)
            self._turning, self._drawn = next(flips, 0), word
            self._glide.start(0.5 if self._turning else 0)
        cursor = self._cursor
        picture = replace(
            picture,
            flipped=self._turning,
            progress=self._glide.progress,
            cursor=0 if word.solved else cursor.size,
            previews=cursor.is_chosen,
            hovered=cursor.hovered,
        )

        def offer(column: Region, size: int) -> None:
            canvas.target(column, partial(self._flip, size), partial(self._hover, size))

        margin = 1 + canvas.height // 16
        draw_word(canvas, Region(0, margin, canvas.width, canvas.height - margin), picture, offer)

    def on_click(self, event: events.Click) -> None:
        """Drop the rest of a double click, which would only flip the same letters back."""
        if event.chain > 1:
            event.prevent_default()

    def on_key(self, event: events.Key) -> None:
        digit = int(event.key) if event.key in DIGITS else None
        if (size := self._cursor.type_digit(digit, len(self._picture().word))) is not None:
            self.obey(partial(self._flip, size))
        self.redraw()

    def action_point(self, step: int) -> None:
        """Move the cursor. The first arrow on a word only previews the flip that it is at."""
        cursor = self._cursor
        size = cursor.size + step if cursor.is_chosen else cursor.size
        self.obey(partial(cursor.point, size, len(self._picture().word)))

    def action_flip(self) -> None:
        if self._go_on and self._picture().word.solved:
            self.obey(self._go_on)
        else:
            self.obey(partial(self._flip, self._cursor.size))

    def _hover(self, size: int) -> None:
        if size != self._cursor.hovered:
            self.obey(partial(self._cursor.hover, size, len(self._picture().word)))

    def on_leave(self) -> None:
        self._cursor.hovered = 0
        self.redraw()
