"""Answers for the screen: from the table at once, or from the search when it has them."""

from collections.abc import Callable, Hashable
from concurrent.futures import Future
from contextlib import suppress
from threading import Event
from typing import Any, TypeVar

from angela_tui.controllers.backwords.tables import LENGTH, TableLoader
from solvers.backwords import AllSolutions, Guide, Ranks, Solution, UnfinishedError
from solvers.threads import in_background

Answer = TypeVar("Answer")

TIME_LIMIT = 10.0
_REMEMBERED = 2000


class Hints:
    """Each question returns None until its answer is ready, so ask again after `poll`."""

    def __init__(self, tables: TableLoader) -> None:
        self._tables = tables
        self._answers: dict[Hashable, Any] = {}
        self._job: tuple[Hashable, Future[Any], Event] | None = None
        self._had_table = tables.table is not None
        self.stopped = False
        """After a cancel, nothing new is started until this is cleared."""

    @property
    def searching(self) -> bool:
        return self._job is not None

    def solution(self, ranks: Ranks) -> Solution | None:
        return self._ask(Guide.solve, ranks)

    def after_each_flip(self, ranks: Ranks) -> dict[int, Solution] | None:
        return self._ask(Guide.after_each_flip, ranks)

    def all_solutions(self, ranks: Ranks) -> AllSolutions | None:
        return self._ask(_count_solutions, ranks)

    def poll(self) -> bool:
        """True if there is something new to show."""
        if not self._had_table and self._tables.table:
            self._had_table = True
            return True
        if not (self._job and self._job[1].done()):
            return False
        (question, job, _), self._job = self._job, None
        with suppress(UnfinishedError):
            self._answers[question] = job.result()
        return True

    def cancel(self) -> None:
        """The search stops, and answers with the best that it has found."""
        self.stopped = True
        if self._job:
            self._job[2].set()

    def move_on(self) -> None:
        """The search under way is for a word that no longer matters."""
        self.cancel()
        self._job, self.stopped = None, False

    def _ask(self, method: Callable[[Guide, Ranks], Answer], ranks: Ranks) -> Answer | None:
        question = (method, ranks)
        if question not in self._answers:
            if len(self._answers) > _REMEMBERED:
                self._answers.clear()
            if len(ranks) <= LENGTH:
                if table := self._tables.table:
                    self._answers[question] = method(Guide(table), ranks)
            elif not (self._job or self.stopped):
                guide = Guide(None, TIME_LIMIT, cancel := Event())
                self._job = (question, in_background(lambda: method(guide, ranks)), cancel)
        return self._answers.get(question)


def _count_solutions(guide: Guide, ranks: Ranks) -> AllSolutions:
    return guide.all_solutions(ranks, limit=1)
