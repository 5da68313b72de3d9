"""Pictures of a running app, cell for cell as a terminal would show it."""

import html
import io
import re

import resvg_py
from PIL import Image
from rich.cells import cell_len
from textual.app import App

from angela_tui.widgets.drawing.chart import DOTS

_CELL = 12.2
_TEXT = re.compile(
    r'<text class="([^"]+)" x="([\d.]+)" y="([\d.]+)" textLength[^>]*>([^<]*)</text>'
)
_BLOCKS = {"▀": (0, 0, 8, 4), "▐": (4, 0, 4, 8)}
_BLOCKS |= {glyph: (0, 8 - size, 8, size) for size, glyph in enumerate("▁▂▃▄▅▆▇█", 1)}
_BLOCKS |= {glyph: (0, 0, size, 8) for size, glyph in enumerate("▏▎▍▌▋▊▉", 1)}


def photograph(app: App[None], zoom: float = 1.0) -> Image.Image:
    return develop(app.export_screenshot(title="angela"), zoom)


def develop(svg: str, zoom: float = 1.0) -> Image.Image:
    """Needs the fonts Fira Code and DejaVu."""
    svg = _TEXT.sub(_cell_by_cell, re.sub(r"@font-face \{.*?\}", "", svg, flags=re.DOTALL))
    png = resvg_py.svg_to_bytes(svg_string=svg, zoom=zoom, monospace_family="Fira Code")
    return Image.open(io.BytesIO(bytes(png)))


def _cell_by_cell(run: re.Match[str]) -> str:
    """A glyph from a fallback font would otherwise push its neighbours off the grid."""
    style, x, y, parts = run[1], float(run[2]), float(run[3]), []
    for glyph in html.unescape(run[4]):
        if glyph in _BLOCKS:  # Terminals draw these themselves, with no seams.
            left, top, width, height = _BLOCKS[glyph]
            parts.append(
                f'<rect class="{style}" x="{x + left * _CELL / 8}" y="{y - 18.5 + top * 3.05}" '
                f'width="{width * _CELL / 8}" height="{height * 3.05}" '
                'shape-rendering="crispEdges"/>'
            )
        elif "\u2800" <= glyph <= "\u28ff":
            parts += [
                f'<circle class="{style}" cx="{x + across}" cy="{y - 15.4 + 6.1 * down}" r="1.9"/>'
                for across, column in zip((3.05, 9.15), DOTS, strict=True)
                for down, bit in enumerate(column)
                if ord(glyph) & bit
            ]
        elif not glyph.isspace():
            font = ' font-family="DejaVu Sans Mono"' if glyph in "●○▲■◆★✚▼♥♣♠✓✗↖↗↙↘◢◣◤◥▸◂" else ""
            parts.append(f'<text class="{style}" x="{x}" y="{y}"{font}>{html.escape(glyph)}</text>')
        x += _CELL * cell_len(glyph)
    return "".join(parts)
