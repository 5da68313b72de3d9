"""What she found in a puzzle: the boxes of her route, in order."""

from textual.app import ComposeResult

from angela_tui.controllers.play.scene import BoxesScene
from angela_tui.games import front_for
from angela_tui.screens.common.page import Page
from angela_tui.style.glyphs import Span
from angela_tui.widgets.matchboxes.all_boxes import AllBoxes
from angela_tui.widgets.matchboxes.open_box import OpenBox
from solvers.matchbox.life import Life
from solvers.matchbox.record import GameRecord


class RoutePage(Page):
    DEFAULT_CSS = """
    RoutePage {
        #boxes { height: 1fr; }
        #open-box { height: 5; }
        &.-tall #open-box { height: 8; }
    }
    """

    def __init__(self, life: Life, route: GameRecord) -> None:
        super().__init__()
        self._scene = scene = BoxesScene.at_rest(life.machine, life.training.seat)
        scene.drawn = list(route.edges)
        scene.only = self._used = tuple(life.graph.source[scene.drawn].tolist())
        scene.looking.open(next(iter(self._used), None))
        self._boxes = AllBoxes(front_for(scene), scene.looking.open)
        self._inside = OpenBox(scene, lambda edge: None, lambda edge: None)
        self._inside.can_focus = False

    def heading(self) -> tuple[str, str]:
        return "What she found", self._scene.graph.game.title

    def rules(self) -> str:
        return (
            "These are the boxes that she opened on the attempt that arrived. In each, the "
            "counter that she drew is marked. The others left there have not failed yet."
        )

    def controls(self) -> list[tuple[str, str]]:
        return [("arrows", "Look into a box; a click does the same")]

    def narration(self) -> Span:
        boxes = len(self._scene.graph.boxes(self._scene.seat))
        return (
            f"Her route opens these {len(self._used):,} of her {boxes:,} boxes, in this order. It "
            "works, but she cannot tell you why: she only threw away what failed."
        ), "text"

    def body(self) -> ComposeResult:
        yield from (self._boxes, self._inside)

    def redraw(self) -> None:
        self._boxes.caption("Her route", "her draws are marked · arrows look into a box")
        super().redraw()
