"""A grid of characters to draw on, which remembers what can be clicked."""

import textwrap
from collections.abc import Callable, Mapping
from functools import lru_cache
from itertools import groupby

from rich.cells import cell_len, get_character_cell_size, set_cell_size
from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region
from textual.strip import Strip

from angela_tui.style.glyphs import Span, bar

Response = Callable[[], object]


class Canvas:
    """A grid of characters, each with an ink (a style's name). What falls outside is dropped."""

    def __init__(self, width: int, height: int, plain: bool = False) -> None:
        """A `plain` canvas will be shown in ASCII, or with no colour."""
        self.width, self.height, self.plain = width, height, plain
        self.cells = [[" "] * width for _ in range(height)]
        self.inks = [["text"] * width for _ in range(height)]
        self._has_odd_widths = False
        self._targets: list[tuple[Region, Response, Response | None]] = []

    @property
    def area(self) -> Region:
        return Region(0, 0, self.width, self.height)

    def write(self, x: int, y: int, text: str, ink: str = "text") -> int:
        """Write text, and return the column after it."""
        if not 0 <= y < self.height:
            return x + cell_len(text)
        if text.isascii() or cell_len(text) == len(text):
            cells = list(text)
        else:
            cells, self._has_odd_widths = cells_of(text), True
        left, right = max(x, 0), min(x + len(cells), self.width)
        if left < right:
            self.cells[y][left:right] = cells[left - x : right - x]
            self.inks[y][left:right] = [ink] * (right - left)
        return x + len(cells)

    def put(self, x: int, y: int, glyph: str, ink: str) -> None:
        """Set one cell to a narrow glyph. This is faster than `write`."""
        if 0 <= y < self.height and 0 <= x < self.width:
            self.cells[y][x], self.inks[y][x] = glyph, ink

    def paste(self, x: int, y: int, cells: list[str], inks: list[str]) -> None:
        """Copy in a ready-made row of cells and inks. `x` must not be negative."""
        if 0 <= y < self.height and (count := min(len(cells), self.width - x)) > 0:
            self.cells[y][x : x + count], self.inks[y][x : x + count] = cells[:count], inks[:count]

    def fill(self, area: Region, ink: str) -> None:
        x, top, width, height = area
        left, right = max(x, 0), min(x + width, self.width)
        blanks, inks = [" "] * (right - left), [ink] * (right - left)
        for y in range(max(top, 0), min(top + height, self.height)) if blanks else ():
            self.cells[y][left:right], self.inks[y][left:right] = blanks, inks

    def trim(self, x: int, y: int, blocks: str, ink: str) -> int:
        """Write decorative part-blocks, or blanks on a `plain` canvas. Return the next column."""
        return self.write(x, y, " " * len(blocks) if self.plain else blocks, ink)

    def speck(self, x: int, y: int, glyph: str, ink: str) -> None:
        """Write a glyph only if its cell is blank, keeping the cell's background."""
        if 0 <= y < self.height and 0 <= x < self.width and self.cells[y][x] == " ":
            _, on, background = (beneath := self.inks[y][x]).rpartition("on ")
            if glyph and "reverse" not in beneath:
                self.write(x, y, glyph, f"{ink} on {background}" if on else ink)

    def spans(self, x: int, y: int, *spans: Span) -> int:
        for text, ink in spans:
            x = self.write(x, y, text, ink)
        return x

    def centre(self, y: int, text: str, ink: str = "text") -> None:
        self.write((self.width - cell_len(text)) // 2, y, text, ink)

    def right(self, y: int, text: str, ink: str = "text", margin: int = 0) -> int:
        """Write text against the right edge, and return the column at which it starts."""
        x = self.width - margin - cell_len(text)
        self.write(x, y, text, ink)
        return x

    def paragraph(self, x: int, y: int, width: int, text: str, ink: str = "text") -> int:
        """Write wrapped text, and return the row after it."""
        lines = wrap(text, width)
        for row, line in enumerate(lines, y):
            self.write(x, row, line, ink)
        return y + len(lines)

    def bar(self, area: Region, share: float, ink: str) -> None:
        for y in range(area.y, area.bottom):
            self.write(area.x, y, bar(share, area.width), ink)

    def column(self, area: Region, share: float, ink: str) -> None:
        """Draw a standing bar, in eighths of a cell. Any share above zero shows."""
        eighths = max(round(8 * area.height * share), 1) if share > 0 else 0
        across = range(max(area.x, 0), min(area.right, self.width))
        for y in range(area.bottom - 1, area.y - 1, -1)[: (eighths + 7) // 8]:
            if 0 <= y < self.height:
                cells, inks, block = self.cells[y], self.inks[y], " ▁▂▃▄▅▆▇█"[min(eighths, 8)]
                for x in across:
                    cells[x], inks[x] = block, ink
            eighths -= 8

    def frame(self, area: Region, ink: str = "line", heavy: bool = False) -> None:
        x, y, width, height = area
        top, side, bottom = ("┏━┓", "┃", "┗━┛") if heavy else ("╭─╮", "│", "╰─╯")
        for row, (left, middle, right) in ((y, tuple(top)), (y + height - 1, tuple(bottom))):
            self.write(x, row, left + middle * (width - 2) + right, ink)
        for row in range(y + 1, y + height - 1):
            self.write(x, row, side, ink)
            self.write(x + width - 1, row, side, ink)

    def target(self, area: Region, click: Response, hover: Response | None = None) -> None:
        """Register what a click and a hover do in an area."""
        self._targets.append((area, click, hover))

    def button(self, x: int, y: int, click: Response, *spans: Span) -> int:
        """Write words that can be clicked, and return the column after them."""
        end = self.spans(x, y, *spans)
        self.target(Region(x, y, end - x, 1), click)
        return end

    def responses(self, x: int, y: int) -> tuple[Response | None, Response | None]:
        """Return what a click and a hover do at this cell. Later targets lie on top."""
        for area, click, hover in reversed(self._targets):
            if area.contains(x, y):
                return click, hover
        return None, None

    def strip(self, y: int, styles: Mapping[str, Style]) -> Strip:
        """Return a row for Textual in as few segments as possible, since each one costs time."""
        segments, x, text, ink = [], 0, "", "text"
        for next_ink, run in groupby(self.inks[y]):
            end = x + len(list(run))
            piece, x = "".join(self.cells[y][x:end]), end
            if next_ink == ink or (next_ink == "text" and piece.isspace() and _hides_spaces(ink)):
                text += piece
            else:
                segments.append(Segment(text, styles[ink]))
                text, ink = piece, next_ink
        segments.append(Segment(text, styles[ink]))
        if self._has_odd_widths:
            return Strip(segments).adjust_cell_length(self.width, styles["text"])
        return Strip(segments, self.width)


@lru_cache(maxsize=512)
def _hides_spaces(ink: str) -> bool:
    return not {"on", "reverse", "strike", "underline"} & set(ink.split())


@lru_cache(maxsize=256)
def wrap(text: str, width: int) -> tuple[str, ...]:
    """Break text into lines at spaces and newlines."""
    return tuple(
        line
        for part in text.split("\n")
        for line in textwrap.wrap(part, max(width, 1), break_on_hyphens=False) or [""]
    )


def shorten(text: str, width: int) -> str:
    return text if cell_len(text) <= width else set_cell_size(text, max(width - 1, 0)) + "…"


def in_view(count: int, chosen: int, room: int) -> range:
    """Return as many places in a list as there is room for, with the chosen one near the middle."""
    first = max(min(chosen - room // 2, count - room), 0)
    return range(first, min(first + room, count))


def cells_of(text: str) -> list[str]:
    """Split text into cells. A wide character takes two, and an accent shares its letter's."""
    cells: list[str] = []
    for character in text:
        size = get_character_cell_size(character)
        if size:
            cells += [character, ""][:size]
        elif cells:
            cells[-1] += character
    return cells
