"""What the three views of her boxes have in common."""

from abc import ABC, abstractmethod
from itertools import groupby

from textual.geometry import Offset, Region, Size

from angela_tui.controllers.play.scene import BoxesScene
from angela_tui.widgets.drawing.canvas import Canvas
from solvers.exact import Graph
from solvers.games import Seat


class BoxesView(ABC):
    """A view of her boxes, laid out once for a seat and a size and then drawn many times."""

    legend = ""
    """How to read it."""

    def __init__(self, scene: BoxesScene, room: Size) -> None:
        self.scene, self.graph, self.room, self.height = scene, scene.graph, room, room.height

    @abstractmethod
    def draw(self, canvas: Canvas, top: int = 0, progress: float = 1) -> None:
        """Draw the view from row `top`, with its animation `progress` of the way through."""

    @abstractmethod
    def area(self, node: int) -> Region | None: ...

    @abstractmethod
    def box_at(self, place: Offset) -> int | None: ...

    @abstractmethod
    def neighbour(self, node: int, across: int, down: int) -> int: ...


def by_turn(graph: Graph, seat: Seat, boxes: list[int]) -> list[tuple[str, list[int]]]:
    """Group boxes under a heading for each turn, or in one group if boxes have no fixed turn."""
    if graph.is_puzzle or graph.seats[0] == int(Seat.BOTH):
        return [("", boxes)]
    return [
        (f"move {depth + 1}" if seat is Seat.BOTH else f"turn {depth // 2 + 1}", list(nodes))
        for depth, nodes in groupby(boxes, graph.depth.item)
    ]
