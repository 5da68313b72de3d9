"""The controller of the Backwords screen, with a method for each of the player's commands."""

from dataclasses import astuple, replace
from datetime import date
from enum import IntEnum

from msgspec import structs

from angela_tui.controllers.backwords import narration, reasons
from angela_tui.controllers.backwords.columns import word_kind
from angela_tui.controllers.backwords.cursor import FlipCursor
from angela_tui.controllers.backwords.hints import Hints
from angela_tui.controllers.backwords.round import Round
from angela_tui.controllers.backwords.tables import LENGTH
from angela_tui.controllers.backwords.word_choice import FIRST_RUNG, WordChoice, word_of_the_day
from angela_tui.controllers.in_hand import InHand
from angela_tui.controllers.services import Services
from angela_tui.storage.attempt import WordAttempt
from angela_tui.storage.scorebook import DAILY_WORD, WORD, Result
from angela_tui.style.glyphs import Span
from solvers.backwords import Flips, Solution, Table, simple_flips
from solvers.backwords.gap_method import GapStep, gap_steps
from solvers.backwords.words import has_repeats
from solvers.english import spaced
from solvers.errors import InputError
from solvers.games import Outcome
from solvers.games.backwords import LONGEST_ON_SCREEN, Backwords
from solvers.seeds import new_seed

_STEP_SECONDS, _READING_SECONDS = 0.6, 3.0
_LONGEST_COMPARED = 14  # Past this, weighing every flip would keep a hint waiting.


class HintStep(IntEnum):
    """How much the player has asked to be told about the next flip."""

    NONE = 0
    NUDGE = 1
    FLIP = 2


class BackwordsController:
    def __init__(
        self,
        hints: Hints,
        app: Services,
        game: Backwords | None = None,
        is_dealt_blind: bool = False,
    ) -> None:
        """With no `game`, go on with the last word, or start a newcomer on the ladder.

        A game that `is_dealt_blind`, by no seed of the player's, gives way to a word in hand.
        """
        self.hints, self._app, self._settings, self._clock = hints, app, app.settings, app.clock
        self._par_finder = hints.another()  # Its search must outlast every flip.
        self.choice = WordChoice(*app.settings.get("backwords recipe", ()))
        last = next(filter(None, map(Round.resumed, app.attempts.newest_first(WordAttempt))), None)
        if game:
            self.choice = WordChoice(length=len(game.word))
            played = self._as_left(Round(game.word))
            if is_dealt_blind and game.seed is not None and last and last.attempt.is_waiting:
                played = last if len(last.start) == len(game.word) else played
        elif last:
            played = last
        else:
            self.remember_choice(WordChoice("ladder", self.ladder_length))
            played = self.choice.shuffled(new_seed())
        self._take_up(played)
        self.cursor, self.hint_step = FlipCursor(), HintStep.NONE
        self.levels_replayed = 0
        """How far the slow replay of the table's build has got, while there is one."""
        self.gap_steps_to_show: list[GapStep] = []
        """The gap method's flips that are still to be shown."""
        self._queued: list[int] = []
        self._wants_solution = False
        self._step_due = 0.0
        self._message: Span | None = None
        self._word_changed()

    @property
    def table(self) -> Table | None:
        return self.hints.table_of(min(len(self.round.word), LENGTH))

    @property
    def par(self) -> Solution | None:
        """The best solution of the starting word, or None until it is found."""
        return self._par_finder.solution(self.round.start.ranks)

    @property
    def shows_par(self) -> bool:
        return not self._settings.get("backwords hide par", False)

    @property
    def shows_spares(self) -> bool:
        return self._settings.get("backwords spares", False)

    @property
    def ladder_length(self) -> int:
        """The length of word that the player has reached on the ladder. A win at par adds one."""
        length = self._settings.get("backwords ladder", FIRST_RUNG)
        return min(max(length, FIRST_RUNG), LONGEST_ON_SCREEN)

    @property
    def over_par(self) -> int:
        """The flips by which par must now be missed, once a hint has been asked for."""
        best = self.hints.solution(self.round.word.ranks) if self.hint_step else None
        if not (best and self.par and self.shows_par):
            return 0
        return max(self.round.made + best.lower_bound - len(self.par.flips), 0)

    @property
    def is_beginning(self) -> bool:
        """Whether the player is on the ladder's short words, where the screen shows less."""
        return self.round.attempt.on_ladder and len(self.round.word) < LENGTH

    @property
    def is_triumphant(self) -> bool:
        """Whether the player has just solved the word at par, unaided and at the first try."""
        played, par = self.round, self.par
        is_own = not (played.attempt.aided or played.attempt.watched or played.is_repeat)
        return is_own and played.word.solved and par is not None and played.made == par.lower_bound

    def line_to_share(self) -> str:
        """Return the line for the word of the day, from its result in the record, if it has one."""
        return narration.to_share(self._days_result) if self._days_result else ""

    def narration(self) -> Span:
        played, hints = self.round, self.hints
        if self._message:
            return self._message
        if played.word.solved:
            return f"{narration.on_win(played, self.par)}{self._what_next()}", "good bold"
        if self.gap_steps_to_show:
            return narration.on_rule(self.gap_steps_to_show[0]), "text"
        if self._queued:
            return f"Playing {spaced(self._queued)}. Esc stops.", "text"
        if not (self.hint_step or self._wants_solution):
            return narration.invitation(played), "text"
        if (advice := self._advice()) is None:
            if hints.is_in_table(played.word.ranks):
                return "The table is still being built. The answer will appear here.", "muted"
            return "Searching… Esc stops it." if hints.searching else "Stopped.", "muted"
        doubt = "" if advice[0].optimal else "Not proved the best. "
        if self.over_par:
            doubt = doubt or "Par has gone. "
        if self.hint_step is HintStep.NUDGE:
            return f"{doubt}{reasons.nudge(played.word, *advice)} Press h for the flip.", "you"
        return f"{doubt}{reasons.explain_flip(played.word, *advice)}", "you"

    def _what_next(self) -> str:
        if self.par and not self.par.optimal:
            return ""
        if self.round.attempt.watched and not self.round.attempt.scored:
            return "\nTo put it in your record, press u and finish it yourself."
        if self.round.attempt.on_ladder:
            return f"\n{narration.on_ladder(self.round, self.ladder_length)}"
        return f"\n{self.line_to_share() or 'Enter brings another word.'}"

    def _advice(self) -> tuple[Solution, reasons.Onward] | None:
        """Return the best solution from here and the best after each flip, once they are ready."""
        ranks = self.round.word.ranks
        if (best := self.hints.solution(ranks)) is None:
            return None
        onward = self.hints.after_each_flip(ranks) if len(ranks) <= _LONGEST_COMPARED else {}
        return None if onward is None else (best, onward)

    def tick(self) -> bool:
        """Take the next step of a demonstration or replay, if one is due. Say whether one was."""
        if self._clock() < self._step_due or not (self._queued or self.levels_replayed):
            return False
        self._step_due = self._clock() + (
            _READING_SECONDS if self.gap_steps_to_show else _STEP_SECONDS
        )
        if self._queued:
            del self.gap_steps_to_show[:1]
            self._make_flip(self._queued.pop(0), watched=True)
        if self.levels_replayed:
            goes_on = self.table and self.levels_replayed < len(self.table.counts) + 2
            self.levels_replayed = self.levels_replayed + 1 if goes_on else 0
        return True

    def use_answers(self) -> None:
        """Act on the answers that have arrived. Call it whenever a job of `hints` is done."""
        word = self.round.word
        if self.hint_step is HintStep.FLIP and (advice := self._advice()):
            self.cursor.size = reasons.hinted_flip(word, *advice)
        if self._wants_solution and (best := self.hints.solution(word.ranks)):
            self.demonstrate(best.flips)
        attempt = self.round.attempt
        if (par := self.par) and word.solved and not (attempt.scored or attempt.watched):
            self._score(par)

    def flip(self, size: int) -> None:
        self._stop_demonstration()
        try:
            if not self.round.word.solved:
                self._make_flip(size)
        except InputError as error:
            self._message = str(error), "bad"

    def undo(self) -> None:
        self._stop_demonstration()
        self.go_back(max(self.round.made - 1, 0))

    def redo(self) -> None:
        self._stop_demonstration()
        self.round.redo()
        self._word_changed()

    def go_back(self, made: int) -> None:
        self._hand.take_help("You took a flip back")
        while self.round.made > made:
            self.round.undo()
        self._word_changed()

    def start(self, played: Round) -> None:
        self._stop_demonstration()
        self._par_finder.move_on()
        self._app.announce("")
        left = self.round.attempt
        if not (left.day or left.is_waiting or (left.aided and not left.is_settled)):
            self._app.attempts.forget(left)
        self._take_up(played)
        self._word_changed()

    def start_or_resume(self, played: Round) -> None:
        """Start a word that was asked for by name. If it was left unfinished, go on with that."""
        self.start(self._as_left(played))

    def daily(self, today: date | None = None) -> None:
        """Go to the word of the day, as it was left. It is scored only once."""
        self.start_or_resume(word_of_the_day(today or date.today()))

    def return_from_daily(self) -> bool:
        """Go back to a word that was left for the day's. Return False if there is none."""
        attempts = self._app.attempts.newest_first(WordAttempt) if self.round.attempt.day else []
        last = next((each for each in attempts if not each.day), None)
        if not (last and last.is_waiting and (played := Round.resumed(last))):
            return False
        self.start(played)
        self._message = "Here is the word that you had begun. Press n again for a new one.", "text"
        return True

    def _as_left(self, played: Round) -> Round:
        stored = self._app.attempts.find(WordAttempt, played.attempt.subject)
        is_wanted = stored is not None and (stored.day is not None or not stored.is_settled)
        return (Round.resumed(stored) if stored and is_wanted else None) or played

    def _take_up(self, played: Round) -> None:
        self.round, self._hand = played, InHand(played.attempt, self._app)
        self._read_days_result()
        played.attempt.scored |= self._days_result is not None

    def _read_days_result(self) -> None:
        day = self.round.attempt.day
        days = self._app.scorebook.scores(DAILY_WORD, DAILY_WORD).results if day else ()
        self._days_result = next((each for each in days if each.title == str(day)), None)

    def hint(self) -> None:
        self.hint_step = HintStep(min(self.hint_step + 1, HintStep.FLIP))
        self.hints.stopped, self._message = False, None
        self.take_help("You have had a hint")
        self.use_answers()

    def take_help(self, what: str) -> None:
        if not self.round.word.solved:
            self._hand.take_help(what)

    def switch_gaps(self) -> None:
        self._settings.set("backwords spares", not self.shows_spares)
        is_shown = self.shows_spares and not self.round.word.solved
        self._message = (narration.on_gaps(self.round.word), "text") if is_shown else None

    def switch_par(self) -> None:
        self._settings.set("backwords hide par", self.shows_par)

    def watch_best(self) -> None:
        self._stop_demonstration()
        self._wants_solution, self.hints.stopped = True, False
        self.use_answers()

    def watch_simple(self) -> None:
        self.demonstrate(simple_flips(self.round.word.ranks))

    def watch_gaps(self) -> None:
        choices = list(gap_steps(self.round.word.ranks))
        self.demonstrate(tuple(choice.flip for choice in choices))
        self.gap_steps_to_show, self._step_due = choices, self._clock() + _READING_SECONDS
        self.cursor.size = choices[0].flip

    def demonstrate(self, flips: Flips) -> None:
        """Play these flips for the player, one at a time."""
        self._stop_demonstration()
        if flips:
            self.take_help("You are being shown a solution")
            self._queued = list(flips)
            self._step_due = self._clock() + _STEP_SECONDS / 2

    def replay_build(self) -> None:
        self.levels_replayed, self._step_due = 1, self._clock() + _STEP_SECONDS
        self._message = narration.ON_REBUILD, "text"

    def stop(self) -> bool:
        """Stop whatever is being played or searched for. Return False if nothing was."""
        if self._queued or self._wants_solution or self.levels_replayed or self.hints.searching:
            self._queued, self.gap_steps_to_show = [], []
            self._wants_solution, self.levels_replayed = False, 0
            self.hints.cancel()
            return True
        return False

    def release(self) -> None:
        self.hints.cancel()
        self._par_finder.cancel()
        self._app.scorebook.save()

    def remember_choice(self, choice: WordChoice) -> None:
        self.choice = choice
        self._settings.set("backwords recipe", astuple(choice))
        if choice.kind == "ladder":
            self._settings.set("backwords ladder", choice.length)

    def _stop_demonstration(self) -> None:
        self._queued, self.gap_steps_to_show = [], []
        self._wants_solution, self._message = False, None

    def _make_flip(self, size: int, watched: bool = False) -> None:
        self.round.flip(size, watched)
        if self.round.word.solved:
            self._queued, self.gap_steps_to_show = [], []
        elif self.gap_steps_to_show:
            self.cursor.size = self.gap_steps_to_show[0].flip
        self._word_changed()

    def _score(self, par: Solution) -> None:
        """Add the player's solve to the record, and climb the ladder if it has earned that."""
        played, attempt = self.round, self.round.attempt
        length, fewest = len(played.start), len(par.flips)
        outcome = Outcome.WIN if played.made <= fewest else Outcome.DRAW
        kind = word_kind(length, has_repeats(played.start.ranks))
        results = [Result(WORD, *kind, outcome, count=played.made, par=fewest)]
        if attempt.day:
            marks = narration.marks(narration.review(played, self.hints) or [])
            day = {"contest": DAILY_WORD, "game": DAILY_WORD, "title": str(attempt.day)}
            results.append(structs.replace(results[0], **day, marks=marks))
        self._hand.score(*results)
        self._read_days_result()
        attempt.scored_flips = played.flips[: played.made]
        self._hand.keep()
        if attempt.on_ladder and outcome is Outcome.WIN and not attempt.aided:
            self.remember_choice(
                replace(self.choice, kind="ladder", length=min(length + 1, LONGEST_ON_SCREEN))
            )

    def _word_changed(self) -> None:
        """Drop the hint and message of the last word, and save the round."""
        self.hints.move_on()
        self._message, self.hint_step = None, HintStep.NONE
        self.cursor.point(self.cursor.size, len(self.round.word))
        self.use_answers()
        self._hand.keep()
