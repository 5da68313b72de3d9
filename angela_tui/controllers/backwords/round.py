"""A round of Backwords: one word, the flips made on it, and how it is saved."""

from dataclasses import dataclass, field, fields
from itertools import accumulate
from typing import Any

from solvers.backwords import Word, parse_word
from solvers.games.backwords import LONGEST_ON_SCREEN


@dataclass
class Round:
    start: Word
    origin: str = ""
    """Where the word came from, with its seed if it has one."""
    flips: list[int] = field(default_factory=list)
    made: int = 0
    """Flips beyond this many have been undone."""
    watched: bool = False
    """Whether a solution was played for the player."""
    on_ladder: bool = False
    aided: bool = False
    """Whether the player has had a hint, or seen a solution."""
    scored: bool = False
    day: str = ""
    """The date, if this is the word of the day."""

    def __post_init__(self) -> None:
        self.words = list(accumulate(self.flips[: self.made], Word.flipped, initial=self.start))

    @property
    def word(self) -> Word:
        return self.words[-1]

    def flip(self, size: int) -> None:
        self.words.append(self.word.flipped(size))
        self.flips[self.made :] = [size]
        self.made += 1

    def undo(self) -> None:
        self.words.pop()
        self.made -= 1

    def redo(self) -> None:
        self.words.append(self.word.flipped(self.flips[self.made]))
        self.made += 1

    def stored(self) -> list[object]:
        return [str(self.start), *(getattr(self, each.name) for each in fields(self)[1:])]

    @classmethod
    def restored(cls, stored: list[Any]) -> "Round | None":
        """Rebuild a round from what `stored` gave, or return None if that is damaged."""
        try:
            if len(stored) == 5:  # Version 1.0 knew the ladder only by the word's origin.
                stored = [*stored, str(stored[1]).startswith("ladder")]
            word, origin, flips, made, watched, on_ladder, *more = stored
            start = parse_word(word, LONGEST_ON_SCREEN)
            cls(start, "", flips, len(flips))  # Every flip must be possible, undone or not.
            made = range(len(flips) + 1)[made]
            played = cls(start, str(origin), flips, made, bool(watched), bool(on_ladder))
            # Nor did it know of help, so a word that it saw solved is not scored now.
            aided, scored, day = more or (False, played.word.solved, "")
            played.aided, played.scored, played.day = bool(aided), bool(scored), str(day)
        except (ValueError, TypeError, IndexError):
            return None
        return played
