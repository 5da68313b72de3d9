"""Drawing on the PDF's pages, in millimetres. Counters have shapes, so a grey print will do."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from fpdf import FPDF

from angela_tui.kit.fonts import best_font
from angela_tui.style.colours import PALETTE
from angela_tui.style.glyphs import COUNTERS
from angela_tui.style.outlines import outline_of

MARGIN = 12
POINT = 25.4 / 72
Shade = int | str
"""A grey from 0 to 255, or one of the screen's colours by name."""
BLACK, GREY, FADED, PALE, WHITE = 0, 100, 170, 232, 255
_ARROWS = dict(zip("←↑→↓", "\xac\xad\xae\xaf", strict=True))  # In the PDF's own Symbol font.
_ARROW = re.compile("([←↑→↓])")
_PLAINER = str.maketrans({"“": '"', "”": '"', "’": "'", "…": "...", "−": "-"})


class Area(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def middle(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def bottom(self) -> float:
        return self.y + self.height

    def inset(self, by: float) -> "Area":
        return Area(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)

    def beside(self, width: float, gap: float = 0) -> tuple["Area", "Area"]:
        """Split into a left part of this width, and the rest."""
        rest = Area(self.x + width + gap, self.y, self.width - width - gap, self.height)
        return self._replace(width=width), rest

    def above(self, height: float, gap: float = 0) -> tuple["Area", "Area"]:
        """Split into a top part of this height, and the rest."""
        rest = Area(self.x, self.y + height + gap, self.width, self.height - height - gap)
        return self._replace(height=height), rest

    def holding(self, width: float, height: float, most: float = 1000) -> "Area":
        """Return the largest centred area of these proportions, scaled by no more than `most`."""
        scale, (x, y) = min(self.width / width, self.height / height, most), self.middle
        return Area(x - scale * width / 2, y - scale * height / 2, scale * width, scale * height)

    def cell(self, column: float, row: float, across: float, down: float) -> "Area":
        width, height = self.width / across, self.height / down
        return Area(self.x + column * width, self.y + row * height, width, height)


def _colour(shade: Shade) -> tuple[int, ...]:
    """Return a shade's RGB. A name takes the dark theme's colour, light enough to write on."""
    return (shade,) * 3 if isinstance(shade, int) else tuple(bytes.fromhex(PALETTE[shade][0][1:]))


class Paper(FPDF):
    numbers_counters = False
    """Shapes need numbers only where a box has so many counters that they repeat."""

    def __init__(self, paper: str, game: str, name: str) -> None:
        super().__init__(format=paper)
        self.caption = name if game in name else " · ".join(filter(None, (game, name)))
        self.set_title(f"Angela: {self.caption}")
        self.alias_nb_pages("")  # Or a name with {nb} in it would be rewritten.
        self._widths: dict[tuple[str, bool], float] = {}
        self.set_creator("Angela")
        self.set_margins(MARGIN, MARGIN)
        self.set_auto_page_break(False)

    @property
    def bottom(self) -> float:
        return self.h - MARGIN - 4

    def footer(self) -> None:
        self.put(MARGIN, self.h - MARGIN + 2, self.caption, 8, shade=GREY, room=self.epw - 20)
        self.put(self.w - MARGIN, self.h - MARGIN + 2, str(self.page_no()), 8, shade=GREY, anchor=1)

    def start_page(self, title: str, note: str = "") -> Area:
        """Start a page with a heading, and return the room under it."""
        self.add_page()
        return self.heading(Area(MARGIN, MARGIN, self.epw, self.bottom - MARGIN), title, note)

    def heading(self, room: Area, title: str, note: str = "") -> Area:
        self.block(Area(room.x, room.y, 2, 8), "accent", outline=None)
        self.put(room.x + 4, room.y + 4, title, 17, bold=True, room=room.width - 4)
        end = self.paragraph(room.above(9.5)[1], note, 9.5, GREY) if note else room.y + 9
        return room.above(end + 3 - room.y)[1]

    def section(self, room: Area, needed: float, title: str, note: str = "") -> Area:
        """Put a heading here if `needed` fits, or on a new page. Return the room under it."""
        if room.height < needed + 32:
            return self.start_page(title, note)
        return self.heading(room.above(7)[1], title, note)

    def _choose_font(self, text: str, size: float, bold: bool = False) -> str:
        """Choose a font for the text, and return the text as that font can spell it."""
        font, text = best_font(text.translate(_PLAINER))
        if font and font.stem.lower() not in self.fonts:
            self.add_font(font.stem.lower(), fname=font)
        if font:
            self.set_font(font.stem.lower(), "", size)
        else:
            self.set_font("helvetica", "B" if bold else "", size)
        # Shaping joins Arabic letters, and turns round whatever is read from the right.
        self.set_text_shaping(font is not None)
        return text

    def width_of(self, text: str, size: float, bold: bool = False) -> float:
        if (text, bold) not in self._widths:
            self._widths[text, bold] = sum(map(self.get_string_width, self._runs(text, 10, bold)))
        return self._widths[text, bold] * size / 10

    def _runs(self, text: str, size: float, bold: bool) -> Iterable[str]:
        """Yield the text in runs, split at arrows, setting the font for each as it is yielded."""
        for run in filter(None, _ARROW.split(text)):
            if run in _ARROWS:
                self.set_font("symbol", "", size)
                self.set_text_shaping(False)
            yield _ARROWS.get(run) or self._choose_font(run, size, bold)

    def put(
        self,
        x: float,
        y: float,
        text: str,
        size: float,
        *,
        bold: bool = False,
        shade: int = BLACK,
        anchor: float = 0,
        room: float = 1000,
    ) -> float:
        """Write one line, centred on `y` and shrunk to the `room`, and return its width.

        It starts at `x` if the `anchor` is 0, is centred there if 0.5, and ends there if 1.
        """
        if (width := self.width_of(text, size, bold)) > room:
            size, width = size * room / width, room
        self.set_text_color(shade)
        x -= anchor * width
        for run in self._runs(text, size, bold):
            if self.text_shaping:
                self._put_shaped(x, y, run)
            else:
                self.text(x, y + 0.35 * size * POINT, run)
            x += self.get_string_width(run)
        return width

    def centred(
        self, area: Area, text: str, size: float, bold: bool = False, shade: int = BLACK
    ) -> None:
        size = min(size, 0.9 * area.height / POINT)
        self.put(
            *area.middle, text, size, bold=bold, shade=shade, anchor=0.5, room=0.92 * area.width
        )

    def _put_shaped(self, x: float, y: float, text: str) -> None:
        """Write shaped text, which fpdf2 does only in a cell. Each phrase has its own direction."""
        for phrase in filter(None, re.split("( · )", text)):
            self.set_xy(x - self.c_margin, y - 0.45 * self.font_size)
            self.set_text_shaping(True)  # It would keep the direction of the phrase before.
            self.cell(h=self.font_size, text=phrase)
            x = self.x - self.c_margin

    def paragraph(self, area: Area, text: str, size: float, shade: int = BLACK) -> float:
        """Write wrapped text from the top of the area, and return the y at which it ends."""
        lines, pitch = self.wrapped(text, size, area.width), leading(size)
        for index, line in enumerate(lines):
            self.put(
                area.x, area.y + (index + 0.5) * pitch, line, size, shade=shade, room=area.width
            )
        return area.y + len(lines) * pitch

    def wrapped(self, text: str, size: float, width: float) -> list[str]:
        """Break text into lines. fpdf2's own wrapping refuses arrows and other non-Latin-1 text."""
        lines: list[str] = []
        for word in text.replace("\n", " ").split(" "):
            if lines and self.width_of(f"{lines[-1]} {word}", size) <= width:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
        return lines

    def pen(self, width: float, shade: Shade = BLACK, fill: Shade = WHITE) -> None:
        self.set_line_width(width)
        self.set_draw_color(*_colour(shade))
        self.set_fill_color(*_colour(fill))

    def block(self, area: Area, fill: Shade = WHITE, outline: Shade | None = GREY) -> None:
        self.pen(0.15, fill if outline is None else outline, fill)
        self.rect(*area, style="F" if outline is None else "DF")

    def cut_out(self, area: Area) -> None:
        self.set_dash_pattern(1, 1)
        self.pen(0.15, GREY)
        self.rect(*area)
        self.set_dash_pattern()

    def shape(
        self, area: Area, outline: Iterable[tuple[float, float]], fill: Shade, line: Shade = BLACK
    ) -> None:
        """Draw a polygon to fill the area. Its outline runs from -1 to 1, across and down."""
        (x, y), across, down = area.middle, area.width / 2, area.height / 2
        self.pen(min(across, down, 6) / 16, line, fill)
        self.polygon([(x + across * a, y + down * b) for a, b in outline], style="DF")

    def counter(self, x: float, y: float, radius: float, kind: int, gone: bool = False) -> None:
        fill = WHITE if gone else f"hue{kind % len(COUNTERS)}"
        square = Area(x - radius, y - radius, 2 * radius, 2 * radius)
        self.shape(square, outline_of(kind), fill, FADED if gone else BLACK)
        size, shade = 1.15 * radius / POINT, GREY if gone else BLACK
        if self.numbers_counters:
            self.put(x, y, str(kind + 1), size, bold=True, shade=shade, anchor=0.5, room=radius)
        if gone:
            self.pen(radius / 8, GREY)
            self.line(x - radius, y + radius, x + radius, y - radius)


def leading(size: float) -> float:
    """Return the height in millimetres of a line of text of this size in points."""
    return 1.35 * size * POINT
