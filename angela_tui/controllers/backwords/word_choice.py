"""What kind of word to deal next."""

from dataclasses import dataclass
from datetime import date

from angela_tui.console.today import today
from angela_tui.controllers.backwords.round import Round
from angela_tui.controllers.backwords.tables import LENGTH, TableLoader
from solvers.backwords import Word, random_word, word_at_distance
from solvers.backwords.words import word_of_day
from solvers.english import counted

KINDS = ("random", "distance", "hardest", "ladder")
FIRST_RUNG = 3  # The length of the first word on the ladder.


@dataclass(frozen=True)
class WordChoice:
    kind: str = "random"
    length: int = LENGTH
    distance: int = 5

    def deal(self, tables: TableLoader, seed: int) -> Round:
        """Start a round with such a word. It may wait for a table, so call it in the background."""
        if self.kind in ("random", "ladder"):
            return self.shuffled(seed)
        table = tables.job(self.length).result()
        distance = len(table.counts) - 1 if self.kind == "hardest" else self.distance
        word = Word.from_ranks(word_at_distance(table, distance, seed))
        among = f"one of the {table.counts[distance]:,} that take {counted(distance, 'flip')}"
        return Round(word, among)

    def shuffled(self, seed: int) -> Round:
        """Start a round with a random word, which needs no table."""
        return Round(random_word(self.length, seed), on_ladder=self.kind == "ladder")


def word_of_the_day(day: date) -> Round:
    """Start a round with a date's word. One that is yet to come counts only as a word."""
    if day > today():
        return Round(word_of_day(day), f"the word of {day}, early")
    played = Round(word_of_day(day), f"the word of {day}", day=day)
    played.attempt.is_late = day < today()
    return played
