"""The commands for training her, and for choosing whom she trains against."""

from dataclasses import replace
from functools import partial
from itertools import pairwise

from angela_tui.controllers.play.advice import Advice, advise, advise_on_seat, has_ended
from angela_tui.controllers.play.commands.group import Group
from angela_tui.controllers.play.controller import Controller
from angela_tui.controllers.play.training import TrainingActivity
from solvers.matchbox.life import Life
from solvers.matchbox.machine import Machine
from solvers.matchbox.opponents import USUAL
from solvers.matchbox.training import Training
from solvers.seeds import new_seed

TRAINING = Group("Training her")
TRAINERS = Group("Training her")
"""The training commands that need an opponent, and so are not for puzzles."""


def advise_in(play: Controller) -> Advice:
    """Advise on the seat that she has on the board, if she does not train in it."""
    seat = play.scene.boxes.seat
    return advise(play.life) if seat in play.life.training.seat else advise_on_seat(play.life, seat)


def _has_learned(life: Life) -> bool:
    return life.verdict.unbeatable or life.verdict.solved


@TRAINING.command(
    "t",
    "Train",
    "Let her train; again, to pause",
    lambda play: not play.is_training_now,
    lambda play: "Train" if play.activity.is_training or not has_ended(play.life) else "",
)
def train(play: Controller) -> None:
    def run_on() -> None:
        play.playback.stepping = False
        _resume(play)

    play.from_here(run_on)


@TRAINING.command("t", "Pause", "Pause the training", lambda play: play.is_training_now)
def pause(play: Controller) -> None:
    play.pause()


@TRAINING.command("+ =", "Faster", "Train three times as fast, up to flat out")
def faster(play: Controller) -> None:
    change_speed(play, 1)


@TRAINING.command("-", "Slower", "Train slower, down to one draw a second")
def slower(play: Controller) -> None:
    change_speed(play, -1)


@TRAINING.command(".", "Step", "Train to her next lesson; at the slowest, by a draw")
def step(play: Controller) -> None:
    if play.playback.waiting and not play.activity.is_training:
        play.playback.step()
    else:
        play.from_here(partial(_train_one_step, play))


@TRAINING.command(
    "f",
    "What she found",
    "Once she has learned: her answer, and its cost",
    footer_label=lambda play: "What she found" if _has_learned(play.life) else "",
)
def findings(play: Controller) -> None:
    if _has_learned(play.life):
        play.take_help("You have seen what she found")
        play.app.navigator.open_findings(play.life)
    else:
        goal = "has solved it" if play.life.graph.is_puzzle else "is unbeatable"
        play.app.notice(f"There is nothing to show until she {goal}.", 4)


@TRAINING.command("z", "Fresh Angela", "Start again, with an Angela who knows nothing")
def fresh_angela(play: Controller) -> None:
    life, notice = play.life, "A fresh Angela."
    if play.saver and life.games and not play.is_unsaved:
        notice += f" The old one is kept as {play.saver.machine.name}."
    fresh = Life(Machine(life.graph, life.machine.rule), Training(life.training.seat, new_seed()))
    play.switch_to(life.graph.game.title, fresh, notice, play.restart)


@TRAINING.command("l", "Lab", "See how she compares with ten thousand others")
def lab(play: Controller) -> None:
    play.app.navigator.open_lab(play.life)


@TRAINERS.command(
    "y",
    "Take the advice",
    "Change her training as she suggests",
    lambda play: not play.is_in_the_past and advise_in(play).training,
    lambda play: advise_in(play).offer,
)
def take_advice(play: Controller) -> None:
    if training := advise_in(play).training:
        keeps_seat = play.life.training.seat in training.seat
        if keeps_seat and not play.activity.is_training:
            play.life.training = training
        else:
            _retrain(play, training)
        if keeps_seat:
            train(play)


@TRAINERS.command("o", "Trainer", "Train against random, perfect, slips or self")
def next_trainer(play: Controller) -> None:
    training = play.life.training
    following = dict(pairwise(USUAL)).get(training.opponent, USUAL[0])
    _retrain(play, replace(training, opponent=following))


@TRAINERS.command("w", "From where", "Train from the usual start, or from anywhere")
def switch_start(play: Controller) -> None:
    _retrain(play, replace(play.life.training, anywhere=not play.life.training.anywhere))


@TRAINERS.command(
    "r", "Refill", "Put fresh counters in her empty boxes", lambda play: not play.is_in_the_past
)
def refill(play: Controller) -> None:
    """Refill her empty boxes. Unless she has given up, that undoes learning, so ask first."""
    life = play.life

    def put_back() -> None:
        life.refill()
        play.app.notice("Her empty boxes are refilled.", 5)
        play.come_back()

    if life.machine.totals[life.graph.source].all():
        play.say("None of her boxes is empty.")
    elif life.verdict.gave_up:
        put_back()
    else:
        question = "Her empty boxes get their counters back, so she must learn those again."
        play.stage.confirm("Refill?", question, "Refill", put_back)


def change_speed(play: Controller, steps: int) -> None:
    (pace := play.playback.pace).change(steps)
    # Only the slowest is remembered, or the next machine would learn before anyone saw it.
    play.app.settings.set("speed", int(pace.speed.rate > 0))
    if play.activity.is_training:
        play.playback.wake()
    elif not advise(play.life).text:  # A late + must not wipe out how the training ended.
        play.say(f"Training speed: {pace.speed.name}. Press t to train.")


def _resume(play: Controller) -> None:
    """Go on with the training, or start it."""
    play.playback.paused = False
    if play.activity.is_training:
        return
    if has_ended(play.life):
        play.app.notice("She can learn no more from this training.", 4)
    if not (play.view_was_chosen or play.playback.draw_by_draw or play.stage.boxes_fit()):
        play.scene.boxes.view = "overview"
    play.begin(TrainingActivity(play.playback, play.has_game_waiting))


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


def _retrain(play: Controller, training: Training) -> None:
    """Change how she trains. A change of seat also starts a new game."""
    old, play.life.training = play.life.training, training
    if play.activity.is_training:
        play.playback.stepping = False
        play.begin(TrainingActivity(play.playback, play.has_game_waiting))
    elif training.seat is not old.seat:
        play.restart()
    else:
        where = "anywhere" if training.anywhere else "the usual start"
        rival = f"{training.opponent}, {training.opponent.description}"
        play.say(f"She will train against {rival}, from {where}. Press t to begin.")
