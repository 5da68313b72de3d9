"""The commands for training her, and for what follows from it."""

from functools import partial

from angela_tui.controllers.play.advice import Advice, advise, advise_on_seat, has_ended
from angela_tui.controllers.play.commands.group import Group
from angela_tui.controllers.play.controller import Controller
from angela_tui.controllers.play.training import TrainingActivity
from solvers.matchbox.life import Life
from solvers.matchbox.machine import Machine
from solvers.matchbox.training import Training
from solvers.seeds import new_seed

TRAINING = Group(is_lockable=True)
_NO_MORE = "She can learn no more from this training."


def _advice(play: Controller) -> Advice:
    """Find what would take her further, in the seat that she has on the board."""
    life, seat = play.life, play.scene.boxes.seat
    if play.activity.is_training or life.graph.is_puzzle:
        return Advice()
    return advise(life) if seat in life.training.seat else advise_on_seat(life, seat)


def _can_go_on(play: Controller) -> bool:
    """Say whether there is more of her present training to see."""
    return play.activity.is_training or play.is_in_the_past or not has_ended(play.life)


def _train_label(play: Controller) -> str:
    if play.activity.is_training:
        return "Pause training" if play.is_training_now else "Train on"
    if play.shows_only_the_board:
        return "Train Angela"
    return ("" if play.is_in_the_past else _advice(play).offer) or "Train her"


@TRAINING.command(
    "t",
    _train_label,
    "Let her play game after game; again, to pause",
    lambda play: _can_go_on(play) or _advice(play).training,
    why_not=_NO_MORE,
)
def train(play: Controller) -> None:
    """Start or pause her training. Where it has reached an end, change it so that it goes on."""

    def run_on() -> None:
        advice, life = _advice(play), play.life
        if advice.refills:
            life.refill()
        life.training = advice.training or life.training
        play.playback.stepping = False
        _resume(play)

    if play.is_training_now:
        play.pause()
    else:
        play.from_here(run_on)


@TRAINING.command("+ =", "Faster", "Train three times as fast", _can_go_on)
def faster(play: Controller) -> None:
    change_speed(play, 1)


@TRAINING.command("-", "Slower", "Train slower, down to one move a second", _can_go_on)
def slower(play: Controller) -> None:
    change_speed(play, -1)


@TRAINING.command(".", "One step", "Train until her boxes next change", _can_go_on, _NO_MORE)
def step(play: Controller) -> None:
    if play.playback.waiting and not play.activity.is_training:
        play.playback.step()
    else:
        play.from_here(partial(_train_one_step, play))


@TRAINING.command(
    "",
    "What she found",
    "The answer left in her boxes, and what it cost",
    lambda play: play.life.verdict.unbeatable or play.life.verdict.solved,
)
def findings(play: Controller) -> None:
    play.take_help("You have seen what she found")
    play.app.navigator.open_findings(play.life)


@TRAINING.command("", "Fresh Angela", "Start again, with an Angela who knows nothing")
def fresh_angela(play: Controller) -> None:
    life, notice = play.life, "A fresh Angela."
    if play.saver and life.games and not play.is_unsaved:
        notice += f" The old one is kept as {play.saver.machine.name}."
    fresh = Life(Machine(life.graph, life.machine.rule), Training(life.training.seat, new_seed()))
    play.switch_to(life.graph.game.title, fresh, notice, play.restart)


@TRAINING.command("", "The lab", "See how she compares with ten thousand others")
def lab(play: Controller) -> None:
    play.app.navigator.open_lab(play.life)


def _has_box_to_refill(play: Controller) -> bool:
    graph, totals = play.life.graph, play.life.machine.totals
    return not (graph.is_puzzle or play.is_in_the_past or totals[graph.source].all())


@TRAINING.command("", "Refill", "Put fresh counters in her empty boxes", _has_box_to_refill)
def refill(play: Controller) -> None:
    """Refill her empty boxes. Unless she has given up, that undoes learning, so ask first."""

    def put_back() -> None:
        play.life.refill()
        play.app.notice("Her empty boxes are refilled.", 5)
        play.come_back()

    if play.life.verdict.gave_up:
        put_back()
    else:
        question = "Her empty boxes get their counters back, so she must learn those again."
        play.stage.confirm("Refill?", question, "Refill", put_back)


def change_speed(play: Controller, steps: int) -> None:
    (pace := play.playback.pace).change(steps)
    # Only the slowest is remembered, or the next machine would learn before anyone saw it.
    play.app.settings.set("speed", int(pace.rate > 0))
    if play.activity.is_training:
        play.playback.wake()
    elif not advise(play.life).text:  # A late + must not wipe out how the training ended.
        play.scene.say(f"She will train at {pace}. Press t to begin.")


def _resume(play: Controller) -> None:
    """Go on with the training, or start it."""
    play.playback.paused, boxes = False, play.scene.boxes
    if play.activity.is_training:
        return
    if has_ended(play.life):
        play.app.notice(_NO_MORE, 4)
    play.begin(TrainingActivity(play.playback, play.has_game_waiting))
    if "overview" in boxes.views and not (play.view_was_chosen or play.playback.draw_by_draw):
        boxes.view = "overview"


def _train_one_step(play: Controller) -> None:
    playback, was_training = play.playback, play.activity.is_training
    is_impatient = playback.stepping and not playback.paused
    playback.stepping = True
    play.activity.skip_ahead(is_impatient)
    _resume(play)
    playback.wake()
    if playback.draw_by_draw:
        if was_training:
            playback.step()
        play.pause()
