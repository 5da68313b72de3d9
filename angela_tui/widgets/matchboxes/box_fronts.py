"""The front of a matchbox: a caption and a row of counters, or a small board with them on it."""

from abc import ABC, abstractmethod
from math import ceil

import numpy as np
from textual.geometry import Region, Size

from angela_tui.controllers.machine.scene import HER, RIVAL, Scene
from angela_tui.glyphs import COUNTERS
from angela_tui.widgets.drawing.canvas import Canvas, shorten
from angela_tui.widgets.matchboxes.counters import counter, with_count
from solvers.games.grid import EMPTY, GridGame


def front_for(scene: Scene) -> "BoxFront":
    return (BoardFront if isinstance(scene.graph.game, GridGame) else CaptionFront)(scene)


class BoxFront(ABC):
    """How a game's boxes look, and the sizes that they can be."""

    smallest: Size
    largest: Size

    def __init__(self, scene: Scene) -> None:
        self.scene, self.graph = scene, scene.graph
        self.most_kinds = int(np.diff(self.graph.first).max())
        self.counted = scene.machine.rule.shows_counts

    def draw(self, canvas: Canvas, area: Region, node: int, on_route: bool) -> None:
        scene = self.scene
        empty = not scene.machine.totals[node] and not (scene.leaving and node == scene.box)
        lit = node in (scene.box, scene.resigned_at, scene.opened)
        if node == scene.opened:
            ink = "you"
        elif node == scene.resigned_at:
            ink = "bad"
        else:
            ink = "accent" if lit or on_route else "line"
        canvas.frame(area, ink, heavy=lit)
        name = shorten(self.graph.box_name(node), area.width - 2)
        name_ink = f"{ink} bold" if lit else "muted" if empty else "text"
        canvas.write(area.x + (area.width - len(name)) // 2, area.y, name, name_ink)
        self.fill(canvas, area.shrink((1, 1, 1, 1)), node, empty)

    @abstractmethod
    def fill(self, canvas: Canvas, area: Region, node: int, empty: bool) -> None: ...


class CaptionFront(BoxFront):
    _LISTING_WIDTH = 17

    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        shown = min(self.most_kinds, 2 * len(COUNTERS))
        across = min(shown, 3 if self.counted else len(COUNTERS))
        width = max(
            len(self.graph.box_name(0)) + 2, 7, across * (5 if self.counted else 1) - self.counted
        )
        self.smallest = Size(width + 2, min(ceil(shown / across), 4) + 2)
        self.largest = Size(max(width + 2, 32), max(self.smallest.height, min(2 * shown + 5, 17)))

    def fill(self, canvas: Canvas, area: Region, node: int, empty: bool) -> None:
        edges = self.graph.edges(node)
        if empty:
            lines = ["empty:", "lost"] if area.height > 1 else ["lost"]
            just_now = self.scene.machine.gone_at[edges].max() > self.scene.since
            ink = "bad bold" if just_now or node == self.scene.resigned_at else "muted"
            _centred(canvas, area, [" ".join(lines)] if area.width >= 13 else lines, ink)
        elif area.height >= self.most_kinds and area.width >= self._LISTING_WIDTH + (
            4 if self.counted else 0
        ):
            self._list(canvas, area, node)
        else:
            self._rows(canvas, area, edges)

    def _list(self, canvas: Canvas, area: Region, node: int) -> None:
        graph, edges = self.graph, self.graph.edges(node)
        moves = [
            graph.game.describe_counter(graph.positions[node], graph.moves[edge]) for edge in edges
        ]
        longest, label = max(map(len, moves)), 5 if self.counted else 2
        ends = [f"  → {graph.game.caption(graph.positions[graph.target[edge]])}" for edge in edges]
        if label + longest + max(map(len, ends)) > area.width - 2:
            ends = [""] * len(edges)
        x = area.x + max((area.width - label - longest - max(map(len, ends))) // 2, 1)
        pitch = 2 if area.height > 2 * self.most_kinds else 1
        y = area.y + (area.height - pitch * (len(edges) - 1) - 1) // 2
        for edge, move, end in zip(edges, moves, ends, strict=True):
            after = canvas.spans(x, y, with_count(self.scene, edge)) + 1
            ink = "text" if self.scene.machine.counters[edge] else "line strike"
            canvas.write(after, y, shorten(move, area.right - after), ink)
            canvas.write(after + longest, y, end, "muted" if ink == "text" else "line")
            y += pitch

    def _rows(self, canvas: Canvas, area: Region, edges: range) -> None:
        size = 4 if self.counted else 1
        roomy = (area.width + 1) // 2 * area.height >= self.most_kinds
        pitch = size + (self.counted or roomy)
        across = (area.width + pitch - size) // pitch
        if len(edges) > across * area.height:
            left = np.count_nonzero(self.scene.machine.counters[edges])
            _centred(canvas, area, [f"{left} of {len(edges)}", "kinds"], "text")
            return
        rows = ceil(len(edges) / across)
        across = ceil(len(edges) / rows)
        x = area.x + (area.width - across * pitch + pitch - size) // 2
        y = area.y + (area.height - rows) // 2
        for index, edge in enumerate(edges):
            row, column = divmod(index, across)
            canvas.spans(x + column * pitch, y + row, with_count(self.scene, edge))


class BoardFront(BoxFront):
    """A counter lies on the square that its move reaches, on the side from which it comes."""

    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        assert isinstance(self.graph.game, GridGame)
        self.game = game = self.graph.game
        self.placing = self.graph.moves[0].source is None
        self.cell = 4 if self.counted and self.placing else 3
        listing = self.counted and not self.placing
        self.beside = 5 * ceil(self.most_kinds / game.height) if listing else 0
        self.smallest = Size(game.width * self.cell + self.beside + 2, game.height + 2)
        self.largest = Size(self.smallest.width + 2 * game.width + 4, 3 * game.height + 2)

    def fill(self, canvas: Canvas, area: Region, node: int, empty: bool) -> None:
        game, board = self.game, self.graph.positions[node]
        roomy = area.width >= self.smallest.width - 2 + 2 * game.width
        wide = self.cell + 2 if roomy else self.cell
        tall = area.height // game.height
        left = area.x + (area.width - wide * game.width - self.beside) // 2
        top = area.y + (area.height - tall * game.height) // 2

        def middle(square: int) -> tuple[int, int, str]:
            row, column = divmod(square, game.width)
            shade = "" if (row + column) % 2 else " on square"
            return left + column * wide + (wide - 1) // 2, top + row * tall + (tall - 1) // 2, shade

        for square, piece in enumerate(board.squares):
            x, y, shade = middle(square)
            for line in range(tall if shade else 0):
                canvas.write(
                    x - (wide - 1) // 2, y - (tall - 1) // 2 + line, " " * wide, "on square"
                )
            if piece != EMPTY:
                ink = "muted" if empty else HER if piece == board.mover else RIVAL
                canvas.write(x, y, piece.upper(), ink + shade)
        for index, edge in enumerate(self.graph.edges(node)):
            source, target = self.graph.moves[edge]
            x, y, shade = middle(target)
            if self.placing:
                text, ink = with_count(self.scene, edge)
                canvas.write(x - self.counted, y, text.rstrip(), ink + shade)
                continue
            text, ink = counter(self.scene, edge)
            canvas.write(x + source % game.width - target % game.width, y, text, ink + shade)
            if self.beside:
                column, row = divmod(index, game.height)
                x = left + wide * game.width + 1 + 5 * column
                canvas.spans(x, top + row, with_count(self.scene, edge))
        if empty:
            ink = "bad bold" if node == self.scene.resigned_at else "muted"
            canvas.write(area.x + (area.width - 4) // 2, area.bottom, "lost", ink)


def _centred(canvas: Canvas, area: Region, lines: list[str], ink: str) -> None:
    lines = lines[: area.height]
    for y, line in enumerate(lines, area.y + (area.height - len(lines)) // 2):
        canvas.write(area.x + (area.width - len(line)) // 2, y, line, ink)
