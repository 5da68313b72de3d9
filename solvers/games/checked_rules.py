"""Wraps someone's rules, and turns each wrong answer into a message about its line."""

from collections.abc import Callable, Hashable, Iterable
from itertools import islice
from typing import Any

from solvers.english import listed
from solvers.games.faults import FAULTS, NOWHERE, GameError, blame, fault, shown, what_happened
from solvers.games.rules import AnyGame, Ending, Outcome, Puzzle, Seat

MOST_MOVES = 10_000
LONGEST_TEXT = 1000
ENDLESS = "Its positions may be endless"

_SAME_EVERY_TIME = "Asked before, it gave another answer. A rule must use no chance and no memory"
_ENDING_REPEATS = 30  # There may be only one ending, so a tossed coin gets many tosses.


class CheckedRules:
    """Stands in for a game while it is walked, and checks every answer that its rules give.

    A game that the app can show is held to `strict` rules. A notebook's may have a dead end in a
    puzzle, or moves that cannot be compared.
    """

    def __init__(self, game: AnyGame, strict: bool) -> None:
        self.game, self._strict = game, strict
        self._boxes: dict[Hashable, Hashable] = {}
        if not hasattr(game, "start"):
            raise fault(game, "", "the game needs a first position, such as start = 21")
        self.start = self._position(game.start, "start", NOWHERE)
        if self.ending(self.start):
            raise fault(game, "start", "the game is over before it starts", self.start)

    def moves(self, position: Any) -> list[Any]:
        moves = self.ask("moves", position, then=bounded)
        if not isinstance(moves, list):
            raise self.wrong("moves", position, moves, "Return a list of moves")
        if len(moves) > MOST_MOVES:
            words = f"moves() goes past the limit of {MOST_MOVES:,} moves, and may be endless"
            raise fault(self.game, "moves", words, position)
        if not moves and (self._strict or not isinstance(self.game, Puzzle)):
            words = (
                "there is no move, yet ending() returns None. At a dead end, return an ending "
                'such as Ending(Outcome.LOSS, "left no move")'
            )
            raise fault(self.game, "ending", words, position)
        if self._strict:
            if any(move is None for move in moves):
                words = 'a move is None, which means resigning. Give it a name, such as "pass"'
                raise fault(self.game, "moves", words, position)
            self._ask_again(moves, "moves", position, then=bounded)
        return moves

    def after(self, position: Any, move: Any) -> Hashable:
        reached = self._position(self.ask("after", position, move), "after", position)
        self._ask_again(reached, "after", position, move)
        return reached

    def ending(self, position: Any) -> Ending | None:
        ending = self.ask("ending", position)
        outcomes = (Outcome.WIN, Outcome.LOSS) if isinstance(self.game, Puzzle) else tuple(Outcome)
        if ending and not (
            isinstance(ending, Ending)
            and ending.outcome in outcomes
            and isinstance(ending.reason, str)
        ):
            names = listed((f"Outcome.{outcome.name}" for outcome in outcomes), "or")
            wanted = f'Return None, or Ending(outcome, "the reason") with {names}'
            raise self.wrong("ending", position, ending, wanted)
        for _ in range(_ENDING_REPEATS if ending else 1):
            self._ask_again(ending, "ending", position)
        return ending or None

    def canonical(self, position: Any) -> Hashable:
        if position not in self._boxes:
            box = self._position(self.ask("canonical", position), "canonical", position)
            if box != position and (next_box := self.ask("canonical", box)) != box:
                wanted = (
                    f"That in turn gives {shown(next_box)}. Of the positions that share a box, "
                    "always return the same one, such as the smallest"
                )
                raise self.wrong("canonical", position, box, wanted)
            self._ask_again(box, "canonical", position)
            self.text(box)
            self._boxes[position] = box
        return self._boxes[position]

    def seats(self, position: Any) -> Seat:
        seats: Seat = self.ask("seats", position, then=Seat)
        self._ask_again(seats, "seats", position)
        return seats

    def peril(self, position: Any, move: Any) -> str:
        if not (peril := self.ask("peril", position, move)):
            self._ask_again(peril, "peril", position, move)
            return ""
        if not isinstance(self.game, Puzzle):
            wanted = "Only a Puzzle has fatal moves. In a game for two, lead to an ending instead"
            raise self.wrong("peril", position, peril, wanted)
        return self.words("peril", position, move) if self._strict else str(peril)

    def text(self, position: Any) -> str:
        text = (
            self.words("text", position) if self._strict else self.ask("text", position, then=str)
        )
        if len(text) > LONGEST_TEXT:
            words = f"the text passes the limit of {LONGEST_TEXT:,} characters. {ENDLESS}"
            raise fault(self.game, "after", words, position)
        return text

    def words(self, rule: str, position: Any, *move: Any) -> str:
        """Ask a rule that must answer with one line of text."""
        if not is_line(text := self.ask(rule, position, *move)):
            raise self.wrong(rule, position, text, "Return one line of text")
        return str(text)

    def ask(self, rule: str, *arguments: Any, then: Callable[[Any], Any] | None = None) -> Any:
        """Call a rule by its name, and pass its answer through `then`."""
        try:
            answer = getattr(self.game, rule)(*arguments)
            return then(answer) if then else answer
        except FAULTS as error:
            position = arguments[0]
            words = f"{rule}() {what_happened(error)}"
            raise blame(error, position) or fault(self.game, rule, words, position) from error

    def wrong(self, rule: str, position: Any, answer: object, wanted: str) -> GameError:
        """Make the error that says what a rule returned, and what was `wanted` instead."""
        return fault(self.game, rule, f"{rule}() returns {shown(answer)}. {wanted}", position)

    def _ask_again(
        self, answer: Any, rule: str, *arguments: Any, then: Callable[[Any], Any] | None = None
    ) -> None:
        """Check that a rule gives the same answer a second time."""
        if (again := self.ask(rule, *arguments, then=then)) != answer:
            raise self.wrong(rule, arguments[0], again, _SAME_EVERY_TIME)

    def _position(self, value: Any, rule: str, position: Any) -> Hashable:
        """Check that what a rule gave can serve as a position."""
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
        checked: Hashable = value
        return checked


def is_line(text: object) -> bool:
    return isinstance(text, str) and text.isprintable()


def bounded(answer: Any) -> Any:
    """Take enough of a list or a generator to tell whether it is too long."""
    is_several = isinstance(answer, Iterable) and not isinstance(answer, str)
    return list(islice(answer, MOST_MOVES + 1)) if is_several else answer
