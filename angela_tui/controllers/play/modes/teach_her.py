"""Teach her: make a fresh Angela unbeatable by hand, in as few games as you can."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from angela_tui.controllers.commands import Command
from angela_tui.controllers.in_hand import InHand
from angela_tui.controllers.play import narration
from angela_tui.controllers.play.activity import Activity
from angela_tui.controllers.play.commands import boxes, playing, training
from angela_tui.controllers.play.hints import Hint, teaching_hints
from angela_tui.controllers.play.human_play import GameAgainstAngela
from angela_tui.controllers.play.kept_moves import moves_as_text, taught_so_far
from angela_tui.controllers.play.modes.mode import Listed, Mode
from angela_tui.controllers.play.playback import Playback
from angela_tui.controllers.play.review import Review
from angela_tui.controllers.play.scene import RIVAL, Triumph
from angela_tui.controllers.play.stage import Stage
from angela_tui.controllers.services import Services
from angela_tui.controllers.verdicts import when_trained
from angela_tui.storage.attempt import TeachHerAttempt
from angela_tui.storage.requests import Request
from angela_tui.storage.scorebook import TEACH_HER, Result
from angela_tui.style.glyphs import Span
from solvers.english import counted
from solvers.errors import InputError
from solvers.exact import unfold
from solvers.games import AnyGame, Outcome, Seat
from solvers.matchbox.education import reachable_losing_counters
from solvers.matchbox.kernels.dice import dice_for
from solvers.matchbox.lab.par import par
from solvers.matchbox.life import Life
from solvers.threads import in_background

SUGGESTED = "nim:piles=2,3", "nim:piles=8:last=wins:take=3", "nim", "hexapawn"
"""From the quickest to teach."""


def pupil_of(game: AnyGame, app: Services) -> tuple[Life, TeachHerAttempt]:
    """Return the half-taught Angela of this game, or else a fresh one, with her attempt."""
    graph = unfold(game)
    if not reachable_losing_counters(fresh := Request().fresh(graph)):
        raise InputError(f"She has nothing to learn at {game.title}. Choose a larger game.")
    if (stored := app.attempts.find(TeachHerAttempt, game.id)) and not stored.over:
        with suppress(InputError):  # Someone's own game may have changed.
            return taught_so_far(graph, stored), stored
    seed = fresh.training.seed
    return fresh, TeachHerAttempt(subject=game.id, game=game.id, title="Teach her", seed=seed)


def progress_in_words(game: AnyGame, app: Services) -> str:
    """Say how far the player has got with teaching her this game."""
    stored = app.attempts.find(TeachHerAttempt, game.id)
    scores = app.scorebook.scores(TEACH_HER, game.id)
    unaided, aided = (scores.only(aided).fewest() for aided in (False, True))
    if stored and stored.is_waiting:
        return f"under way, in game {len(stored.games) + 1}"
    if unaided is not None:
        return f"your best is {counted(unaided, 'game')}"
    return "not yet done" if aided is None else f"your best is {aided}, with help"


class _TeachingGame(GameAgainstAngela):
    """One of a series of games, all of which its attempt keeps."""

    hand: InHand[TeachHerAttempt]

    def __init__(
        self, playback: Playback, hand: InHand[TeachHerAttempt], after_game: Callable[[], str]
    ) -> None:
        life = playback.life
        hand.attempt.she_opens = life.training.seat is Seat.FIRST
        # The dice depend on the game's number alone, or starting again would be a second draw.
        super().__init__(playback, hand, dice_for(dice_for(life.training.seed, life.games), 0))
        self._after_game = after_game

    def finish(self, prompt: str) -> Review:
        self.hand.attempt.games.append(moves_as_text(self.scene.board))
        return super().finish(prompt)

    def note_progress(self) -> None:
        self.hand.attempt.moves = [] if self.over else moves_as_text(self.scene.board)

    def hint_steps(self) -> list[Hint]:
        return teaching_hints(self.life.machine, self.scene.board.position)

    def conclude(self, review: Review) -> str:
        said = narration.ending(self.life.machine, review.record, review.closing_line())
        return self._after_game() or said


class TeachHer(Mode):
    PANES = ("boxes",)

    def __init__(self, stage: Stage, life: Life, attempt: TeachHerAttempt) -> None:
        super().__init__(stage, life)
        self._life, self._game, self._hand = life, life.graph.game, InHand(attempt, stage.angela)
        self.play.scene.say(self._game.instructions)
        self._scores = self.play.app.scorebook.scores(TEACH_HER, self._game.id)
        self._par_job, self._has_shown_par = in_background(partial(par, life.graph)), False
        self.to_go = reachable_losing_counters(life)
        """How many losing counters a game can still reach. At none, she is unbeatable."""

    @property
    def par(self) -> int | None:
        return self._par_job.result() if self._par_job.done() else None

    @property
    def best(self) -> int | None:
        """The fewest games that it has taken before, with as much help as now."""
        return self._scores.only(self._hand.attempt.aided).fewest()

    def new_game(self) -> Activity:
        """Start the next game. To start one again is to take back its moves, which is help."""
        if self.play.activity.is_under_way:
            self._hand.take_help("You started that game again")
        self._hand.attempt.moves = []
        return self.game_in_hand(even_if_over=False)

    def game_in_hand(self, even_if_over: bool) -> Activity:
        return _TeachingGame(self.play.playback, self._hand, self._after_game)

    def commands(self) -> Listed:
        helps = playing.hint, playing.undo, playing.xray, playing.review
        train = Command("t", lambda: None, enabled=False, why_not="Here you are her only trainer.")
        others = self._other_pupils()
        return self._next_game(), *helps, playing.your_record, *others, *boxes.BOXES, train

    def footer(self) -> Listed:
        activity = self.play.activity
        if activity.is_under_way:
            return playing.hint, playing.undo, playing.xray, boxes.next_view
        first = playing.hint if activity.has_hint else self._next_game()
        looks = playing.xray, boxes.next_view
        return playing.review, first, *looks

    def heading(self) -> tuple[str, str]:
        return "Teach her", f"{self._game.title} · {self._game.aim}"

    def rules(self) -> str:
        return (
            f"{self._game.instructions}\n\nMake this fresh Angela unbeatable, in as few games as "
            "you can. She learns only when she loses, and then only that her last draw was wrong. "
            "So beat her whenever she goes wrong, and steer her into boxes that still hold a "
            "counter that loses.\n\nPar is the number of games that a teacher who never errs "
            "usually takes. It is the median of thousands of tries. A hint, an undo or the x-ray "
            "makes it a try with help, which has a best of its own. If you leave, she waits for "
            "you."
        )

    def status(self) -> Sequence[Span]:
        played = counted(self._life.games, "game") + (
            " with help" if self._hand.attempt.aided else ""
        )
        usual = f" · par is {self.par}" if self.par else ""
        best = f" · your best {self.best}" if self.best else ""
        return (played, f"{RIVAL} bold"), (best or usual, "muted")

    def standing(self) -> str:
        if not self.to_go:
            return f"She is unbeatable {when_trained(self._life)}"
        return f"{counted(self.to_go, 'counter')} could still lose her a game"

    def play_again(self) -> None:
        if self.to_go:
            self.play.restart()
        else:
            self._choose_pupil()

    def after_change(self) -> bool:
        """Show par when it is known, and celebrate once she is seen to be unbeatable."""
        play = self.play
        if self.par and not self._has_shown_par:
            self._has_shown_par = True
            return True
        if self.to_go or play.playback.busy or play.scene.board.triumph:
            return False
        games = f"after {counted(self._life.games, 'game')}"
        play.scene.board.triumph = Triumph("unbeatable", [when_trained(self._life), games])
        return True

    def _next_game(self) -> Command:
        def new_game() -> None:
            self.play.catch_up()
            if self.to_go:  # The turn just finished may have made her unbeatable.
                self.play.restart()

        return replace(playing.new_game.on(self.play), run=new_game, enabled=self.to_go > 0)

    def _other_pupils(self) -> list[Command]:
        return [
            replace(training.fresh_angela.on(self.play), run=self._start_again),
            replace(playing.teach_her.on(self.play), run=self._choose_pupil),
        ]

    def _choose_pupil(self) -> None:
        self.play.catch_up()
        self.play.app.navigator.choose_pupil(self._game, instead=True)

    def _start_again(self) -> None:
        def forget() -> None:
            self.play.app.attempts.forget(self._hand.attempt)
            self.play.app.navigator.open_teach_her(self._game, instead=True)

        self.play.catch_up()  # If it ended the game later, she would be saved again.
        if self.to_go and self._life.games:
            question = f"She will forget your {counted(self._life.games, 'game')}."
            self.play.stage.confirm("Start again?", question, "Start again", forget)
        else:
            forget()

    def _after_game(self) -> str:
        """Count what is left. If that game has made her unbeatable, score the try and say so."""
        self.to_go = reachable_losing_counters(self._life)
        if self.to_go:
            return ""
        game, games, best = self._game, self._life.games, self.best
        scorebook = self.play.app.scorebook
        self._hand.score(
            Result(TEACH_HER, game.id, game.full_title, Outcome.WIN, count=games, par=self.par)
        )
        self._hand.attempt.over = True
        self._scores = scorebook.scores(TEACH_HER, game.id)
        self.play.scene.board.prompt = "Enter: teach another"
        news = f"Your best is {best}." if best and best <= games else "That is your best yet."
        took = counted(games, "game") + (", with help" if self._hand.attempt.aided else "")
        made = f"You made her unbeatable {when_trained(self._life)}, in {took}!"
        return f"{made} {self._against_par()}{news}"

    def _against_par(self) -> str:
        if not self.par:
            return ""
        over = self._life.games - self.par
        side = "over" if over > 0 else "under"
        return f"That is {abs(over)} {side} par. " if over else "That is par. "
