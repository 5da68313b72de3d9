"""The farmer, his three passengers, and their puzzle's poster."""

from textual.geometry import Region

from angela_tui.widgets.art.posters import three_slots
from angela_tui.widgets.drawing.canvas import Canvas
from angela_tui.widgets.drawing.figures import Figure

FARMER = Figure({"h": "hue1", "f": "skin", "c": "hue6"}, ".hhh. hhhhh .fff. .fff. ccccc ccccc")
PASSENGERS = {
    "W": Figure(
        {"f": "muted", "e": "bad"},
        ".....f.f. f....fff. f....feff .fffffff. .ffffff.. .f.f.f.f.",
    ),
    "G": Figure(
        {"f": "pale", "h": "wood", "e": "night"},
        "....hh... ......ff. f.....fef .fffffff. .ffffff.h .f....f..",
    ),
    "C": Figure(
        {"l": "hue3", "h": "hue8"},
        "......... ...lll... ..lhhhl.. .llhlhll. .lllhlll. ..lllll..",
    ),
}


def draw_poster(canvas: Canvas, area: Region) -> None:
    for slot, figure in zip(three_slots(area), PASSENGERS.values(), strict=True):
        figure.draw(canvas, slot)
