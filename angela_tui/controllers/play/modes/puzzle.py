"""Trying a puzzle yourself, and watching a saved Angela search for its route."""

from collections.abc import Sequence

from angela_tui.controllers.commands import Command
from angela_tui.controllers.in_hand import InHand
from angela_tui.controllers.play.activity import Activity
from angela_tui.controllers.play.commands import boxes, classroom, past, playing, training
from angela_tui.controllers.play.modes.mode import Listed
from angela_tui.controllers.play.modes.saved_machine import (
    IN_CLASS_FOOTER,
    PAST_FOOTER,
    TRAINING_FOOTER,
    SavedMachineMode,
)
from angela_tui.controllers.play.puzzle_play import ClassAttempt, PuzzleByHand
from angela_tui.controllers.play.scene import HER
from angela_tui.storage.attempt import MachineAttempt
from angela_tui.storage.scorebook import PUZZLE
from angela_tui.style.glyphs import Span

_FAILURES_BEFORE_A_LESSON = 3


class PuzzleMode(SavedMachineMode):
    def new_game(self) -> Activity:
        return self._playing(self.new_attempt(self._subject, she_opens=False))

    def game_in_hand(self, even_if_over: bool) -> Activity:
        attempt = self.play.app.attempts.find(MachineAttempt, self._subject)
        if attempt is None or (attempt.over and not even_if_over):
            return self.new_game()
        # Her training changes nothing in a try of yours, but one of hers depends on her boxes.
        is_yours = (attempt.is_begun or attempt.aided) and not attempt.in_class
        is_good = is_yours or attempt.games == self.play.life.games
        return self._playing(attempt) if is_good else self.new_game()

    def play_again(self) -> None:
        activity = self.play.activity
        if activity.is_stuck:
            playing.undo(self.play)
        else:
            self.play.come_back(even_if_over=activity.past is not None)

    @property
    def _subject(self) -> str:
        return f"{self.file_name} in class" if self.play.in_class else self.file_name

    def _playing(self, attempt: MachineAttempt) -> Activity:
        """Set the puzzle for the person, or in class for Angela."""
        hand, playback = InHand(attempt, self.play.app), self.play.playback
        if attempt.in_class:
            return ClassAttempt(playback, hand)
        return PuzzleByHand(playback, hand, self.play.app.scorebook.scores(PUZZLE, attempt.game))

    def commands(self) -> Listed:
        return (
            *playing.PLAYING,
            playing.lesson,
            playing.your_record,
            *training.TRAINING,
            self._routes(),
            *boxes.BOXES,
            *(each for each in past.PAST if each is not past.replay or self.play.is_in_the_past),
            *classroom.IN_CLASS,
        )

    def footer(self) -> Listed:
        activity = self.play.activity
        if self.play.in_class:
            return IN_CLASS_FOOTER
        if activity.is_training:
            return TRAINING_FOOTER
        if self.play.is_in_the_past:
            return PAST_FOOTER
        if activity.has_hint:
            return playing.hint, playing.undo, training.train, playing.new_game, playing.set_up
        hers = self._routes(), training.findings, training.train
        if isinstance(activity, PuzzleByHand):
            lesson = [playing.lesson] if activity.fatal_moves >= _FAILURES_BEFORE_A_LESSON else []
            return (
                playing.review,
                *([playing.undo, *lesson] if activity.is_stuck else hers),
                playing.new_game,
            )
        return *hers, boxes.next_view, past.game_before, training.fresh_angela

    def rules(self) -> str:
        return (
            f"{self.play.life.graph.game.instructions}\n\nAngela has a matchbox for each position, "
            "and in it a counter for each move, even a fatal one. She starts at the first box and "
            "draws. When a move is fatal, or leads to an empty box, or to where this attempt has "
            "been already, its counter is thrown away and she starts again. She stops at her "
            "first arrival, or when her first box is empty, which proves that there is no route."
        )

    def status(self) -> Sequence[Span]:
        shown = self.play.scene.boxes
        attempt = shown.machine.games
        if shown.news_after == attempt:  # That one is no longer on show, so the next is.
            attempt += 1
        return self.play.activity.status() or [(f"attempt {attempt:,}", f"{HER} bold")]

    def _routes(self) -> Command:
        life = self.play.life

        def show() -> None:
            self.play.take_help("You have seen the routes")
            self.play.app.navigator.open_routes(life)

        return Command(
            "w",
            show,
            "Watch her route",
            "See her route beside a shortest one",
            enabled=life.verdict.solved and not self.play.is_in_the_past,
        )
