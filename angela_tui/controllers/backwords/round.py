"""A round of Backwords: one word, the player's own line of flips, and any other that is tried.

The word on show is some way along one of the two lines. The attempt keeps all of it.
"""

from collections.abc import Sequence
from datetime import date
from itertools import accumulate

from angela_tui.storage.attempt import WordAttempt
from solvers.backwords import Word, parse_word
from solvers.games.backwords import LONGEST_ON_SCREEN, Backwords


class Round:
    def __init__(
        self, start: Word, origin: str = "", on_ladder: bool = False, day: date | None = None
    ) -> None:
        self.start = self.word = start
        self.attempt = WordAttempt(
            subject=str(day or start),
            game=Backwords.name,
            title="the word of the day" if day else Backwords.label,
            word=str(start),
            origin=origin,
            on_ladder=on_ladder,
            day=day,
        )
        if day:  # A day has one attempt, however many windows begin it.
            self.attempt.id = str(day)

    @classmethod
    def resumed(cls, attempt: WordAttempt) -> "Round | None":
        """Take up a stored attempt, or return None if its word or a flip is impossible."""
        try:
            played = cls(parse_word(attempt.word, LONGEST_ON_SCREEN))
            played.attempt = attempt
            played.words_along(played.own_line)
            played.go_to(attempt.made)
        except ValueError:
            return None
        return played

    @property
    def own_line(self) -> list[int]:
        return self.attempt.flips

    @property
    def line(self) -> list[int]:
        """The line that is on show."""
        other = self.attempt.other_line
        return self.own_line if other is None else other

    @property
    def made(self) -> int:
        return self.attempt.made

    @property
    def is_on_own_line(self) -> bool:
        return self.attempt.other_line is None

    @property
    def is_away(self) -> bool:
        """Whether the word on show is any other than the one at the end of the player's line."""
        return not self.is_on_own_line or self.made < len(self.own_line)

    @property
    def is_repeat(self) -> bool:
        """Whether it has been scored already on other flips, as in another window."""
        return self.attempt.scored and self.own_line != self.attempt.scored_flips

    @property
    def can_undo(self) -> bool:
        """Whether there is a flip to take back. A line that solved the word is kept whole."""
        return self.made > 0 and not (self.attempt.over and self.is_on_own_line)

    def words_along(self, line: Sequence[int]) -> list[Word]:
        return list(accumulate(line, Word.flipped, initial=self.start))

    def flip(self, size: int, watched: bool = False) -> None:
        """Make a flip: the player's, unless it is `watched` being played for them.

        One of the player's that goes on from their line is added to it. Any other begins another
        line, which becomes their own if they solve the word by it first.
        """
        attempt, own = self.attempt, self.own_line
        is_solved, line = self.word.flipped(size).solved, [*self.line[: self.made], size]
        if not (watched or attempt.over) and (is_solved or line[: len(own)] == own):
            attempt.flips, attempt.over = line, is_solved
        self._show(line)

    def undo(self) -> None:
        """Take back the flip that made this word, and all after it."""
        line = self.line[: self.made - 1]
        if self.is_on_own_line:
            self.attempt.flips = line
        self._show(line)

    def go_to(self, made: int) -> None:
        """Show the word after so many flips of this line."""
        self.attempt.made = min(max(made, 0), len(self.line))
        self.word = self.words_along(self.line)[self.made]

    def go_to_own(self, made: int | None = None) -> None:
        """Leave any other line, for a place on the player's own. That is its end, unless given."""
        self._show(self.own_line[:made])

    def _show(self, line: list[int]) -> None:
        self.attempt.other_line = None if line == self.own_line[: len(line)] else line
        self.go_to(len(line))
