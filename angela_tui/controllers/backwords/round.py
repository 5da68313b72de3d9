"""One word and the flips made on it. Undo is a list and a cursor."""

from dataclasses import dataclass, field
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

    def __post_init__(self) -> None:
        self.words = list(accumulate(self.flips[: self.made], Word.flipped, initial=self.start))

    @property
    def word(self) -> Word:
        return self.words[-1]

    def flip(self, size: int) -> None:
        self.words.append(self.word.flipped(size))
        self.flips[self.made :] = [size]
        self.made += 1

    def undo(self) -> int:
        """Returns the flip that was taken back, as `redo` returns the one made again."""
        self.words.pop()
        self.made -= 1
        return self.flips[self.made]

    def redo(self) -> int:
        size = self.flips[self.made]
        self.words.append(self.word.flipped(size))
        self.made += 1
        return size

    def stored(self) -> list[object]:
        return [str(self.start), self.origin, self.flips, self.made, self.watched]

    @classmethod
    def restored(cls, stored: list[Any]) -> "Round | None":
        try:
            word, origin, flips, made, watched = stored
            start = parse_word(word, LONGEST_ON_SCREEN)
            cls(start, "", flips, len(flips))  # Every flip must be possible, undone or not.
            return cls(start, str(origin), flips, range(len(flips) + 1)[made], bool(watched))
        except (ValueError, TypeError, IndexError):
            return None
