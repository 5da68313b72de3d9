"""A matchbox: a sleeve with its label, which slides up on her turn, and a tray of counters."""

from abc import ABC, abstractmethod
from functools import cache, partial

import numpy as np
from textual.geometry import Offset, Region, Size

from angela_tui.controllers.play.scene import BoxesScene
from angela_tui.widgets.drawing.canvas import Canvas, shorten
from angela_tui.widgets.matchboxes.counters import draw_sign, ink_of, name_of

_LID_UP = 0.25  # How far through a draw the counter starts to rise.


class BoxFront(ABC):
    """How a game's boxes look. A box's area is its label's row and its tray."""

    smallest: Size
    """The least in which the fullest box can be read. If not all fit at that, fewer are shown."""
    largest: Size

    def __init__(self, scene: BoxesScene) -> None:
        self.scene, self.graph = scene, scene.graph
        self.most_kinds = int(np.diff(self.graph.first).max())
        self.heaps = scene.machine.rule.shows_counts
        self.counter_name = cache(partial(name_of, self.graph))

    @abstractmethod
    def clarity(self, size: Size) -> int:
        """Score a size of box: the higher the score, the better the picture that it allows."""

    def least_height(self, node: int, width: int) -> int:
        """Return the rows that this box needs at this width."""
        return self.smallest.height

    @abstractmethod
    def fill(self, canvas: Canvas, tray: Region, node: int, on: str) -> dict[int, Offset]:
        """Draw the counters on the background `on`, and return where each lies."""

    def label(self, node: int, empty: bool) -> str:
        return self.graph.box_name(node)

    def fill_empty(self, canvas: Canvas, tray: Region, node: int, ink: str) -> None:
        canvas.write(tray.x, tray.y + (tray.height - 1) // 2, "empty".center(tray.width), ink)

    def draw(self, canvas: Canvas, area: Region, node: int, progress: float) -> dict[int, Offset]:
        """Draw a box, and return where each counter lies. It opens into the row above."""
        scene, machine = self.scene, self.scene.machine
        empty = not machine.totals[node] and not (scene.leaving and node == scene.in_hand)
        edges = self.graph.edges(node)
        struck = empty and (node == scene.resigned_at or any(map(scene.just_went, edges)))
        is_open = (
            node == scene.in_hand
            and not empty
            and (scene.awaits_draw or scene.counter_out in edges or scene.leaving)
        )
        paper = "bad" if struck else "ash" if empty else "open" if is_open else "tray"
        tray = Region(area.x, area.y + 1, area.width, area.height - 1)
        canvas.fill(area, f"text on {paper}")
        canvas.trim(area.x, area.bottom, "▀" * area.width, paper)
        self._draw_label(canvas, area.translate((0, -1 if is_open else 0)), node, empty)
        if empty:
            ink = "background bold on bad" if struck else "lost on ash"
            self.fill_empty(canvas, tray, node, ink)
            return {}
        places = self.fill(canvas, tray, node, f" on {paper}")
        if scene.counter_out in places and scene.counter_out is not None:
            x, y = places[scene.counter_out]
            risen = max(progress - _LID_UP, 0) / (1 - _LID_UP)
            self._draw_rising(canvas, x, round(y + (area.y - y) * risen), scene.counter_out)
        return places

    def draw_shut(self, canvas: Canvas, area: Region, node: int) -> None:
        """Draw only a box's sleeve."""
        canvas.fill(area, "text on square")
        match = "━" * min(area.width // 3, 6)
        at = area.x + (area.width - len(match) - 1) // 2, area.y + area.height // 2
        if canvas.plain:  # There a match's head would look like a counter.
            canvas.write(area.x, at[1], "shut".center(area.width), "muted")
        else:
            canvas.spans(*at, (match, "faint on square"), ("●", "lost on square"))
        canvas.trim(area.x, area.bottom, "▀" * area.width, "square")
        self._draw_label(canvas, area, node, empty=False)

    def _draw_rising(self, canvas: Canvas, x: int, y: int, edge: int) -> None:
        ink = f"{ink_of(self.scene, edge)} on open"
        draw_sign(canvas, x - 1, y, self.scene, edge, ink)

    def _draw_label(self, canvas: Canvas, area: Region, node: int, empty: bool) -> None:
        """Draw a box's name between strikers, or between pointers if the box is in use."""
        scene = self.scene
        on_route = any(self.graph.source[edge] == node for edge in scene.drawn)
        if node == scene.looking.box:
            ink = "you"
        elif node == scene.marked:
            ink = "good"
        elif empty:
            ink = "bad" if node in (scene.resigned_at, scene.in_hand) else "lost"
        else:
            ink = "accent" if on_route or node == scene.in_hand else "card"
        name = self.label(node, empty)
        pointed = node in (scene.looking.box, scene.marked, scene.in_hand, scene.resigned_at)
        inner = area.width - 2 if len(name) <= area.width - 2 else area.width
        label = shorten(name, inner).center(inner).center(area.width)
        canvas.write(area.x, area.y, label, f"{ink} bold reverse")
        if inner < area.width:
            for x, pointer in ((area.x, "▸"), (area.right - 1, "◂")):
                if pointed:
                    canvas.write(x, area.y, pointer, f"{ink} bold reverse")
                elif not canvas.plain:
                    canvas.write(x, area.y, "▒", f"striker on {ink}")
