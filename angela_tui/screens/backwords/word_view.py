"""The word on screen, taking flips by key and click."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from textual import events
from textual.binding import Binding
from textual.geometry import Region

from angela_tui.widgets.art.word import WordPicture, draw_word
from angela_tui.widgets.drawing.canvas import Canvas
from angela_tui.widgets.drawing.widget import DIGITS, Drawing, Glide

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

    def __init__(self, picture: Callable[[], WordPicture], flip: Callable[[int], None]) -> None:
        super().__init__(id="word", classes="pane")
        self._picture, self._flip = picture, flip
        self._glide, self._turning = Glide(self), 0
        self._tens = 0
        self.cursor = 2

    def turn(self, size: int) -> None:
        """Show the front swinging round. Zero stops it."""
        self._turning = size
        self._glide.start(0.35 if size else 0)

    def draw(self, canvas: Canvas) -> None:
        picture = self._picture()
        self.cursor = min(self.cursor, len(picture.word))
        cursor = 0 if picture.word.solved else self.cursor
        picture = replace(
            picture, flipped=self._turning, progress=self._glide.progress, cursor=cursor
        )

        def offer(column: Region, size: int) -> None:
            canvas.target(column, partial(self._flip, size), partial(self._point, size))

        margin = 1 + canvas.height // 16
        draw_word(canvas, Region(0, margin, canvas.width, canvas.height - margin), picture, offer)

    def on_key(self, event: events.Key) -> None:
        tens, self._tens = self._tens, 0
        if event.key not in DIGITS:
            return
        if not tens and 0 < 10 * int(event.key) <= len(self._picture().word):
            self._tens = 10 * int(event.key)  # A second digit may follow, or Enter.
            self._point(int(event.key))
        else:
            self._flip(tens + int(event.key))

    def action_point(self, step: int) -> None:
        self._point(self.cursor + step)

    def action_flip(self) -> None:
        self._flip(self.cursor)

    def _point(self, size: int) -> None:
        self.cursor = min(max(size, 2), len(self._picture().word))
        self.redraw()
