"""The commands for looking into her boxes."""

from typing import get_args

from angela_tui.controllers.play.commands.group import Group
from angela_tui.controllers.play.controller import Controller
from angela_tui.controllers.play.scene import View

BOXES = Group("Her boxes")
VIEWS: tuple[View, ...] = get_args(View)


def _view_after_this(play: Controller) -> View:
    return VIEWS[(VIEWS.index(play.scene.boxes.view) + 1) % len(VIEWS)]


@BOXES.command(
    "j",
    "Next view",
    "Go round the three views of her boxes",
    footer_label=lambda play: _view_after_this(play).capitalize(),
)
def next_view(play: Controller) -> None:
    choose_view(play, _view_after_this(play))


@BOXES.command("f2", "Boxes", "See each box, and the counters in it")
def view_boxes(play: Controller) -> None:
    choose_view(play, "boxes")


@BOXES.command("f3", "Map", "See how her counters lead from box to box")
def view_map(play: Controller) -> None:
    choose_view(play, "map")


@BOXES.command("f4", "Overview", "See every box at once, however many")
def view_overview(play: Controller) -> None:
    choose_view(play, "overview")


def choose_view(play: Controller, view: View) -> None:
    play.scene.boxes.view, play.view_was_chosen = view, True


def look_inside(play: Controller, at_counter: bool) -> None:
    """Open the box in her hand, unless one is open, and perhaps pick its first counter."""
    boxes, looking, graph = play.scene.boxes, play.scene.looking, play.life.graph
    if looking.box is None and (hers := graph.boxes(boxes.seat).tolist()):
        looking.open(boxes.in_hand if boxes.in_hand in hers else hers[0])
    if at_counter and looking.box is not None and looking.counter is None:
        looking.counter = graph.edges(looking.box)[0]


def pick_counter(play: Controller, edge: int) -> None:
    if play.scene.looking.box == play.life.graph.source[edge]:
        play.scene.looking.counter = edge


def trace_counter(play: Controller, edge: int) -> None:
    """Pick a counter, and if it has gone, go back to the game that cost it."""
    pick_counter(play, edge)
    if not (machine := play.scene.boxes.machine).counters[edge]:
        play.seek(int(machine.gone_at[edge]))
