"""The farmer and his three passengers."""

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
