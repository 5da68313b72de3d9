"""The classes that every game starts from. Rules are pure: they keep no state."""

import re
from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Mapping, Sequence
from enum import IntEnum, IntFlag
from functools import cached_property
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar

from solvers.english import capitalised, squeezed
from solvers.errors import InputError, quoted
from solvers.games.positions import by_text, written
from solvers.options import Options

Position = TypeVar("Position", bound=Hashable)
Move = TypeVar("Move", bound=Hashable)

COLOURS = "red yellow blue green purple teal orange pink brown grey".split()


class Outcome(IntEnum):
    LOSS = -1
    DRAW = 0
    WIN = 1


class Seat(IntFlag):
    """Which player she is: the one who moves first, the one who moves second, or both."""

    NOBODY = 0
    FIRST = 1
    SECOND = 2
    BOTH = 3

    def __str__(self) -> str:
        return str(self.name).lower()

    @classmethod
    def named(cls, name: str) -> "Seat":
        if name not in ("first", "second", "both"):
            raise InputError(f"There is no seat {quoted(name)}. Choose first, second or both.")
        return cls[name.upper()]

    @property
    def other(self) -> "Seat":
        return self ^ Seat.BOTH


class Ending(NamedTuple):
    """How a game ended."""

    outcome: Outcome
    """For the side whose turn it would be. In a puzzle, the goal is a win."""
    reason: str
    """What the last mover did ("took the last match"). In a puzzle, what happened."""


class Preset(NamedTuple):
    """A game ID with a name, for the set-up's list."""

    name: str
    game: str
    seat: Seat | None = None
    rule: str = "discard"


class Dial(NamedTuple):
    """An option that the set-up lets the player step through instead of typing."""

    key: str
    parts: Sequence[Sequence[object]]
    """The values that each part may take. Most options have one part, but 3x4 has two."""
    separator: str = ","


class Game(ABC, Generic[Position, Move]):
    """A game of turns for two, with nothing hidden, in which no position can come twice.

    It needs a `name`, a `start`, and `moves`, `after` and `ending`. All else has a default.
    """

    name: ClassVar[str]
    label: ClassVar[str]
    pitch: ClassVar[str] = ""
    """A short sentence to tempt a player."""
    defaults: ClassVar[Mapping[str, str]] = {}
    usage: ClassVar[str] = ""
    """The options and their limits, in a line."""
    presets: ClassVar[tuple[Preset, ...]]
    dials: ClassVar[tuple[Dial, ...]] = ()
    in_title: ClassVar[tuple[str, ...]] = ()
    """The options that its title shows."""
    step: ClassVar[str] = "move"
    """What a move is called."""
    reward_stock: ClassVar[tuple[int, ...]] = (4,)
    """Counters a move under the reward rule, on her first, second and later turns."""

    start: Position
    id: str = ""
    title: str = ""
    aim: str = "a game for two"
    """The rule that matters most, in a few words."""
    instructions: str = "Take turns to choose a move."
    colours: Mapping[str, str] = {}
    """For parts of its pictures, each one of `COLOURS`. The longest part that fits is used."""

    def __init_subclass__(cls, **options: Any) -> None:
        """Derive a default label, title, ID and preset from the name. A variant gets its own."""
        super().__init_subclass__(**options)
        if isinstance(name := vars(cls).get("name"), str):
            is_variant = hasattr(super(cls, cls), "name")

            def default(key: str, value: object) -> None:
                if key not in vars(cls) and (is_variant or not getattr(cls, key, None)):
                    setattr(cls, key, value)

            default("label", capitalised(re.sub("[-_]", " ", name)))
            default("title", cls.label)
            default("id", name)
            default("presets", (Preset(cls.label, name),))

    @property
    def full_title(self) -> str:
        """The title, followed by any unusual options that it leaves out."""
        options = dict(pair.partition("=")[::2] for pair in self.id.split(":")[1:])
        unusual = (
            f"{key} {value}"
            for key, value in options.items()
            if value != self.defaults.get(key, value) and key not in self.in_title
        )
        return ", ".join((self.title, *unusual))

    @classmethod
    def from_options(cls, options: Options, seed: int) -> Self:
        """Make the game that an ID means. The seed settles whatever the options leave to chance."""
        return cls()

    @abstractmethod
    def moves(self, position: Position) -> Iterable[Move]:
        """Return every move that the next player may make."""

    @abstractmethod
    def after(self, position: Position, move: Move) -> Position: ...

    @abstractmethod
    def ending(self, position: Position) -> Ending | None: ...

    def text(self, position: Position) -> str:
        """Write the position for files and commands. Each position needs its own text."""
        return written(position)

    def parse(self, text: str) -> Position:
        if text not in self._by_text:
            raise self._not_a_position(text)
        return self._by_text[text]

    @cached_property
    def _by_text(self) -> dict[str, Position]:
        return by_text(self)

    def describe(self, position: Position, move: Move) -> str:
        """Word the move as an order: "take 2 from A"."""
        reached = self.after(position, move)
        is_destination = isinstance(move, tuple) and move == reached
        return f"go to {self.caption(reached)}" if is_destination else written(move)

    def picture(self, position: Position) -> str | Iterable[str]:
        """Draw the board as lines of text. Blocks and lines are enlarged where there is room."""
        return ()

    def box_picture(self, position: Position) -> str | Iterable[str]:
        """Draw the position for its box, which may need a smaller picture than the board."""
        return self.picture(position)

    def describe_counter(self, position: Position, move: Move) -> str:
        """Word the move so that it holds for every position that shares the box."""
        return self.describe(position, move)

    def caption(self, position: Position) -> str:
        """Return what is written on the position's box."""
        text = self.text(position)
        is_numbers = re.fullmatch(r"\(?[0-9]+(, ?[0-9]+)+\)?", text)
        return " ".join(re.findall("[0-9]+", text)) if is_numbers else text

    def counter_name(self, position: Position, move: Move) -> str:
        """Name the move's counter, with no spaces. By default, name the position it leads to."""
        return squeezed(self.caption(self.canonical(self.after(position, move))))

    def canonical(self, position: Position) -> Position:
        """Return the one position that stands for all those that share its box."""
        return position

    def likeness(self, position: Position) -> str:
        """Say how the box's picture differs from the position, if it does: "mirrored"."""
        return ""

    def seats(self, position: Position) -> Seat:
        """Return the seats that need a box for this position."""
        return Seat.BOTH

    def peril(self, position: Position, move: Move) -> str:
        """Say why this move ends a puzzle in failure. Return "" if it is safe."""
        return ""

    def doing(self, position: Position, move: Move) -> str:
        """Word the move as the subject of a sentence: "taking 2 from A"."""
        return f"“{self.describe(position, move)}”"

    def clue(self, position: Position, move: Move) -> str:
        """Say where to look for this move, in a sentence that does not give it away."""
        return ""

    def reason(self, position: Position, move: Move) -> str:
        """Say why a best move is good, for either side: "it leaves two equal piles"."""
        return ""

    def _not_a_position(self, text: str) -> InputError:
        return InputError(
            f"{quoted(text)} is not a position of {self.title}. "
            f"They are written like {self.text(self.start)}."
        )


class Puzzle(Game[Position, Move]):
    """A game for one, in which positions can come again. Its goal is an ending that is a win."""

    aim = "a puzzle"
    instructions = "Find a way to the goal, one move at a time."

    def seats(self, position: Position) -> Seat:
        return Seat.FIRST


AnyGame = Game[Any, Any]


def lines_of(picture: str | Iterable[str]) -> list[str]:
    return picture.splitlines() if isinstance(picture, str) else list(picture)
