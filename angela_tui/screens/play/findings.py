"""The screens of what she found: her boxes, beside the game's own theory if it has one."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from threading import Event

from textual.app import ComposeResult
from textual.containers import Horizontal

from angela_tui.controllers.commands import Command
from angela_tui.controllers.play.scene import BoxesScene
from angela_tui.games import front_for
from angela_tui.screens.common.page import Page
from angela_tui.style.glyphs import Span
from angela_tui.widgets.drawing.canvas import Canvas
from angela_tui.widgets.drawing.widget import Drawing
from angela_tui.widgets.matchboxes.all_boxes import AllBoxes
from angela_tui.widgets.matchboxes.findings import draw_costs, draw_destinations, draw_workings
from angela_tui.widgets.matchboxes.open_box import OpenBox
from solvers.english import counted
from solvers.games.rules import Theory
from solvers.matchbox.education import Cost, boxes_in_use, costs, counters_by_destination
from solvers.matchbox.life import Life
from solvers.matchbox.machine import Machine
from solvers.threads import Deadline, UnfinishedError

_STEPS = "Where her counters lead", "What the empty boxes share", "Brute force, or thinking?"


class TheoryPage(Page):
    """What she found in a game that has a rule, in three steps."""

    DEFAULT_CSS = """
    TheoryPage {
        #step { width: 1fr; height: 100%; }
        #boxes { width: 52%; height: 100%; display: none; }
        &.-wide.-mapped #boxes { display: block; }
    }
    """

    def __init__(self, life: Life, finished: Machine, theory: Theory) -> None:
        super().__init__()
        self._life, self._finished, self._theory, self._step = life, finished, theory, 0
        self._ways = counters_by_destination(finished)
        boxes = life.graph.boxes(life.training.seat)[::-1]
        self._empty = boxes[finished.totals[boxes] == 0].tolist()
        self._pane = Drawing(self._draw, id="step", classes="pane")
        scene = BoxesScene.at_rest(finished, life.training.seat)
        scene.view = "map"
        self._map = AllBoxes(front_for(scene), lambda node: None)
        self._map.can_focus = False
        self._cancel = Event()
        self._costs = costs(
            theory.larger, life.training.seed, lambda _: Deadline(cancel=self._cancel).check()
        )
        self._known: list[Cost] = []
        self._counting = True

    def heading(self) -> tuple[str, str]:
        return "What she found", self._life.graph.game.title

    def rules(self) -> str:
        return (
            "A copy of her has trained on from every box, until no counter was left that could "
            "lose. Your own Angela is as she was.\n\nEach cost is one fresh machine, trained "
            "just now from every box against a perfect player, until she had no counter that "
            "could lose."
        )

    def status(self) -> Sequence[Span]:
        return [(f"{self._step + 1} of {len(_STEPS)}", "you bold")]

    def narration(self) -> Span:
        if self._step == 1:
            return self._theory.pattern, "text"
        if self._step == 2:
            return (
                "Each row is a fresh Angela, trained by a perfect player. She needed no idea. The "
                "rule needed one, and fits any size. Which would you rather have?"
            ), "text"
        more, counters = self._finished.games - self._life.games, int(self._finished.counters.sum())
        copy = f"After {counted(more, 'more game')} on a copy, each" if more else "Each"
        ends = "" if all(way in self._empty for way in self._ways) else " or wins at once"
        return (
            f"{copy} of the {counters:,} counters left leads to an empty box{ends}. An empty box "
            f"is a lost position{'' if more else ', and she hands it to you'}."
        ), "text"

    def commands(self) -> list[Command]:
        onward = "Done" if self._step + 1 == len(_STEPS) else "Next"
        return [
            Command("enter right space", partial(self._move, 1), onward, "Go on"),
            Command("left", partial(self._move, -1), "Previous", "Go back a step", self._step > 0),
        ]

    def body(self) -> ComposeResult:
        with Horizontal():
            yield from (self._pane, self._map)

    def on_mount(self) -> None:
        self._map.caption("The same, as a map", self._map.view.key)
        self.add_class("-mapped")
        self._count_next_cost()

    def release(self) -> None:
        self._cancel.set()

    def _draw(self, canvas: Canvas) -> None:
        graph = self._life.graph
        self._pane.caption(_STEPS[self._step])
        if self._step == 0:
            draw_destinations(canvas, graph, self._ways)
        elif self._step == 1:
            workings = {
                graph.box_name(box): self._theory.working(graph.positions[box])
                for box in self._empty
            }
            draw_workings(canvas, workings, self._theory.rule)
        else:
            draw_costs(canvas, self._known, self._theory.rule, self._counting)

    def _count_next_cost(self) -> None:
        def count() -> Cost | None:
            with suppress(UnfinishedError):  # The page has been left.
                return next(self._costs, None)
            return None

        self.jobs.start(count, self._take_cost)

    def _take_cost(self, cost: Cost | None) -> None:
        self._counting = cost is not None
        if cost:
            self._known.append(cost)
            self._count_next_cost()

    def _move(self, steps: int) -> None:
        if self._step + steps == len(_STEPS):
            self.angela.leave(self)
        else:
            self._step += steps
            self.set_class(self._step == 0, "-mapped")


class StrategyPage(Page):
    """What she found in a game with no rule: only the boxes that she still uses."""

    DEFAULT_CSS = """
    StrategyPage {
        #boxes { height: 1fr; }
        #open-box { height: 5; }
        &.-tall #open-box { height: 8; }
    }
    """

    def __init__(self, life: Life) -> None:
        super().__init__()
        self._life, self._used = life, boxes_in_use(life)
        self._scene = BoxesScene.at_rest(life.machine, life.training.seat)
        if route := life.route():
            self._scene.drawn = list(route.edges)
        self._scene.looking.open(next(iter(self._used), None))
        self._boxes = AllBoxes(front_for(self._scene), self._open, only=self._used)
        self._inside = OpenBox(self._scene, lambda edge: None, lambda edge: None)
        self._inside.can_focus = False

    def heading(self) -> tuple[str, str]:
        return "What she found", self._life.graph.game.title

    def rules(self) -> str:
        if self._life.graph.is_puzzle:
            return (
                "These are the boxes that she opened on the attempt that arrived. In each, the "
                "counter that she drew is marked. The others left there have not failed yet."
            )
        return (
            "These are the only boxes that her counters can still lead her to. What is left in "
            "them is her whole strategy. It is a list, and has no reasons in it."
        )

    def controls(self) -> list[tuple[str, str]]:
        return [("arrows", "Look into a box; a click does the same")]

    def narration(self) -> Span:
        life, graph = self._life, self._life.graph
        share = f"{len(self._used):,} of her {len(graph.boxes(life.training.seat)):,} boxes"
        if graph.is_puzzle:
            found = f"Her route opens these {share}, in this order. It works"
        else:
            edges = [edge for box in self._used for edge in graph.edges(box)]
            moves = counted(int((life.machine.counters[edges] > 0).sum()), "move")
            found = f"She now plays only these {moves}, from {share}. They never lose"
        return f"{found}, but she cannot tell you why: she only threw away what failed.", "text"

    def body(self) -> ComposeResult:
        yield from (self._boxes, self._inside)

    def on_resize(self) -> None:
        self.call_after_refresh(self.redraw)

    def redraw(self) -> None:
        if self._life.graph.is_puzzle:
            self._boxes.caption("Her route", "her draws are marked · arrows look into a box")
        else:
            self._boxes.caption("Her whole strategy", "arrows look into a box")
        super().redraw()

    def _open(self, node: int) -> None:
        self._scene.looking.open(node)
        self.redraw()
