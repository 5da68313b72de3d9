"""The words that a player has put aside: one to go on with, or one whose answer they have seen."""

import time

from angela_tui.controllers.backwords.round import Round
from angela_tui.storage.attempt import WordAttempt
from angela_tui.storage.attempts import Attempts

REMEMBERED_SECONDS = 24 * 60 * 60
"""For so long after a word was solved or helped with, choosing it again counts as help."""


class WordShelf:
    def __init__(self, attempts: Attempts) -> None:
        self._attempts = attempts

    def last(self) -> Round | None:
        return next(filter(None, map(Round.resumed, self._newest_first())), None)

    def left_for_the_daily(self) -> Round | None:
        """Return the last word that is not a day's, if it is unfinished."""
        last = next((each for each in self._newest_first() if not each.day), None)
        return Round.resumed(last) if last and last.is_waiting else None

    def as_left(self, played: Round) -> Round:
        """Return the round in which this word was left, or else the new one."""
        stored = self._attempts.find(WordAttempt, played.attempt.subject)
        is_wanted = stored is not None and (stored.day is not None or not stored.over)
        return (Round.resumed(stored) if stored and is_wanted else None) or played

    def is_spoiled(self, played: Round) -> bool:
        """Say whether another round has lately shown how to solve this word, in any letters."""
        telling = (
            Round.resumed(each)
            for each in self._newest_first()
            if each.id != played.attempt.id and (each.aided or each.over) and _is_recent(each)
        )
        return any(other and other.start.ranks == played.start.ranks for other in telling)

    def tidy(self) -> None:
        """Forget the words that were never begun, and those that were solved long ago."""

        def is_spent(attempt: WordAttempt) -> bool:
            return not _is_recent(attempt) if attempt.over else not (attempt.flips or attempt.aided)

        ordinary = (each for each in self._newest_first() if not each.day)
        self._attempts.forget(*filter(is_spent, ordinary))

    def _newest_first(self) -> list[WordAttempt]:
        return self._attempts.newest_first(WordAttempt)


def _is_recent(attempt: WordAttempt) -> bool:
    return time.time() - attempt.played_at < REMEMBERED_SECONDS
