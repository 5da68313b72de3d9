"""A filter that turns all output into ASCII, Textual's own borders included."""

from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter

from angela_tui.style.glyphs import to_ascii


class AsciiFilter(LineFilter):
    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(to_ascii(text), style, control) for text, style, control in segments]
