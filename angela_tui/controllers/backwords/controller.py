"""The controller of the Backwords screen, with a method for each of the player's commands."""

from dataclasses import astuple, replace
from datetime import date
from enum import IntEnum

from angela_tui.console.today import today
from angela_tui.controllers.backwords import reasons
from angela_tui.controllers.backwords.columns import word_kind
from angela_tui.controllers.backwords.cursor import FlipCursor
from angela_tui.controllers.backwords.demonstration import Demonstration
from angela_tui.controllers.backwords.hints import Hints
from angela_tui.controllers.backwords.results import DayCard, results_of
from angela_tui.controllers.backwords.review import review
from angela_tui.controllers.backwords.round import Round
from angela_tui.controllers.backwords.shelf import WordShelf
from angela_tui.controllers.backwords.tables import LENGTH
from angela_tui.controllers.backwords.word_choice import FIRST_RUNG, WordChoice, word_of_the_day
from angela_tui.controllers.backwords.xray import XRay
from angela_tui.controllers.in_hand import InHand
from angela_tui.controllers.services import Services
from angela_tui.storage.scorebook import WORD
from angela_tui.style.glyphs import Span
from solvers.backwords import Flips, Solution, Table, simple_flips
from solvers.backwords.gap_method import gap_steps
from solvers.backwords.words import has_repeats
from solvers.errors import InputError
from solvers.games import Outcome
from solvers.games.backwords import LONGEST_ON_SCREEN, Backwords
from solvers.seeds import new_seed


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
        self._judge = hints.another()  # The x-ray's must not keep a hint waiting.
        self.choice = WordChoice(*app.settings.get("backwords recipe", ()))
        self.cursor, self.hint_step = FlipCursor(), HintStep.NONE
        self.demonstration: Demonstration | None = None
        self.wants_solution = self.was_watched = False
        """Whether a demonstration waits for the search, and whether one made the last flip."""
        self.wants_review = False
        """Whether the review is to open as soon as it has been worked out."""
        self.message: Span | None = None
        self.shows_xray = False
        self.day_card: DayCard | None = None
        self._shelf = WordShelf(app.attempts)
        self._take_up(self._first_round(game, is_dealt_blind), was_chosen=game is not None)

    def _first_round(self, game: Backwords | None, is_dealt_blind: bool) -> Round:
        last = self._shelf.last()
        if game is None and last is None:
            self.remember_choice(WordChoice("ladder", self.ladder_length))
        if game is None:
            return last or self.choice.shuffled(new_seed())
        self.choice = WordChoice(length=len(game.word))
        is_any_word = is_dealt_blind and game.seed is not None
        if is_any_word and last and last.attempt.is_waiting and len(last.start) == len(game.word):
            return last
        return self._shelf.as_left(word_of_the_day(game.day) if game.day else Round(game.word))

    # How things stand.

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
    def xray(self) -> XRay | None:
        """The verdict on each flip, while the x-ray is on and once there is any."""
        word = self.round.word
        if word.solved or not self.shows_xray:
            return None
        onward = self._judge.after_each_flip_so_far(word.ranks)
        return XRay.of(onward) if onward else None

    @property
    def ladder_length(self) -> int:
        """The length of word that the player has reached on the ladder. A win at par adds one."""
        length = self._settings.get("backwords ladder", FIRST_RUNG)
        return min(max(length, FIRST_RUNG), LONGEST_ON_SCREEN)

    @property
    def over_par(self) -> int:
        """The flips by which par must now be missed, once a hint or the x-ray has shown it."""
        best = self.hints.solution(self.round.word.ranks) if self.hint_step else None
        xray = self.xray
        fewest = xray.distance if xray and xray.is_proved else best.lower_bound if best else None
        if fewest is None or not (self.par and self.shows_par):
            return 0
        return max(self.round.made + fewest - len(self.par.flips), 0)

    @property
    def is_beginning(self) -> bool:
        """Whether the player is on the ladder's short words, where the screen shows less."""
        return self.round.attempt.on_ladder and len(self.round.word) < LENGTH

    @property
    def could_use_a_lesson(self) -> bool:
        """Whether the last three words like this one were all solved over par."""
        ranks = self.round.start.ranks
        kind, _ = word_kind(len(ranks), has_repeats(ranks))
        results = self._app.scorebook.scores(WORD, kind).results[-3:]
        return [each.outcome for each in results] == [Outcome.DRAW] * 3

    @property
    def is_triumphant(self) -> bool:
        """Whether the word on show is one that the player solved at par, unaided."""
        played, par = self.round, self.par
        is_own = played.attempt.over and not (played.attempt.aided or played.is_repeat)
        return is_own and not played.is_away and par is not None and played.made == par.lower_bound

    def advice(self) -> tuple[Solution, reasons.Onward] | None:
        """Return the best solution from here and the best after each flip, once they are ready."""
        best = self.hints.solution(self.round.word.ranks)
        onward = self.hints.to_compare(self.round.word.ranks) if best else None
        return (best, onward) if best and onward is not None else None

    # Time, and answers that arrive.

    def tick(self) -> bool:
        """Take the next step of a demonstration, if one is due. Say whether one was."""
        if (showing := self.demonstration) and (size := showing.take_flip()):
            self.round.flip(size, watched=True)
            self._word_changed(showing if showing.flips else None)
            self.was_watched = True
            return True
        return False

    def use_answers(self) -> None:
        """Act on the answers that have arrived. Call it whenever a job of `hints` is done."""
        word, attempt = self.round.word, self.round.attempt
        if self.hint_step is HintStep.FLIP and (advice := self.advice()):
            self.cursor.hold(reasons.hinted_flip(word, *advice))
        if self.wants_solution and (best := self.hints.solution(word.ranks)):
            self.demonstrate(best.flips)
        if (par := self.par) and attempt.over and not attempt.scored:
            self._score(par)

    def stop(self) -> bool:
        """Stop what is running, or else go back to the player's own line. False if neither."""
        self.wants_review = False
        searches = [
            each for each in (self.hints, self._judge) if each.searching and not each.stopped
        ]
        if self.demonstration or self.wants_solution or searches:
            self.demonstration, self.wants_solution = None, False
            for search in searches:
                search.cancel()
        elif self.round.is_away:
            self.go_to_own()
        else:
            return False
        return True

    def release(self) -> None:
        for search in (self.hints, self._judge, self._par_finder):
            search.cancel()
        self._app.scorebook.save()

    # Flips, and going to and fro among them.

    def flip(self, size: int) -> None:
        if self.round.word.solved:
            return
        own_line = self.round.own_line
        try:
            self.round.word.flipped(size)
        except InputError as error:
            self.demonstration, self.message = None, (str(error), "bad")
            return
        if self.round.is_away and own_line[self.round.made :][:1] != [size]:
            self.take_help("You are trying another line")
        self.round.flip(size)
        self._word_changed()

    def undo(self) -> None:
        if self.round.can_undo:
            self.take_help("You took a flip back")
            self.round.undo()
            self._word_changed()

    def go_to(self, made: int) -> None:
        """Show the word after so many flips of the line on show. Only looking is no help."""
        self.round.go_to(made)
        self._word_changed()

    def go_to_own(self, made: int | None = None) -> None:
        self.round.go_to_own(made)
        self._word_changed()

    def _word_changed(self, demonstration: Demonstration | None = None) -> None:
        """Drop all that was about the last word, but for a `demonstration`, and save the round."""
        self.hints.move_on()
        self._judge.move_on()
        self.demonstration, self.message, self.hint_step = demonstration, None, HintStep.NONE
        self.wants_solution = self.was_watched = False
        self.cursor.rest(len(self.round.word))
        if demonstration:
            self.cursor.hold(demonstration.flips[0])
        self.use_answers()
        self._hand.keep()

    # Help.

    def take_help(self, what: str) -> None:
        if not self.round.attempt.over:
            self._hand.take_help(what)

    def hint(self) -> None:
        self.hint_step = HintStep(min(self.hint_step + 1, HintStep.FLIP))
        self.hints.stopped, self.message = False, None
        self.take_help("You have had a hint")
        self.use_answers()

    def switch_xray(self) -> None:
        self.shows_xray, self.message = not self.shows_xray, None
        self._judge.move_on()
        if self.shows_xray:
            self.take_help("The x-ray is on")

    def switch_par(self) -> None:
        self._settings.set("backwords hide par", self.shows_par)

    def watch_best(self) -> None:
        self.demonstration, self.wants_solution, self.hints.stopped = None, True, False
        self.use_answers()

    def watch_simple(self) -> None:
        self.demonstrate(simple_flips(self.round.word.ranks))

    def watch_gaps(self) -> None:
        steps = list(gap_steps(self.round.word.ranks))
        self._show(Demonstration(self._clock, [step.flip for step in steps], steps))

    def demonstrate(self, flips: Flips) -> None:
        """Play these flips for the player, as another line."""
        if flips:
            self._show(Demonstration(self._clock, flips))

    def _show(self, demonstration: Demonstration) -> None:
        self.take_help("You are being shown a solution")
        self._word_changed(demonstration)

    # Going from one word to another.

    def start(self, played: Round, was_chosen: bool = False) -> None:
        self._par_finder.move_on()
        self._app.announce("")
        self._shelf.tidy()
        self._take_up(played, was_chosen)

    def start_or_resume(self, played: Round) -> None:
        """Start a word that was asked for by name. If it was left unfinished, go on with that."""
        self.start(self._shelf.as_left(played), was_chosen=True)

    def daily(self, day: date) -> None:
        """Go to a date's word, as it was left. It is scored only once."""
        self.start_or_resume(word_of_the_day(day))

    def go_to_today(self) -> None:
        self.daily(today())

    def return_from_daily(self) -> bool:
        """Go back to a word that was left for the day's. Return False if there is none."""
        if not (self.round.attempt.day and (played := self._shelf.left_for_the_daily())):
            return False
        self.start(played)
        self.message = "Here is the word that you had begun. Press n for a new one.", "text"
        return True

    def remember_choice(self, choice: WordChoice) -> None:
        self.choice = choice
        self._settings.set("backwords recipe", astuple(choice))
        if choice.kind == "ladder":
            self._settings.set("backwords ladder", choice.length)

    def _take_up(self, played: Round, was_chosen: bool) -> None:
        """Put a round in hand. The x-ray goes off, or each new word would begin as helped."""
        self.round, self._hand = played, InHand(played.attempt, self._app)
        self.shows_xray = False
        self._read_day_card()
        played.attempt.scored |= self.day_card is not None
        if was_chosen and self._shelf.is_spoiled(played):
            self.take_help("You have seen this word's answer")
        self._word_changed()

    def _read_day_card(self) -> None:
        day = self.round.attempt.day
        self.day_card = DayCard.of(day, self._app.scorebook) if day else None

    def _score(self, par: Solution) -> None:
        """Add the player's solve to the record, and climb the ladder if it has earned that."""
        played, attempt = self.round, self.round.attempt
        reviews = review(played, self.hints) if attempt.day else None
        self._hand.score(*results_of(played, len(par.flips), reviews or []))
        self._read_day_card()
        attempt.scored_flips = list(played.own_line)
        self._hand.keep()
        if attempt.on_ladder and len(played.own_line) <= len(par.flips) and not attempt.aided:
            length = min(len(played.start) + 1, LONGEST_ON_SCREEN)
            self.remember_choice(replace(self.choice, kind="ladder", length=length))
