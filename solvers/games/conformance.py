"""Tries a game at every position, so that a mistake shows before play and not in the middle."""

from collections.abc import Callable, Hashable, Iterable
from graphlib import CycleError, TopologicalSorter
from itertools import islice
from typing import Any

from solvers.english import listed
from solvers.games.faults import (
    FAULTS,
    NOWHERE,
    blame,
    fault,
    is_built_in,
    patience,
    shown,
    what_happened,
)
from solvers.games.loading import is_loaded
from solvers.games.rules import COLOURS, AnyGame, Ending, Outcome, Puzzle, Seat
from solvers.limits import LIMITS

MOST_BOXES, MOST_KINDS = LIMITS.boxes, LIMITS.kinds
MOST_MOVES = 10_000
LONGEST_TEXT = 1000
RULE_SECONDS = 3


def check_as_needed(game: AnyGame) -> None:
    """A game that the app has no way to show, such as a notebook's, needs only sound rules."""
    if not is_built_in(game):
        (_RulesAndWords if is_loaded(type(game)) else _Rules)(game).check()


def check_game(game: AnyGame) -> None:
    _RulesAndWords(game).check()


class _Rules:
    def __init__(self, game: AnyGame) -> None:
        self.game, self.is_puzzle = game, isinstance(game, Puzzle)
        self.onward: dict[Hashable, set[Hashable]] = {}
        self.boxes = self.kinds = 0

    def check(self) -> None:
        game = self.game
        with patience(RULE_SECONDS):
            if not hasattr(game, "start"):
                raise fault(game, "", "the game needs a first position, such as start = 21")
            waiting = [self.box_of(game.start, "start", NOWHERE)]
            if self.ending(waiting[0]):
                raise fault(game, "start", "the game is over before it starts", game.start)
            self.onward[waiting[0]] = set()
            for position in waiting:
                for reached in self.expand(position):
                    self.onward[position].add(reached)
                    if reached not in self.onward:
                        self.onward[reached] = set()
                        waiting.append(reached)
        if not self.is_puzzle:
            self.refuse_repeats()

    def ask(
        self, rule: str, position: Any, *more: Any, then: Callable[[Any], Any] | None = None
    ) -> Any:
        try:
            answer = getattr(self.game, rule)(position, *more)
            return then(answer) if then else answer
        except FAULTS as error:
            words = f"{rule}() {what_happened(error)}"
            raise blame(error, position) or fault(self.game, rule, words, position) from error

    def wrong(self, rule: str, position: Any, answer: object, wanted: str) -> Exception:
        return fault(self.game, rule, f"{rule}() returns {shown(answer)}. {wanted}", position)

    def box_of(self, reached: Any, rule: str, position: Any) -> Hashable:
        """`rule` gave the position that is `reached`."""
        self.insist_on_position(reached, rule, position)
        box: Hashable = self.ask("canonical", reached)
        self.insist_on_position(box, "canonical", reached)
        return box

    def insist_on_position(self, value: Any, rule: str, position: Any) -> None:
        gives = "start is" if rule == "start" else f"{rule}() returns"
        try:
            hash(value)
        except TypeError:
            kind = type(value).__name__
            cure = "Use numbers, text, tuples and frozensets, with no list, set or dict inside"
            words = f"{gives} the {kind} {shown(value)}, but a position must never change. {cure}"
            raise fault(self.game, rule, words, position) from None
        if value is None:
            raise fault(self.game, rule, f"{gives} None, which is not a position", position)

    def ending(self, position: Any) -> Ending | None:
        ending = self.ask("ending", position)
        outcomes = (Outcome.WIN, Outcome.LOSS) if self.is_puzzle else tuple(Outcome)
        if ending and not (
            isinstance(ending, Ending)
            and ending.outcome in outcomes
            and isinstance(ending.reason, str)
        ):
            names = listed((f"Outcome.{outcome.name}" for outcome in outcomes), "or")
            wanted = f'Return None, or Ending(outcome, "the reason") with {names}'
            raise self.wrong("ending", position, ending, wanted)
        return ending or None

    def moves(self, position: Any) -> list[Any]:
        moves = self.ask("moves", position, then=_some)
        if not isinstance(moves, list):
            raise self.wrong("moves", position, moves, "Return a list of moves")
        if len(moves) > MOST_MOVES:
            words = f"moves() goes past the limit of {MOST_MOVES:,} moves, and may be endless"
            raise fault(self.game, "moves", words, position)
        return moves

    def expand(self, position: Any) -> list[Hashable]:
        """The positions from which play goes on."""
        if self.ending(position):
            return []
        if not (moves := self.moves(position)):
            self.dead_end(position)
        boxes = [self.box_of(self.after(position, move), "after", position) for move in moves]
        self.count(position, len(set(boxes)))
        fatal = (self.ask("peril", position, move) for move in moves)
        return [box for box, dies in zip(boxes, fatal, strict=True) if not dies]

    def after(self, position: Any, move: Any) -> Any:
        return self.ask("after", position, move)

    def dead_end(self, position: Any) -> None:
        if not self.is_puzzle:  # There it only ends an attempt.
            raise self.no_ending(position)

    def no_ending(self, position: Any) -> Exception:
        words = (
            "there is no move, yet ending() returns None. At a dead end, return an ending such as "
            'Ending(Outcome.LOSS, "left no move")'
        )
        return fault(self.game, "ending", words, position)

    def count(self, position: Any, kinds: int) -> None:
        """Both seats together. `unfold` holds each to the limits exactly."""
        seats = self.ask("seats", position, then=Seat)
        weight = 2 if self.is_puzzle or seats is Seat.BOTH else 1
        self.boxes, self.kinds = self.boxes + weight, self.kinds + weight * kinds
        for count, most, what in (
            (self.boxes, MOST_BOXES, "boxes"),
            (self.kinds, MOST_KINDS, "kinds of counter"),
        ):
            if count > 2 * most:
                words = f"the game passes the limit of {most:,} {what}. {_ENDLESS}"
                raise fault(self.game, "after", words, position)
        if len(self.ask("text", position, then=str)) > LONGEST_TEXT:
            words = f"the text passes the limit of {LONGEST_TEXT:,} characters. {_ENDLESS}"
            raise fault(self.game, "after", words, position)

    def refuse_repeats(self) -> None:
        try:
            TopologicalSorter(self.onward).prepare()
        except CycleError as error:
            circle = error.args[1][::-1]
            path = " → ".join(map(shown, circle[:8])) + " → …" * (len(circle) > 8)
            words = (
                f"play can come round again ({path}). A game for two must never repeat a "
                "position; a Puzzle may"
            )
            raise fault(self.game, "after", words, circle[0]) from None


class _RulesAndWords(_Rules):
    def __init__(self, game: AnyGame) -> None:
        super().__init__(game)
        self.met: set[Hashable] = set()

    def check(self) -> None:
        game = self.game
        for name in ("id", "label", "title", "pitch", "aim", "instructions", "usage", "step"):
            if not isinstance(value := getattr(game, name), str):
                raise fault(game, name, f"{name} must be text, not {shown(value)}")
        if not isinstance(game.colours, dict) or not set(game.colours.values()) <= set(COLOURS):
            words = f"colours must be a dict, from parts of the picture to {listed(COLOURS, 'or')}"
            raise fault(game, "colours", words)
        super().check()
        # Only now: the usual `parse` would follow an endless game for a long way.
        with patience(10 * RULE_SECONDS):
            self.read_back()

    def box_of(self, reached: Any, rule: str, position: Any) -> Hashable:
        box = super().box_of(reached, rule, position)
        for each in {reached, box} - self.met:
            self.met.add(each)
            for words in ("text", "caption", "likeness"):
                self.words(words, each)
            for pictures in ("picture", "box_picture"):
                if not _is_picture(picture := self.ask(pictures, each, then=_some)):
                    wanted = "Return lines of text, with no tabs or control codes"
                    raise self.wrong(pictures, each, picture, wanted)
        return box

    def words(self, rule: str, position: Any, *move: Any) -> None:
        if not (isinstance(text := self.ask(rule, position, *move), str) and text.isprintable()):
            raise self.wrong(rule, position, text, "Return one line of text")

    def moves(self, position: Any) -> list[Any]:
        moves = super().moves(position)
        if any(move is None for move in moves):
            words = 'a move is None, which means resigning. Give it a name, such as "pass"'
            raise fault(self.game, "moves", words, position)
        if (again := super().moves(position)) != moves:
            raise self.wrong("moves", position, again, _SAME_EVERY_TIME)
        return moves

    def after(self, position: Any, move: Any) -> Any:
        reached = super().after(position, move)
        self.box_of(reached, "after", position)
        if (again := super().after(position, move)) != reached:
            raise self.wrong("after", position, again, _SAME_EVERY_TIME)
        for rule in ("describe", "describe_counter", "counter_name", "doing"):
            self.words(rule, position, move)
        return reached

    def dead_end(self, position: Any) -> None:
        raise self.no_ending(position)

    def read_back(self) -> None:
        """Saved games are written as text."""
        for position in self.met:
            text = self.game.text(position)
            if (found := self.ask("parse", text)) != position:
                words = f"the text {shown(text)} reads back as {shown(found)}. Each needs its own"
                raise fault(self.game, "text", words, position)


_ENDLESS = "Its positions may be endless"
_SAME_EVERY_TIME = "Asked before, it gave another answer. A rule must use no chance and no memory"


def _some(answer: Any) -> Any:
    """Enough of a list or a generator to tell whether it is too long."""
    is_several = isinstance(answer, Iterable) and not isinstance(answer, str)
    return list(islice(answer, MOST_MOVES + 1)) if is_several else answer


def _is_picture(picture: object) -> bool:
    lines = picture.splitlines() if isinstance(picture, str) else picture
    return isinstance(lines, list) and all(
        isinstance(line, str) and line.isprintable() for line in lines
    )
