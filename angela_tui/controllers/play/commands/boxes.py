"""The commands for looking into her boxes."""

from angela_tui.controllers.play.commands.group import Group
from angela_tui.controllers.play.controller import Controller
from angela_tui.controllers.play.scene import Narrowing, View

BOXES = Group()


def _view_after_this(play: Controller) -> View:
    views, now = play.scene.boxes.views, play.scene.boxes.view
    if play.shows_only_the_board or play.scene.boxes.only or now not in views:
        return "boxes"
    return views[(views.index(now) + 1) % len(views)]


@BOXES.command(
    "v",
    lambda play: f"View {_view_after_this(play)}",
    "Go round the ways of seeing her boxes",
    lambda play: (
        play.shows_only_the_board or play.scene.boxes.only or len(play.scene.boxes.views) > 1
    ),
)
def next_view(play: Controller) -> None:
    _choose_view(play, _view_after_this(play))


@BOXES.command("", "Boxes", "See each box, and the counters in it")
def view_boxes(play: Controller) -> None:
    _choose_view(play, "boxes")


@BOXES.command(
    "",
    "Map",
    "See how her counters lead from box to box",
    lambda play: "map" in play.scene.boxes.views,
)
def view_map(play: Controller) -> None:
    _choose_view(play, "map")


@BOXES.command(
    "",
    "Overview",
    "See every box at once, however many",
    lambda play: "overview" in play.scene.boxes.views,
)
def view_overview(play: Controller) -> None:
    _choose_view(play, "overview")


@BOXES.command("", "Empty boxes", "See only the boxes that have no counter left")
def empty_boxes(play: Controller) -> None:
    _choose_view(play, "boxes", "empty")


@BOXES.command(
    "", "Risky boxes", "X-ray the boxes that still hold a move that loses", is_lockable=True
)
def losing_boxes(play: Controller) -> None:
    _choose_view(play, "boxes", "losing")
    play.scene.looking.xray = bool(play.scene.boxes.only)  # It marks which counters those are.


def _choose_view(play: Controller, view: View, only: Narrowing | None = None) -> None:
    """Show her boxes in this way. A puzzle that had the whole screen waits meanwhile."""
    if play.shows_only_the_board:
        play.seek(play.life.games)
    boxes = play.scene.boxes
    boxes.view, play.view_was_chosen = view, True
    boxes.only = None if only == boxes.only else only  # Asked for again, it is undone.
    if boxes.looking.box not in boxes.on_show:
        boxes.looking.open(None)


def look_inside(play: Controller, at_counter: bool) -> None:
    """Open the box in her hand, unless one is open, and perhaps pick its first counter."""
    boxes, looking, graph = play.scene.boxes, play.scene.looking, play.life.graph
    if looking.box is None and (hers := boxes.on_show):
        looking.open(boxes.in_hand if boxes.in_hand in hers else hers[0])
    if at_counter and looking.box is not None and looking.counter is None:
        looking.counter = graph.edges(looking.box)[0]


def pick_counter(play: Controller, edge: int) -> None:
    if play.scene.looking.box == play.life.graph.source[edge]:
        play.scene.looking.counter = edge


def trace_counter(play: Controller, edge: int) -> None:
    """Pick a counter. If it was picked already and has gone, go back to the game that cost it."""
    if edge == play.scene.looking.counter and (went := play.scene.boxes.machine.gone_at[edge]):
        play.seek(int(went))
    else:
        pick_counter(play, edge)
