"""Playing a saved Angela at a game for two, and training her at it."""

from functools import partial

from angela_tui.controllers.commands import Command
from angela_tui.controllers.in_hand import InHand
from angela_tui.controllers.play.activity import Activity
from angela_tui.controllers.play.advice import advise
from angela_tui.controllers.play.commands import boxes, classroom, past, playing, training
from angela_tui.controllers.play.commands.group import PlayCommand
from angela_tui.controllers.play.controller import Controller
from angela_tui.controllers.play.human_play import GameAgainstAngela
from angela_tui.controllers.play.kept_moves import make_again
from angela_tui.controllers.play.modes.mode import Listed
from angela_tui.controllers.play.modes.saved_machine import (
    FOOTER_ENDING,
    IN_CLASS_FOOTER,
    TRAINING_FOOTER,
    SavedMachineMode,
    past_footer,
)
from angela_tui.controllers.play.scene import HER, RIVAL, BoardScene
from angela_tui.controllers.play.stage import Opening, Stage
from angela_tui.storage.attempt import MachineAttempt
from angela_tui.storage.library import OpenMachine
from angela_tui.style.glyphs import Span
from solvers.games import Seat
from solvers.matchbox.history import HumanGame, TrainingRun
from solvers.matchbox.kernels.dice import dice_for
from solvers.matchbox.learning_rules import DISCARD_NAME
from solvers.matchbox.life import Life
from solvers.matchbox.record import GameRecord


class Versus(SavedMachineMode):
    PANES = "boxes", "curve"

    def __init__(self, stage: Stage, machine: OpenMachine, opening: Opening = "usual") -> None:
        super().__init__(stage, machine, opening)
        self.play.scene.say(machine.life.graph.game.instructions)
        self._life_seen, self._moments_seen = machine.life, len(machine.life.history.moments)

    def start(self) -> None:
        """Begin, and tell a newcomer if the game is famous for another rule than hers."""
        super().start()
        life, game = self.play.life, self.play.life.graph.game
        famous = game.presets[0] if game.presets else None
        if famous and famous.rule != life.machine.rule.name == DISCARD_NAME and not life.games:
            rule = f"the rule of {famous.name}"
            self.play.app.announce(
                f"She learns by Angela's rule. For {rule}, press s and choose it."
            )

    def new_game(self, her_seat: Seat | None = None) -> Activity:
        """Start a game in the seat that she trains in, unless another is chosen."""
        life, last = self.play.life, self._stored()
        seat = her_seat or life.training.seat
        she_opens = life.games % 2 == 0 if seat is Seat.BOTH else seat is Seat.FIRST
        attempt = self.new_attempt(self.file_name, she_opens)
        attempt.seat_was_chosen = her_seat is not None
        if last and last.games == life.games:
            attempt.abandoned = last.abandoned + 1
        return self._playing(attempt)

    def game_in_hand(self, even_if_over: bool) -> Activity:
        life, attempt = self.play.life, self._stored()
        if attempt is None:
            return self.new_game()
        seat = Seat.FIRST if attempt.she_opens else Seat.SECOND
        if not (attempt.is_waiting or attempt.seat_was_chosen or seat in life.training.seat):
            return self.new_game()
        if attempt.games == life.games:
            return self._playing(attempt)
        is_her_last = attempt.games + 1 == life.games and attempt.over
        if even_if_over and is_her_last and isinstance(life.history.chapters[-1], HumanGame):
            return self._playing(attempt, is_learned=True)
        if attempt.is_waiting and self._could_draw_again(attempt):
            attempt.games = life.games
            return self._playing(attempt)
        if attempt.is_waiting:
            lost = "She has since thrown away a counter that she drew in your game."
            self.play.app.notice(f"{lost} So this is a new one.", 6)
        return self.new_game()

    def _stored(self) -> MachineAttempt | None:
        return self.play.app.attempts.find(MachineAttempt, self.file_name)

    def _playing(self, attempt: MachineAttempt, is_learned: bool = False) -> Activity:
        dice = dice_for(dice_for(self.play.life.training.seed, attempt.games), attempt.abandoned)
        hand = InHand(attempt, self.play.app)
        return GameAgainstAngela(self.play.playback, hand, dice, is_learned)

    def _could_draw_again(self, attempt: MachineAttempt) -> bool:
        """Say whether she still has every counter that she drew in it, after more training."""
        graph = self.play.life.graph
        board = BoardScene(graph, graph.game.start, she_opens=attempt.she_opens)
        make_again(board, attempt.moves)
        draws = GameRecord.of(graph, attempt.she_opens, board.trail).her_draws(graph)
        return bool(self.play.life.machine.counters[draws].all())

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
        if self.play.scene.boxes.seat not in self.play.life.training.seat:
            listed.append(training.take_advice)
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
        """Start the next game, in the same seats if they were chosen, unless one is waiting."""
        last = self._stored()
        if not (last and self.play.activity.BY_HAND):
            self.play.come_back(even_if_over=self.play.activity.past is not None)
        elif last.seat_was_chosen:
            self.play.restart(partial(self.new_game, Seat.FIRST if last.she_opens else Seat.SECOND))
        else:
            self.play.restart()

    def after_change(self) -> bool:
        """Announce what a person's game has made of her, such as unbeatable."""
        if self.play.hand and isinstance(attempt := self.play.hand.attempt, MachineAttempt):
            attempt.in_class = self.play.in_class
        life, moments = self.play.life, self.play.life.history.moments
        is_news = life is self._life_seen and len(moments) > self._moments_seen
        self._life_seen, self._moments_seen = life, len(moments)
        if is_news and self.play.activity.BY_HAND and moments[-1].what != "stalled":
            self.play.app.notice(advise(life).text, 10)
        return False

    def _you_start(self) -> Command:
        def start() -> None:
            self.play.from_here(partial(self.play.restart, partial(self.new_game, Seat.SECOND)))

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
