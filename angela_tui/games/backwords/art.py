"""Backwords' poster."""

from textual.geometry import Region

from angela_tui.widgets.art.posters import draw_bars
from angela_tui.widgets.art.word import SPECTRUM
from angela_tui.widgets.drawing.canvas import Canvas


def draw_poster(canvas: Canvas, area: Region) -> None:
    draw_bars(canvas, area, [(size, SPECTRUM[size - 1]) for size in (3, 6, 9, 1, 4, 7, 2, 5, 8)])
