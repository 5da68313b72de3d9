"""The view with a row for each pair, which shows who needs help."""

from collections.abc import Callable
from functools import partial

from textual.binding import Binding
from textual.content import Content
from textual.geometry import Region

from angela_tui.controllers.classes.register import Register
from angela_tui.storage.classes import LONGEST_NAME, Pair
from angela_tui.style.glyphs import Span
from angela_tui.widgets.drawing.canvas import Canvas, shorten
from angela_tui.widgets.drawing.widget import Drawing
from solvers.english import listed

_NAME, _GAMES, _BAR, _STANDING_WIDTH = 5, 31, 43, 25
"""The columns at which a row's parts start, and the width of its last."""
_MOST_LISTED = 8


class PairsList(Drawing, can_focus=True):
    BINDINGS = [
        Binding("up", "move(-1)"),
        Binding("down", "move(1)"),
        Binding("pageup", "move(-15)"),
        Binding("pagedown", "move(15)"),
        Binding("enter", "select"),
    ]

    def __init__(self, register: Register, select: Callable[[Pair], object]) -> None:
        super().__init__(classes="pane")
        self._register, self._select = register, select
        self._cursor = self._top = 0

    @property
    def chosen(self) -> Pair | None:
        pairs = self._register.pairs
        return pairs[min(self._cursor, len(pairs) - 1)] if pairs else None

    def narration(self) -> Span:
        """Say who needs help, by number, since their rows may be out of sight."""
        if not self._register.pairs:
            return "Nobody is here yet. Pairs appear as they give their names.", "text"
        if not (numbers := [pair.number for pair in self._register.in_trouble]):
            return (
                "Nobody needs help. A pair's bar is full once their Angela is unbeatable.",
                "muted",
            )
        if len(numbers) == 1:
            return f"Pair {numbers[0]} needs help.", "bad bold"
        who = (
            f"Pairs {listed(numbers)}" if len(numbers) <= _MOST_LISTED else f"{len(numbers)} pairs"
        )
        return f"{who} need help.", "bad bold"

    def action_move(self, rows: int) -> None:
        self._cursor = max(min(self._cursor + rows, len(self._register.pairs) - 1), 0)
        self.redraw()

    def action_select(self) -> None:
        if pair := self.chosen:
            self._select(pair)

    def on_mouse_scroll_down(self) -> None:
        self.action_move(1)

    def on_mouse_scroll_up(self) -> None:
        self.action_move(-1)

    def draw(self, canvas: Canvas) -> None:
        pairs, address = self._register.pairs, self._register.school_class.address
        pitch = 2 if 2 * len(pairs) < canvas.height else 1
        room, cursor = (canvas.height - 1) // pitch, min(self._cursor, len(pairs) - 1)
        self._top = max(min(self._top, cursor, len(pairs) - room), cursor - room + 1, 0)
        shown = pairs[self._top : self._top + room]
        more = f"{len(pairs) - room} more: scroll · " if len(pairs) > room else ""
        where = f"Pupils go to {address}" if address else "The server is not running"
        self.border_subtitle = Content(more + where)
        titles = (_NAME, "Pair"), (_GAMES, "Games  Won"), (_BAR, "Taught")
        for x, title in (*titles, (canvas.width - _STANDING_WIDTH + 1, "Now")):
            canvas.write(x, 0, title, "muted bold")
        for index, pair in enumerate(shown):
            row = Region(0, (index + 1) * pitch, canvas.width, 1)
            self._draw_pair(canvas, row, pair)
            canvas.target(row, partial(self._click, self._top + index))

    def _click(self, index: int) -> None:
        self.action_move(index - self._cursor)
        self.action_select()

    def _draw_pair(self, canvas: Canvas, row: Region, pair: Pair) -> None:
        progress, is_chosen = pair.progress, pair is self.chosen
        on, bar_width = " on square" if is_chosen else "", row.width - _BAR - _STANDING_WIDTH - 1
        canvas.fill(row, f"text{on}")
        canvas.write(0, row.y, f"{'▸' if is_chosen else ' '}{pair.number:>2}", f"muted{on}")
        name = shorten(self._register.name_of(pair), LONGEST_NAME)
        canvas.write(_NAME, row.y, name, f"text bold{on}")
        canvas.write(_GAMES, row.y, f"{progress.games:>5}{progress.losses:>5}", f"text{on}")
        if pair.is_on_paper:
            canvas.write(_BAR, row.y, "on paper", f"muted{on}")
        else:
            gone, ink = len(progress.discarded), "good" if progress.unbeatable_at else "accent"
            bar = "▆" * (bar_width * gone // max(gone + progress.to_go, 1))
            canvas.write(_BAR, row.y, bar.ljust(bar_width, "·"), ink + on)
        words, ink = self._register.standing(pair)
        canvas.write(row.right - _STANDING_WIDTH + 1, row.y, words, ink + on)
