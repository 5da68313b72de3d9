"""A round of Backwords: one word, and the flips made on it, which its attempt keeps."""

from datetime import date
from itertools import accumulate

from angela_tui.storage.attempt import WordAttempt
from solvers.backwords import Word, parse_word
from solvers.games.backwords import LONGEST_ON_SCREEN, Backwords


class Round:
    def __init__(
        self, start: Word, origin: str = "", on_ladder: bool = False, day: date | None = None
    ) -> None:
        self.start, self.words = start, [start]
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
            words = list(accumulate(attempt.flips, Word.flipped, initial=played.start))
        except ValueError:
            return None
        played.attempt, played.words = attempt, words[: attempt.made + 1]
        return played

    @property
    def word(self) -> Word:
        return self.words[-1]

    @property
    def made(self) -> int:
        return len(self.words) - 1

    @property
    def flips(self) -> list[int]:
        """Those that have been made, and then any that have been undone."""
        return self.attempt.flips

    @property
    def is_repeat(self) -> bool:
        """Whether it has been scored already, on other flips than these."""
        return self.attempt.scored and self.flips[: self.made] != self.attempt.scored_flips

    def flip(self, size: int, watched: bool = False) -> None:
        """Make a flip: the player's own, unless it is `watched` being played for them."""
        word = self.word.flipped(size)
        self.flips[self.made :] = [size]
        self._go_to([*self.words, word], watched)

    def undo(self) -> None:
        self._go_to(self.words[:-1])

    def redo(self) -> None:
        self._go_to([*self.words, self.word.flipped(self.flips[self.made])])

    def _go_to(self, words: list[Word], watched: bool = False) -> None:
        self.words, attempt = words, self.attempt
        attempt.made, attempt.watched, attempt.over = self.made, watched, self.word.solved
