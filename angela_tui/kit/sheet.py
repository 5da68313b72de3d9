"""The paper, in millimetres. All is black or grey, so counters differ by number and shape."""

import re

from fpdf import FPDF

from angela_tui.kit.fonts import best_font
from angela_tui.outlines import outline_of

MARGIN = 12
POINT = 25.4 / 72
BLACK, GREY, PALE, WHITE = 0, 110, 225, 255
COLOURS = ("red", "yellow", "blue", "green", "purple", "white", "orange", "pink", "black", "brown")


class Sheet(FPDF):
    def __init__(self, paper: str, game: str, name: str) -> None:
        super().__init__(format=paper)
        self.caption = name if game in name else " · ".join(filter(None, (game, name)))
        self.set_title(f"Angela: {self.caption}")
        self.alias_nb_pages("")  # Or a name with {nb} in it would be rewritten.
        self.set_creator("Angela")
        self.set_margins(MARGIN, MARGIN)
        self.set_auto_page_break(False)

    @property
    def bottom(self) -> float:
        return self.h - MARGIN - 4

    def footer(self) -> None:
        self.put(MARGIN, self.h - MARGIN + 2, self.caption, 8, shade=GREY, room=self.epw - 20)
        self.put(self.w - MARGIN, self.h - MARGIN + 2, str(self.page_no()), 8, shade=GREY, anchor=1)

    def start_page(self, title: str, note: str = "") -> float:
        """Returns where its contents can begin."""
        self.add_page()
        self.put(MARGIN, MARGIN + 3, title, 18, bold=True)
        self.put(MARGIN, MARGIN + 10, note, 9, shade=GREY, room=self.epw)
        return MARGIN + 15

    def use(self, text: str, size: float, bold: bool = False) -> str:
        """Choose a font for the text, and return the text as that font can spell it."""
        font, text = best_font(text)
        if font and font.stem.lower() not in self.fonts:
            self.add_font(font.stem.lower(), fname=font)
        if font:
            self.set_font(font.stem.lower(), "", size)
        else:
            self.set_font("helvetica", "B" if bold else "", size)
        # Shaping joins Arabic letters, and turns round whatever is read from the right.
        self.set_text_shaping(font is not None)
        return text

    def width_of(self, text: str, size: float) -> float:
        return self.get_string_width(self.use(text, size))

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
        """One line, centred on `y`, shrunk to the room. An anchor of 1 ends it at `x`."""
        text = self.use(text, size, bold)
        if (width := self.get_string_width(text)) > room:
            size, width = size * room / width, room
            self.set_font_size(size)
        self.set_text_color(shade)
        if self.text_shaping:
            self._shaped(x - anchor * width, y, text)
        else:
            self.text(x - anchor * width, y + 0.35 * size * POINT, text)
        return width

    def _shaped(self, x: float, y: float, text: str) -> None:
        """Only a cell is shaped. Each phrase gets its own, and so its own direction."""
        for phrase in filter(None, re.split("( · )", text)):
            self.set_xy(x - self.c_margin, y - 0.45 * self.font_size)
            self.set_text_shaping(True)  # It would keep the direction of the phrase before.
            self.cell(h=self.font_size, text=phrase)
            x = self.x - self.c_margin

    def paragraph(self, x: float, y: float, text: str, size: float = 11) -> float:
        text = self.use(text, size)
        self.set_text_color(BLACK)
        self.set_xy(x - self.c_margin, y)
        self.multi_cell(self.w - MARGIN - x, 1.4 * size * POINT, text, align="L")
        return self.get_y()

    def pen(self, width: float, shade: int = BLACK, fill: int = WHITE) -> None:
        self.set_line_width(width)
        self.set_draw_color(shade)
        self.set_fill_color(fill)

    def counter(self, x: float, y: float, radius: float, kind: int, gone: bool = False) -> None:
        self.pen(radius / 12, 170 if gone else BLACK, WHITE if gone else PALE)
        self.polygon([(x + radius * a, y + radius * b) for a, b in outline_of(kind)], style="DF")
        size, shade = 1.15 * radius / POINT, 150 if gone else BLACK
        self.put(x, y, str(kind + 1), size, bold=True, shade=shade, anchor=0.5, room=1.15 * radius)
        if gone:
            self.pen(radius / 8, GREY)
            self.line(x - radius, y + radius, x + radius, y - radius)
