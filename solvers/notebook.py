"""The little HTML by which results show themselves in Jupyter. All text is escaped here."""

from collections.abc import Iterable, Sequence
from html import escape

_COLOURS = "#ff7a66 #ffd24a #5fb4ff #7fdc6a #d79bff #4fe0cf #ff9f43 #ff8fc8 #c6e05a #a9b4ff".split()
_CHIP = "display:inline-block;margin:2px;padding:0 6px;border-radius:9px;"
_CARD = "margin:3px;max-width:16em;border:1px solid #946a35;border-radius:4px;text-align:center"


def figure(caption: str, parts: Iterable[str]) -> str:
    """Lay out ready-made parts in rows, under a caption."""
    row = f'<div style="display:flex;flex-wrap:wrap">{"".join(parts)}</div>'
    return f"<div><p><b>{escape(caption)}</b></p>{row}</div>"


def chip(text: str, kind: int, is_gone: bool = False) -> str:
    """Draw a counter in its kind's colour, or struck out."""
    colour = f"background:{_COLOURS[kind % len(_COLOURS)]};color:#17151b"
    look = "opacity:.5;text-decoration:line-through" if is_gone else colour
    return f'<span style="{_CHIP}{look}">{escape(text)}</span>'


def card(label: str, parts: Iterable[str], is_empty: bool) -> str:
    """Draw a matchbox, with ready-made parts in its tray."""
    sleeve = f"background:{'#ff8f8f' if is_empty else '#e6c687'};color:#17151b;padding:0 6px"
    words = f"{label} (empty)" if is_empty else label
    return f'<div style="{_CARD}"><div style="{sleeve}">{escape(words)}</div>{"".join(parts)}</div>'


def grid(rows: Iterable[Sequence[object]], headings: Sequence[str] = ()) -> str:
    def line(cells: Sequence[object], tag: str) -> str:
        return f"<tr>{''.join(f'<{tag}>{escape(str(cell))}</{tag}>' for cell in cells)}</tr>"

    top = line(headings, "th") if headings else ""
    return f"<table>{top}{''.join(line(row, 'td') for row in rows)}</table>"
