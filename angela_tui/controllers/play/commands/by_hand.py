"""The commands for your hands in her boxes: throw a counter away, or take one out of the jar."""

from angela_tui.controllers.play import narration
from angela_tui.controllers.play.activity import Activity
from angela_tui.controllers.play.commands.group import Group
from angela_tui.controllers.play.controller import Controller
from angela_tui.controllers.play.kept_moves import her_draws_in
from angela_tui.controllers.verdicts import when
from solvers.english import capitalised, percent
from solvers.matchbox.audit import chances_of_losing, judged_seats
from solvers.matchbox.history import HandChange

BY_HAND = Group()
_PICK_ONE = "First pick a counter: click one in a box, or reach it by Tab and the arrows."


def _held(play: Controller) -> int | None:
    """Count the counters of the picked kind. Return None if none is picked, or in her past."""
    edge = play.scene.looking.counter
    return None if edge is None or play.is_in_the_past else int(play.life.machine.counters[edge])


def _has_room(play: Controller) -> bool:
    held = _held(play)
    return held is not None and (not held or play.life.machine.rule.shows_counts)


def last_change(play: Controller) -> HandChange | None:
    """Return the change by hand that Undo would take back, while a box is picked."""
    if play.scene.looking.box is None or play.is_in_the_past or not play.life.is_changed_by_hand:
        return None
    last = play.life.history.changes_by_hand()[-1]
    return last if last.start == play.life.games else None


@BY_HAND.command(
    "delete backspace", "Throw it away", "Put the picked counter in the jar", _held, _PICK_ONE
)
def throw_away(play: Controller) -> None:
    _change(play, play.scene.looking.counter, -1)


@BY_HAND.command("space", "Put it back", "Take the picked counter out of the jar", _has_room)
def put_back(play: Controller) -> None:
    _change(play, play.scene.looking.counter, 1)


@BY_HAND.command("u", "Undo the change", "Take back your last change to her boxes", last_change)
def undo_change(play: Controller) -> None:
    if change := last_change(play):
        _change(play, change.edge, -change.by)


def _change(play: Controller, edge: int | None, by: int) -> None:
    """Change one counter, and say what that has done to her. Any training stops for it."""
    assert edge is not None
    play.catch_up()
    life, scene, seat = play.life, play.scene, play.scene.boxes.seat
    if life.machine.counters[edge] + by < 0:  # The game that has just ended cost her that one.
        return
    hand = play.hand if play.hand and not play.hand.attempt.over else None
    is_drawn = by < 0 and hand is not None and edge in her_draws_in(hand.attempt, life.graph)
    if is_drawn and play.has_game_waiting:
        play.app.notice("She has drawn that counter in your game. Finish the game first.", 5)
        return
    if hand and is_drawn:  # Only she has moved, so she can simply draw again.
        hand.attempt.moves = []
        hand.keep()
    if is_drawn or not play.activity.BY_HAND:
        play.begin(Activity(play.playback))
        scene.begin(life.machine, life.graph.game.start)
    play.take_help("You have changed her boxes")
    before = chances_of_losing(life.machine).of(seat)
    life.change_by_hand(edge, by)
    if play.saver:
        play.saver.want()
    scene.boxes.machine, scene.board.triumph = life.machine, None
    scene.looking.box, scene.looking.counter = int(life.graph.source[edge]), edge
    counter = capitalised(narration.named(life.graph, edge))
    scene.say(
        f"{counter} {'is back' if by > 0 else 'goes in the jar'}. {_effect(play, before)}", "accent"
    )


def _effect(play: Controller, before: float) -> str:
    life, seat = play.life, play.scene.boxes.seat
    if life.verdict_in(seat).unbeatable:
        return f"She is unbeatable {when(judged_seats(life.graph, seat))}."
    now = chances_of_losing(life.machine).of(seat)
    if not now:
        return "She can be beaten, but only by a trap."
    was = "as before" if percent(now) == percent(before) else f"and it was {percent(before)}"
    return f"A faultless player beats her {percent(now)} of the time, {was}."
