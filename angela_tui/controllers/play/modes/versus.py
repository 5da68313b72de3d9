"""Playing a saved Angela at a game for two, and training her at it."""

from functools import partial

from angela_tui.controllers.commands import Command
from angela_tui.controllers.in_hand import InHand
from angela_tui.controllers.play.activity import Activity
from angela_tui.controllers.play.advice import advise
from angela_tui.controllers.play.commands import boxes, by_hand, classroom, past, playing, training
from angela_tui.controllers.play.commands.group import PlayCommand
from angela_tui.controllers.play.controller import Controller
from angela_tui.controllers.play.human_play import GameAgainstAngela
from angela_tui.controllers.play.kept_moves import her_draws_in
from angela_tui.controllers.play.modes.mode import Listed
from angela_tui.controllers.play.modes.saved_machine import (
    IN_CLASS_FOOTER,
    PAST_FOOTER,
    TRAINING_FOOTER,
    SavedMachineMode,
)
from angela_tui.controllers.play.scene import HER, RIVAL
from angela_tui.controllers.play.stage import Opening, Stage
from angela_tui.controllers.verdicts import when
from angela_tui.storage.attempt import MachineAttempt
from angela_tui.storage.library import OpenMachine
from angela_tui.style.glyphs import Span
from solvers.games import Outcome, Seat
from solvers.matchbox.audit import judged_seats
from solvers.matchbox.history import HumanGame
from solvers.matchbox.kernels.dice import dice_for
from solvers.matchbox.life import Life


class Versus(SavedMachineMode):
    def __init__(self, stage: Stage, machine: OpenMachine, opening: Opening = "usual") -> None:
        super().__init__(stage, machine, opening)
        self.play.scene.say(machine.life.graph.game.instructions)
        self._life_seen, self._moments_seen = machine.life, len(machine.life.history.moments)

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
        if attempt.is_waiting and life.machine.counters[her_draws_in(attempt, life.graph)].all():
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

    def commands(self) -> Listed:
        undoes_change = by_hand.last_change(self.play)
        return (
            *(each for each in playing.PLAYING if not (undoes_change and each is playing.undo)),
            self._you_start(),
            *playing.CONTESTS,
            *training.TRAINING,
            *boxes.BOXES,
            *(() if self.play.in_class else by_hand.BY_HAND),
            *past.PAST,
            *classroom.IN_CLASS,
        )

    def footer(self) -> Listed:
        play = self.play
        if play.in_class:
            return IN_CLASS_FOOTER
        if (
            play.scene.looking.counter is not None or by_hand.last_change(play)
        ) and not play.is_in_the_past:
            return tuple(by_hand.BY_HAND)
        if play.activity.is_training:
            return TRAINING_FOOTER
        if play.activity.past:
            return PAST_FOOTER
        if play.activity.has_hint:
            return self._playing_footer()
        return self._resting_footer()

    def _playing_footer(self) -> Listed:
        """List what to do in a game. A newcomer's first is offered the least."""
        life = self.play.life
        more: list[PlayCommand | Command] = []
        if life.games or self.play.scene.looking.xray:
            more += playing.xray, boxes.next_view, playing.new_game
        if self.play.scene.board.she_opens and life.verdict.unbeatable:
            more.insert(0, self._you_start())
        return playing.hint, playing.undo, training.train, *more

    def _resting_footer(self) -> Listed:
        """List what to do between games, with whatever follows from the last few first."""
        life, is_by_hand = self.play.life, self.play.activity.BY_HAND
        results = [each.record.result for each in life.history.against_people()[-2:]]
        listed: list[PlayCommand | Command] = [playing.review]
        if life.verdict.gave_up:
            listed += training.train, self._you_start(), training.refill
        if is_by_hand and results == [Outcome.WIN] * 2:
            listed.append(playing.lesson)
        if life.verdict.unbeatable:
            listed += [playing.find_the_win, self._you_start()] if is_by_hand else []
            listed.append(training.findings)
        listed.append(training.train)
        if is_by_hand and results == [Outcome.LOSS] * 2:
            listed.append(playing.teach_her)
        return *listed, self._you_start(), boxes.next_view, playing.set_up

    def standing(self) -> str:
        life, seat = self.play.life, self.play.scene.boxes.seat
        if life.verdict_in(seat).unbeatable:
            return f"She is unbeatable {when(judged_seats(life.graph, seat))}"
        if life.games and seat not in life.training.seat:
            return f"She is not trained for {when(seat)}"
        return ""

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

        return Command("y", start, "You start", "Take the first move yourself")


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
        tally, rival = machine.tally.since(tally), "Trainer"
    return [
        (f"Angela {tally.wins:,}", f"{HER} bold"),
        (" : ", "muted"),
        (f"{tally.losses:,} {rival}", f"{RIVAL} bold"),
        (f" · {tally.draws:,} tied" if tally.draws else "", "muted"),
    ]
