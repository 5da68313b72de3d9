"""Shapes as polygons about the origin, for drawing large or on paper."""

from math import cos, pi, radians, sin

from angela_tui.style.glyphs import counter_shape

Outline = list[tuple[float, float]]


def _star(corners: int, outer: float, inner: float) -> Outline:
    points = ((inner if step % 2 else outer, pi * step / corners) for step in range(2 * corners))
    return [(radius * sin(angle), -radius * cos(angle)) for radius, angle in points]


def _upside_down(outline: Outline) -> Outline:
    return [(x, -y) for x, y in outline]


_TRIANGLE = [(0, -1.1), (1.1, 0.75), (-1.1, 0.75)]
_HEART = [
    (sin(t) ** 3, -(13 * cos(t) - 5 * cos(2 * t) - 2 * cos(3 * t) - cos(4 * t)) / 16 - 0.1)
    for t in (pi * step / 16 for step in range(32))
]
_CROSS = [
    (a * x - b * y, b * x + a * y)
    for a, b in ((1, 0), (0, 1), (-1, 0), (0, -1))
    for x, y in ((-0.42, -1), (0.42, -1), (0.42, -0.42))
]
_CLOVER = [
    (radius * sin(t), -radius * cos(t))
    for t in (pi * step / 24 for step in range(48))
    for radius in (0.5 + 0.55 * abs(cos(1.5 * t)),)
]
_OUTLINES: dict[str, Outline] = {
    "●": _star(16, 1.02, 1.02),
    "▲": _TRIANGLE,
    "■": [(-0.8, -0.8), (0.8, -0.8), (0.8, 0.8), (-0.8, 0.8)],
    "◆": _star(2, 1.05, 1.05),
    "★": _star(5, 1.1, 0.58),
    "✚": _CROSS,
    "▼": _upside_down(_TRIANGLE),
    "♥": _HEART,
    "♣": _CLOVER,
    "♠": _upside_down(_HEART),
}
REACH = 1.1
"""No outline goes further from the origin, across or down."""


def outline_of(kind: int) -> Outline:
    return _OUTLINES[counter_shape(kind)]


def arc(x: float, y: float, radius: float, degrees: int = 360) -> Outline:
    """Trace part of a circle, clockwise from its top."""
    angles = map(radians, range(0, degrees + 1, 10))
    return [(x + radius * sin(angle), y - radius * cos(angle)) for angle in angles]


def mirrored(*right_half: tuple[float, float]) -> Outline:
    """Complete an outline from its right half."""
    return [*right_half, *((-x, y) for x, y in reversed(right_half))]
