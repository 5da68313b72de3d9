"""The vampire, the maiden, and their puzzle's poster."""

from textual.geometry import Region

from angela_tui.widgets.art.posters import three_slots
from angela_tui.widgets.drawing.canvas import Canvas
from angela_tui.widgets.drawing.figures import Figure

VAMPIRE = Figure(
    {"h": "night", "f": "pale", "r": "bad", "w": "snow", "c": "hue4", "l": "lost"},
    "hhh rfr ccc ccc",
    ".hhh. lrfrl lfffl ccwcc ccccc ccccc",
    ".hhhhh. .hfhfh. lfrfrfl lfffffl llwhwll .cwcwc. ccccccc clccclc c.ccc.c ..h.h..",
    """
    .hhhhh.
    .hfhfh.
    lfrfrfl
    lfffffl
    llwhwll
    .cwcwc.
    ccccccc
    clccclc
    clccclc
    clccclc
    c.ccc.c
    ..h.h..
    """,
    letter="V",
)
MAIDEN = Figure(
    {"h": "hue1", "f": "skin", "e": "night", "r": "bad", "d": "hue7"},
    "hhh hfh ddd ddd",
    ".hhh. hefeh hfffh .ddd. ddddd ddddd",
    "..hhh.. .hhhhh. hhefehh hfffffh hhfrfhh h.ddd.h .ddddd. .ddddd. ddddddd ..f.f..",
    """
    ..hhh..
    .hhhhh.
    hhefehh
    hfffffh
    hhfrfhh
    h.ddd.h
    .ddddd.
    f.ddd.f
    .ddddd.
    ddddddd
    ddddddd
    ..f.f..
    """,
    letter="M",
)


def draw_poster(canvas: Canvas, area: Region) -> None:
    for slot, figure in zip(three_slots(area), (VAMPIRE, MAIDEN, VAMPIRE), strict=True):
        figure.draw(canvas, slot)
