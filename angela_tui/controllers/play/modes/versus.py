"""Playing a saved Angela at a game for two, and training her at it."""

from itertools import count

from angela_tui.controllers.commands import Command
from angela_tui.controllers.play.activity import Activity
from angela_tui.controllers.play.advice import advise
from angela_tui.controllers.play.commands import boxes, classroom, past, playing, training
from angela_tui.controllers.play.commands.group import PlayCommand
from angela_tui.controllers.play.controller import Controller
from angela_tui.controllers.play.human_play import GameAgainstAngela
from angela_tui.controllers.play.modes.mode import Listed
from angela_tui.controllers.play.modes.saved_machine import (
    FOOTER_ENDING,
    IN_CLASS_FOOTER,
    TRAINING_FOOTER,
    SavedMachineMode,
    past_footer,
)
from angela_tui.controllers.play.scene import HER, RIVAL
from angela_tui.controllers.play.stage import Stage
from angela_tui.storage.library import OpenMachine
from angela_tui.style.glyphs import Span
from solvers.games import Seat
from solvers.matchbox.history import TrainingRun
from solvers.matchbox.life import Life


class Versus(SavedMachineMode):
    PANES = "boxes", "curve"

    def __init__(self, stage: Stage, machine: OpenMachine, trains_at_once: bool = False) -> None:
        super().__init__(stage, machine, trains_at_once)
        self.play.scene.say(machine.life.graph.game.instructions)
        self._games_begun = count()
        self._life_seen, self._moments_seen = machine.life, len(machine.life.history.moments)

    def new_game(self, her_seat: Seat | None = None) -> Activity:
        return GameAgainstAngela(self.play.playback, next(self._games_begun), her_seat)

    def commands(self) -> Listed:
        return (
            *playing.PLAYING,
            self._you_start(),
            playing.review,
            *playing.CONTESTS,
            *training.TRAINING,
            *training.TRAINERS,
            *boxes.BOXES,
            *past.PAST,
            *classroom.IN_CLASS,
        )

    def footer(self) -> Listed:
        play = self.play
        if play.in_class:
            return IN_CLASS_FOOTER
        if play.activity.is_training:
            return *TRAINING_FOOTER, training.next_trainer, training.switch_start
        if play.activity.past:
            return past_footer(playing.review)
        if play.activity.is_under_way:
            helps = playing.hint, playing.undo
            return *helps, playing.new_game, playing.xray, training.train, boxes.next_view
        return self._resting_footer()

    def _resting_footer(self) -> Listed:
        """List what to do between games, with whatever follows from her state first."""
        activity, verdict = self.play.activity, self.play.life.verdict
        you_start = self._you_start()
        listed: list[PlayCommand | Command] = []
        if not activity.BY_HAND:
            listed += training.findings, training.take_advice
            if verdict.gave_up:
                listed.append(training.refill)
        listed += playing.review, playing.hint
        if verdict.unbeatable:
            listed += you_start, playing.find_the_win
        listed += training.train, playing.new_game, you_start, playing.set_up, playing.xray
        listed += playing.find_the_win, boxes.next_view, past.game_before, training.fresh_angela
        listed += playing.lesson, playing.teach_her, training.lab, *FOOTER_ENDING, training.findings
        if activity.has_hint:  # A game has only just begun.
            listed.remove(playing.new_game)
        is_yours_to_start = activity.BY_HAND and not self.play.scene.board.she_opens
        return [
            each for each in dict.fromkeys(listed) if not (each is you_start and is_yours_to_start)
        ]

    def rules(self) -> str:
        return rules_against(self.play.life)

    def status(self) -> list[Span]:
        return score(self.play)

    def play_again(self) -> None:
        """Start the next game in the same seats as the last."""
        last = self.play.activity
        self.play.begin(
            self.new_game(last.chosen_seat if isinstance(last, GameAgainstAngela) else None)
        )

    def after_change(self) -> bool:
        """Announce what a person's game has made of her, such as unbeatable."""
        life, moments = self.play.life, self.play.life.history.moments
        is_news = life is self._life_seen and len(moments) > self._moments_seen
        self._life_seen, self._moments_seen = life, len(moments)
        if is_news and self.play.activity.BY_HAND and moments[-1].what != "stalled":
            self.play.stage.notice(advise(life).text, 10)
        return False

    def _you_start(self) -> Command:
        def start() -> None:
            self.play.from_here(lambda: self.play.begin(self.new_game(Seat.SECOND)))

        return Command("m", start, "You start", "Take the first move yourself", heading="Playing")


def rules_against(life: Life) -> str:
    return (
        f"{life.graph.game.instructions}\n\nAngela has a matchbox for each position, and in it a "
        "counter for each different move. She draws one at random. At an empty box she resigns. "
        f"{life.machine.rule.description}\n\n"
        "Her score against you is kept apart from her score in training."
    )


def score(play: Controller) -> list[Span]:
    """Return her score against you, or against her trainer while training is on show."""
    history, machine = play.life.history, play.scene.boxes.machine
    tally, rival = history.score_against_people(machine.games), "You"
    if play.activity.is_training or (not play.activity.BY_HAND and machine.games > tally.games):
        tally = machine.tally.since(tally)
        runs = (chapter for chapter in history.chapters if isinstance(chapter, TrainingRun))
        trainings = [run.training for run in runs] or [play.life.training]
        rival, *others = {each.opponent.label for each in trainings}
        rival = "trainers" if others else rival
    return [
        (f"Angela {tally.wins:,}", f"{HER} bold"),
        (" : ", "muted"),
        (f"{tally.losses:,} {rival}", f"{RIVAL} bold"),
        (f" · {tally.draws:,} drawn" if tally.draws else "", "muted"),
    ]
