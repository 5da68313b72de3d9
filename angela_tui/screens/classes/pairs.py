"""The view with a row for each pair, which shows who needs help."""

from rich.style import Style
from rich.text import Text
from textual.content import Content
from textual.coordinate import Coordinate
from textual.geometry import Size
from textual.widgets import DataTable

from angela_tui.controllers.classes.register import Register
from angela_tui.storage.classes import Pair
from angela_tui.style.glyphs import Span
from angela_tui.widgets.drawing.canvas import shorten
from angela_tui.widgets.theme import styles_on
from solvers.english import listed

_WIDTHS = {"": 2, "Pair": 24, "Games": 5, "Won": 3, "Taught": 8, "Now": 23}
_MOST_LISTED = 8


class PairsTable(DataTable[Text]):
    DEFAULT_CSS = """
    PairsTable > .datatable--cursor, PairsTable:focus > .datatable--cursor {
        background: $border-blurred 50%;
        text-style: none;
    }
    PairsTable:nocolor > .datatable--cursor { text-style: underline !important; }
    """

    def __init__(self, register: Register) -> None:
        super().__init__(cursor_type="row", cursor_foreground_priority="renderable", classes="pane")
        self._register = register
        self._laid_out_for: tuple[Size, int] | None = None

    @property
    def chosen(self) -> Pair | None:
        pairs = self._register.pairs
        return pairs[self.cursor_row] if self.cursor_row < len(pairs) else None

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

    def on_mount(self) -> None:
        self.watch(self.app, "theme", self.fill, init=False)

    def on_resize(self) -> None:
        self.fill()

    def fill(self) -> None:
        """Show the pairs as they now stand, and keep the cursor and the scrolling as they are."""
        address = self._register.school_class.address
        where = f"Pupils go to {address}" if address else "The server is not running"
        self.border_subtitle = Content.styled(where, "bold")
        spare = self.size.width - sum(_WIDTHS.values()) - 2 * len(_WIDTHS) - 1
        widths = _WIDTHS | {"Taught": _WIDTHS["Taught"] + max(spare, 0)}
        rows = [self._cells(pair, widths["Taught"]) for pair in self._register.pairs]
        if self._laid_out_for != (self.size, len(rows)):
            self._laid_out_for = self.size, len(rows)
            self._lay_out(widths, len(rows))
        inks = styles_on(Style(), self.app.current_theme.dark)
        for y, cells in enumerate(rows):
            for x, (words, ink) in enumerate(cells):
                if self.get_cell_at(Coordinate(y, x)) != (
                    cell := Text.assemble((words, inks[ink]))
                ):
                    self.update_cell_at(Coordinate(y, x), cell)

    def _lay_out(self, widths: dict[str, int], rows: int) -> None:
        row, top = self.cursor_row, self.scroll_y
        self.clear(columns=True)
        for title, width in widths.items():
            self.add_column(title, width=width)
        for _ in range(rows):
            self.add_row(*(Text() for _ in widths), height=1 + (2 * rows < self.size.height))
        self.move_cursor(row=row, scroll=False)
        self.scroll_to(y=top, animate=False)

    def _cells(self, pair: Pair, bar_width: int) -> list[Span]:
        progress, standing = pair.progress, self._register.standing(pair)
        gone = len(progress.discarded)
        filled = bar_width * gone // max(gone + progress.to_go, 1)
        bar = "on paper" if pair.is_on_paper else ("▆" * filled).ljust(bar_width, "·")
        return [
            (f"{pair.number:>2}", "muted"),
            (shorten(self._register.name_of(pair), _WIDTHS["Pair"]), "text bold"),
            (f"{progress.games:>5}", "text"),
            (f"{progress.losses:>3}", "text"),
            (bar, "muted" if pair.is_on_paper else "good" if progress.unbeatable_at else "accent"),
            standing,
        ]
