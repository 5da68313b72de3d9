"""What the three views of her boxes have in common."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from textual.geometry import Offset, Region, Size

from angela_tui.controllers.play.scene import BoxesScene
from angela_tui.style.glyphs import Span
from angela_tui.widgets.drawing.canvas import Canvas


class BoxesView(ABC):
    """A view of her boxes, laid out once for a seat and a size and then drawn many times."""

    row_height = 1
    """It scrolls by this many lines at a time."""

    def __init__(self, scene: BoxesScene, room: Size) -> None:
        self.scene, self.graph, self.room, self.height = scene, scene.graph, room, room.height

    @property
    def key(self) -> Sequence[Span]:
        """What its colours and marks mean, if that is not plain."""
        return ()

    @abstractmethod
    def draw(self, canvas: Canvas, top: int = 0, progress: float = 1) -> None:
        """Draw the view from row `top`, with its animation `progress` of the way through."""

    @abstractmethod
    def area(self, node: int) -> Region | None: ...

    @abstractmethod
    def box_at(self, place: Offset) -> int | None: ...

    @abstractmethod
    def neighbour(self, node: int, across: int, down: int) -> int: ...
