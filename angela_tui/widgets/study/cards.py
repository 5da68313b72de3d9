"""Positions of several numbers as cards: just their names, or their numbers in binary columns."""

from collections.abc import Sequence
from math import ceil

from textual.geometry import Region, Size

from angela_tui.controllers.study.splits import Split
from angela_tui.style.glyphs import Span
from angela_tui.widgets.drawing.canvas import Canvas
from angela_tui.widgets.drawing.lettering import LETTER_ROWS, draw_large

MOST_CARDS = 400
"""More than fit on any screen."""
_VERDICT_INKS = {"pairs": "good", "exception": "accent", "no pairs": "bad", "?": "you"}
_COLUMN_INKS = "hue2", "hue1", "hue3", "hue4", "hue5", "hue7", "hue6"


def draw_cards(canvas: Canvas, cards: Sequence[tuple[str, Span]], count: int, top: int = 0) -> None:
    """Draw the first few of `count` cards, each a name above a word, in that word's ink."""
    longest = max((len(name) for name, _ in cards), default=0)
    wide, tall = large_card_size(longest)
    if count > canvas.width // wide * ((canvas.height - top) // tall):
        wide, tall = max(longest, len("empty")) + 4, 3
    places = _places(canvas, count, wide, tall, top)
    for area, (name, (word, ink)) in zip(places, cards, strict=False):
        draw_card(canvas, area, name, word, ink)


def large_card_size(characters: int) -> Size:
    """Return the room that a card needs for a name in large figures, with the gaps round it."""
    return Size(max(4 * characters + 3, 9), LETTER_ROWS + 2)


def draw_card(
    canvas: Canvas, area: Region, name: str, word: str, ink: str, is_lit: bool = True
) -> None:
    """Draw a name, in large figures if the area is tall enough, above a strip with a word on it."""
    lit, dim = f"{ink} bold reverse", f"{ink} on panel"
    if area.height > LETTER_ROWS:
        draw_large(
            canvas, Region(area.x, area.y, area.width, LETTER_ROWS), [name.replace(",", " ")], ink
        )
        canvas.write(area.x, area.y + LETTER_ROWS, word.center(area.width), dim)
    else:
        canvas.write(area.x, area.y, name.center(area.width), lit if is_lit else dim)
        canvas.write(area.x, area.y + 1, word.center(area.width), dim)


def draw_splits(canvas: Canvas, splits: Sequence[Split], count: int) -> None:
    """Draw the first few of `count` positions, with a mark for each 1, 2 and 4 in a number."""
    bits = max(max(each.worths, default=0) for each in splits).bit_length() or 1
    places = [1 << bit for bit in reversed(range(bits))]
    pitch, rows = len(str(places[0])) + 1, max(len(each.labels) for each in splits)
    labels = max(len(label) for each in splits for label in (*each.labels, ""))
    name = max(len(each.name) for each in splits)

    def width_at(scale: int) -> int:
        return max(scale * (pitch * bits + 3) + labels + 3, name + 4, 12)

    is_roomy = width_at(2) * len(splits) <= canvas.width and 2 * rows + 7 <= canvas.height
    scale = 2 if is_roomy else 1
    tall = min(scale * (rows + 1) + 4, canvas.height)
    areas = _places(canvas, count, width_at(scale), tall)
    for area, split in zip(areas, splits, strict=False):
        _draw_split(canvas, area, split, places, scale)


def _draw_split(canvas: Canvas, area: Region, split: Split, places: list[int], scale: int) -> None:
    is_exception = split.verdict == "exception"
    name_ink = "accent" if is_exception else "card"
    canvas.fill(area, "text on tray")
    canvas.write(area.x, area.y, split.name.center(area.width), f"{name_ink} bold reverse")
    pitch = scale * (len(str(places[0])) + 1)
    labels = max(map(len, split.labels), default=0) + 1 + scale
    left = area.x + (area.width - labels - pitch * len(places) + scale) // 2 + labels
    for column, place in enumerate(places):
        canvas.write(left + column * pitch, area.y + scale, str(place), "muted on tray")
    rows = list(zip(split.labels, split.worths, strict=True))[: (area.height - 3) // scale - 1]
    for row, (label, worth) in enumerate(rows, 2):
        y = area.y + scale * row
        canvas.write(left - 1 - scale - len(label), y, label, "text bold on tray")
        for column, place in enumerate(places):
            ink = "accent" if is_exception else _COLUMN_INKS[column % len(_COLUMN_INKS)]
            if worth & place:
                canvas.write(left + column * pitch, y, "██" if scale > 1 else "●", f"{ink} on tray")
    canvas.write(area.x + 1, area.bottom - 2, "─" * (area.width - 2), "faint on tray")
    total, total_ink = split.verdict.center(area.width), _VERDICT_INKS[split.verdict]
    canvas.write(area.x, area.bottom - 1, total, f"{total_ink} bold on tray")


def _places(canvas: Canvas, count: int, wide: int, tall: int, top: int = 0) -> list[Region]:
    """Lay out as many of so many cards as fit, and write how many more there are."""
    across = max(min(canvas.width // wide, count), 1)
    shown = min(count, across * max((canvas.height - top) // tall, 1))
    left = (canvas.width - across * wide) // 2 + 1
    top = (canvas.height + top - tall * ceil(shown / across) + 1) // 2
    if shown < count:
        canvas.right(canvas.height - 1, f"and {count - shown:,} more", "muted", margin=1)
    return [
        Region(left + index % across * wide, top + index // across * tall, wide - 2, tall - 1)
        for index in range(shown)
    ]
