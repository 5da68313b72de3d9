"""What a solved word adds to the record, and the word of the day's result as it is shared."""

from collections.abc import Sequence
from datetime import date, timedelta
from typing import NamedTuple

from msgspec import structs

from angela_tui.console.today import today
from angela_tui.controllers.backwords.columns import word_kind
from angela_tui.controllers.backwords.review import FlipReview
from angela_tui.controllers.backwords.round import Round
from angela_tui.controllers.backwords.tables import LENGTH
from angela_tui.storage.scorebook import DAILY_WORD, HARD_WORD, WORD, Result, Scorebook
from solvers.backwords import Word, gaps
from solvers.backwords.words import has_repeats
from solvers.english import counted
from solvers.games import Outcome

MOST_SPARES = 4
"""No word of nine letters needs more, and the eight that need so many are a collection."""
_SQUARES = str.maketrans("+x", "■□")


def results_of(played: Round, par: int, reviews: Sequence[FlipReview]) -> list[Result]:
    """Score a solve as a word of its length, and as the day's or one of the eight if it is."""
    attempt, ranks, flips = played.attempt, played.start.ranks, len(played.own_line)
    outcome, kind = (
        Outcome.WIN if flips <= par else Outcome.DRAW,
        word_kind(len(ranks), has_repeats(ranks)),
    )
    results = [word := Result(WORD, *kind, outcome, count=flips, par=par)]
    if kind == word_kind(LENGTH) and par - len(gaps(ranks)) == MOST_SPARES:
        letters = str(Word.from_ranks(ranks))
        results.append(structs.replace(word, contest=HARD_WORD, game=letters, title=letters))
    if day := attempt.day:
        marks = "".join("x" if each.wasted else "+" for each in reviews)
        # A word that was begun on its day may be finished after midnight.
        is_late = attempt.is_late or today() > day + timedelta(days=1)
        daily = structs.replace(word, contest=DAILY_WORD, game=DAILY_WORD, title=str(day))
        results.append(structs.replace(daily, marks=marks, is_late=is_late))
    return results


def hard_words_beaten(scorebook: Scorebook) -> set[str]:
    """Return those of the eight that have been solved at par, with no help."""
    return {
        word
        for (contest, word), scores in scorebook.all_scores().items()
        if contest == HARD_WORD and scores.only(aided=False).ending_in(Outcome.WIN)
    }


def results_by_day(scorebook: Scorebook) -> dict[date, Result]:
    results = scorebook.scores(DAILY_WORD, DAILY_WORD).results
    return {date.fromisoformat(each.title): each for each in results}


class DayCard(NamedTuple):
    """A day's result, and the days in a row as they stand now and at best."""

    result: Result
    streak: int
    best_streak: int

    @classmethod
    def of(cls, day: date, scorebook: Scorebook) -> "DayCard | None":
        result = results_by_day(scorebook).get(day)
        streaks = scorebook.scores(DAILY_WORD, DAILY_WORD).days_in_a_row(today())
        return cls(result, *streaks) if result else None

    @property
    def squares(self) -> str:
        """A full square for each flip on a shortest way, and an empty one for any other."""
        return self.result.marks.translate(_SQUARES)

    @property
    def notes(self) -> list[str]:
        wanted = {"with help": self.result.aided, "played late": self.result.is_late}
        return [note for note, is_true in wanted.items() if is_true]

    def line_to_share(self) -> str:
        """Write it in one line, which gives away no letter and no flip."""
        result = self.result
        score = ", ".join([counted(result.count, "flip"), f"par {result.par}", *self.notes])
        is_news = self.streak > 1 and result.title == str(today())
        streak = f" ({self.streak} days in a row)" if is_news else ""
        return f"Backwords {result.title}: {score} {self.squares}".rstrip() + streak
