"""The widget that shows a canvas. One of these costs far less than a widget for each part."""

import time
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Protocol, runtime_checkable

from rich.style import Style
from textual import events
from textual.content import Content
from textual.filter import ANSIToTruecolor, LineFilter
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.timer import Timer
from textual.widget import Widget

from angela_tui.style.glyphs import Span
from angela_tui.widgets.drawing.canvas import Canvas, Response
from angela_tui.widgets.theme import styles_on

SMALLEST = (80, 24)
DIGITS = frozenset("0123456789")


@runtime_checkable
class _Obedient(Protocol):
    """A page, which shows what came of anything that it is told to do."""

    def obey(self, action: Response) -> None: ...


class Drawing(Widget):
    """A widget that shows a canvas. Give it a function that paints one, or override `draw`."""

    ALLOW_SELECT = False

    def __init__(self, paint: Callable[[Canvas], object] | None = None, **options: Any) -> None:
        super().__init__(**options)
        self._paint = paint
        self._canvas = Canvas(0, 0)
        self._captions: tuple[str, object] = ("", "")
        self._blank = False
        self._inks: Mapping[str, Style] | None = None

    def draw(self, canvas: Canvas) -> None:
        if self._paint:
            self._paint(canvas)

    def has_room(self) -> bool:
        """Say whether the terminal is large enough. If it is not, `draw` is never called."""
        width, height = self.screen.outer_size
        return width >= SMALLEST[0] and height >= SMALLEST[1]

    @property
    def is_plain(self) -> bool:
        """Whether it will be shown in ASCII, or with no colour."""
        return self.app.no_color or self.app.has_class("-ascii")

    def caption(self, title: str | Content, subtitle: str | Sequence[Span] = "") -> None:
        """Set the title and subtitle on the border. Strings are never read as markup.

        A subtitle that is spans is a key, whose words are each in the ink that they explain.
        """
        words = title.markup if isinstance(title, Content) else title
        if words != self._captions[0]:
            self.border_title = (
                Content(title) if isinstance(title, str) and title else title or None
            )
        shown = subtitle, self.app.theme
        if shown != self._captions[1]:
            self.border_subtitle = self._as_content(subtitle) if subtitle else None
        self._captions = (words, shown)

    def _as_content(self, words: str | Sequence[Span]) -> Content:
        if isinstance(words, str):
            return Content(words)
        inks = styles_on(Style(), self.app.current_theme.dark)
        return Content("  ").join(Content.styled(text, str(inks[ink])) for text, ink in words)

    def redraw(self) -> None:
        """Draw again, and repaint only the rows that changed."""
        size = self.size if self.display else Size(0, 0)
        old, new = self._canvas, Canvas(*size, plain=self.is_plain)
        self._canvas = new
        if not size.area:
            return
        self._blank = not self.has_room()
        if not self._blank:
            self.draw(new)
        if (old.width, old.height) != size:
            self.refresh()
        elif changed := [
            Region(0, y, new.width, 1)
            for y in range(new.height)
            if old.cells[y] != new.cells[y] or old.inks[y] != new.inks[y]
        ]:
            self.refresh(*changed)

    def obey(self, action: Response) -> None:
        """Answer a click or a key as a command is answered. A dialog's control redraws itself."""
        if isinstance(self.screen, _Obedient):
            self.screen.obey(action)
        else:
            action()

    def get_line_filters(self) -> Sequence[LineFilter]:
        """Leave out the ANSI filter, which would copy every row although no ink is ANSI."""
        return [
            each for each in super().get_line_filters() if not isinstance(each, ANSIToTruecolor)
        ]

    def render_lines(self, crop: Region) -> list[Strip]:
        if (self._canvas.width, self._canvas.height) != self.size or self._blank:
            self.redraw()
        self._inks = None
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        if self._inks is None:
            self._inks = styles_on(self.rich_style, self.app.current_theme.dark)
        if y >= self._canvas.height:
            return Strip.blank(self.size.width, self._inks["text"])
        return self._canvas.strip(y, self._inks)

    def on_click(self, event: events.Click) -> None:
        where = event.get_content_offset(self)
        if where is None or not self.screen.is_active:
            return
        if click := self._canvas.responses(*where)[0]:
            event.stop()
            self.obey(click)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        where = event.get_content_offset(self)
        if where is not None and (hover := self._canvas.responses(*where)[1]):
            hover()


class Glide:
    """The clock of a short animation. The state has already changed, so input never waits."""

    def __init__(self, drawing: Drawing) -> None:
        self._drawing = drawing
        self._start = self._seconds = 0.0
        self._timer: Timer | None = None
        self._cause: object = None

    @property
    def progress(self) -> float:
        """How far the animation has got, from 0 to 1, eased at both ends."""
        elapsed = time.monotonic() - self._start
        if elapsed >= self._seconds:
            return 1.0
        share = elapsed / self._seconds
        return share * share * (3 - 2 * share)

    def follow(self, cause: object, seconds: float) -> None:
        """Start the animation, unless it was last started for this same cause."""
        if cause is not self._cause:
            self._cause = cause
            self.start(seconds)

    def start(self, seconds: float) -> None:
        self._start = time.monotonic()
        self._seconds = 0.0 if self._drawing.app.animation_level == "none" else seconds
        if self._seconds and not self._timer:
            self._timer = self._drawing.set_interval(1 / 30, self._frame)

    def _frame(self) -> None:
        if self.progress == 1 and self._timer:
            self._timer.stop()
            self._timer = None
        self._drawing.redraw()
