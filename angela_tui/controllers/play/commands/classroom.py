"""The commands for a class: a large board, real matchboxes, and the kit to make them from."""

from angela_tui.controllers.play.commands.group import Group
from angela_tui.controllers.play.controller import Controller

IN_CLASS = Group()


@IN_CLASS.command(
    "p",
    "Class mode",
    "A large board and box, a step at a time",
    lambda play: not play.in_class,
)
def enter_class(play: Controller) -> None:
    play.switch_class_mode()


@IN_CLASS.command("p", "Leave class mode", "Go back to all the boxes", lambda play: play.in_class)
def leave_class(play: Controller) -> None:
    play.switch_class_mode()


@IN_CLASS.command(
    "enter space",
    "Go on",
    "Take the next step, when she is waiting for you",
    lambda play: play.playback.waiting,
)
def go_on(play: Controller) -> None:
    play.playback.step()


@IN_CLASS.command("", "Print a kit", "A PDF for building her from real matchboxes")
def print_kit(play: Controller) -> None:
    assert play.saver is not None
    past = play.activity.past
    play.app.navigator.open_kit(
        past.fork() if past and play.is_in_the_past else play.life, play.saver.machine.name
    )


def enter_draw(play: Controller, kind: int) -> None:
    """Take the counter that came out of a real box. It can replace hers until her move is made."""
    boxes, takes_draws = play.scene.boxes, play.activity.TAKES_REAL_DRAWS
    is_out = boxes.counter_out is not None and play.scene.board.shown_move is not None
    edges = play.life.graph.edges(boxes.in_hand or 0)
    if not (takes_draws and (boxes.awaits_draw or (is_out and play.playback.waiting))):
        when = "her box is open" if takes_draws else "a game is played: press n"
        play.app.notice(f"That number was not used. A real draw is typed when {when}.", 5)
    elif kind >= len(edges):
        play.scene.say(f"This box has only {len(edges)} kinds of counter.", "bad")
    elif not boxes.machine.counters[edges[kind]]:
        play.scene.say(
            "That counter was thrown away, so it should not be in the real box either.", "bad"
        )
    else:
        play.playback.entered = edges[kind]
        play.playback.step()
