"""An attempt: one game, puzzle or word in a player's hands, with all that it takes to go on.

Every mode has its kind. Positions are written as text, as in an exported machine.
"""

import secrets
from datetime import date
from typing import Annotated, ClassVar

from msgspec import Meta, Struct, field

Count = Annotated[int, Meta(ge=0)]


class Attempt(Struct, kw_only=True, tag_field="mode"):
    IS_SCORED: ClassVar[bool] = True
    """Whether attempts of this kind go into the record, so that help matters."""
    HAS_SEQUEL: ClassVar[bool] = False
    """Whether there is still something to continue with, once one is over."""

    subject: str = ""
    """Which of its kind it is. A new attempt with the same subject takes this one's place."""
    game: str
    title: str
    """What Home offers to continue."""
    aided: bool = False
    scored: bool = False
    over: bool = False
    id: str = field(default_factory=lambda: secrets.token_hex(8))
    """Goes with its result, so that it can be scored only once, even from two windows."""
    played_at: float = 0

    @property
    def is_begun(self) -> bool:
        """Whether the player has made a move of their own."""
        raise NotImplementedError

    @property
    def is_waiting(self) -> bool:
        return self.is_begun and not self.over


class BoardAttempt(Attempt, kw_only=True):
    she_opens: bool = False
    moves: list[str] = []
    """The position after each move, of both sides."""

    @property
    def is_begun(self) -> bool:
        return len(self.moves) > self.she_opens


class MachineAttempt(BoardAttempt, kw_only=True, tag="machine"):
    """A game against a saved Angela, or a puzzle beside one."""

    HAS_SEQUEL = True

    machine: str
    """The name of her file, without its suffix."""
    games: Count
    """The games that she had played when this one began."""
    abandoned: Count = 0
    """The games that were given up just before this one. With `games`, it settles her dice."""
    seat_was_chosen: bool = False
    in_class: bool = False


class TeachHerAttempt(BoardAttempt, kw_only=True, tag="teach her"):
    """Game after game against an Angela who is made for the purpose, and learns from each."""

    seed: int
    games: list[list[str]] = []
    """The moves of each game that is finished."""

    @property
    def is_begun(self) -> bool:
        return bool(self.games) or super().is_begun


class FindTheWinAttempt(BoardAttempt, kw_only=True, tag="find the win"):
    HAS_SEQUEL = True

    level: Count
    sized_game: str
    """The ID of the game in which this level is set, which may be larger or smaller than `game`."""
    start: str


class PracticeAttempt(BoardAttempt, kw_only=True, tag="practice"):
    IS_SCORED = False

    start: str
    from_move: Count


class ChapterSoFar(Struct):
    """A chapter that has been begun. It is told again from these, to the very same place."""

    seed: int
    answers: list[int] = []


class StoryAttempt(Attempt, kw_only=True, tag="story"):
    """The player's way through the story. It is `over` once it is finished or set aside."""

    IS_SCORED = False

    chapter: Annotated[int, Meta(ge=1, le=10)] = 1
    """The one that was last opened, or that follows the last to be finished or skipped."""
    begun: dict[int, ChapterSoFar] = {}
    finished: set[int] = set()
    figures: dict[str, int] = {}
    """The player's own results, for the ending."""

    @property
    def is_begun(self) -> bool:
        return bool(self.finished) or any(each.answers for each in self.begun.values())


class WordAttempt(Attempt, kw_only=True, tag="word"):
    HAS_SEQUEL = True

    word: str
    origin: str = ""
    """Where the word came from, in a few words."""
    on_ladder: bool = False
    day: date | None = None
    """The date, if this is the word of the day."""
    is_late: bool = False
    """Whether it was begun after that date."""
    flips: list[int] = []
    """The player's own line. It is `over` once this solves the word."""
    other_line: list[int] | None = None
    """A line that is being tried or watched instead, from the first flip on."""
    made: Count = 0
    """How far along the line on show the word is."""
    scored_flips: list[int] = []

    @property
    def is_begun(self) -> bool:
        return bool(self.flips)


AnyAttempt = (
    MachineAttempt
    | TeachHerAttempt
    | FindTheWinAttempt
    | PracticeAttempt
    | StoryAttempt
    | WordAttempt
)
