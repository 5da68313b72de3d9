"""Solutions for the screen: at once from the table, or later from a background search."""

from collections.abc import Callable, Hashable
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import replace
from threading import Event
from typing import Any, NamedTuple, TypeVar

from angela_tui.controllers.backwords.tables import LENGTH, TableLoader
from solvers.backwords import AllSolutions, Guide, Ranks, Solution, Table, UnfinishedError
from solvers.backwords.words import has_repeats
from solvers.threads import in_background

Answer = TypeVar("Answer")

TIME_LIMIT, _BRIEF_LIMIT = 10.0, 0.25
_LONGEST_COMPARED = 14
_REMEMBERED = 2000


Watch = Callable[[Future[Any]], object]
"""A callback that is given each job that an answer waits for, perhaps more than once."""


class _Search(NamedTuple):
    question: Hashable
    job: Future[Any]
    cancel: Event


class Hints:
    """Answers about words. Each is None until it is ready, so ask again when a job is done."""

    def __init__(self, tables: TableLoader, watch: Watch) -> None:
        self._tables, self._watch = tables, watch
        self._answers: dict[Hashable, Any] = {}
        self._search: _Search | None = None
        self.stopped = False
        """After a cancel, nothing new is started until this is cleared."""

    def another(self) -> "Hints":
        """Make another source of answers, with a search of its own."""
        return Hints(self._tables, self._watch)

    @staticmethod
    def is_in_table(ranks: Ranks) -> bool:
        return len(ranks) <= LENGTH and not has_repeats(ranks)

    @property
    def searching(self) -> bool:
        self._collect()
        return self._search is not None

    def table_of(self, length: int) -> Table | None:
        if (job := self._tables.job(length)).done():
            return job.result()
        self._watch(job)
        return None

    def solution(self, ranks: Ranks) -> Solution | None:
        return self._ask(Guide.solve, ranks)

    def after_each_flip(self, ranks: Ranks) -> dict[int, Solution] | None:
        return self._ask(Guide.after_each_flip, ranks)

    def to_compare(self, ranks: Ranks) -> dict[int, Solution] | None:
        """Answer for each flip, to give a hint its reason, unless that would keep it waiting."""
        return self.after_each_flip(ranks) if len(ranks) <= _LONGEST_COMPARED else {}

    def after_each_flip_so_far(self, ranks: Ranks) -> dict[int, Solution] | None:
        """Answer from a brief search, and if that leaves a doubt, again when a full one ends."""
        brief = self._ask(_after_each_flip_briefly, ranks)
        if brief is None or all(then.optimal for then in brief.values()):
            return brief
        return self.after_each_flip(ranks) or brief

    def all_solutions(self, ranks: Ranks) -> AllSolutions | None:
        return self._ask(_count_solutions, ranks)

    def cancel(self) -> None:
        """Stop the search, which then answers with the best that it has found."""
        self.stopped = True
        if self._search:
            self._search.cancel.set()

    def move_on(self) -> None:
        """Drop the search under way, because its word no longer matters."""
        self.cancel()
        self._search, self.stopped = None, False

    def _collect(self) -> None:
        """Keep the search's answer, if it has finished."""
        if self._search and self._search.job.done():
            search, self._search = self._search, None
            with suppress(UnfinishedError):
                self._answers[search.question] = search.job.result()

    def _ask(self, method: Callable[[Guide, Ranks], Answer], ranks: Ranks) -> Answer | None:
        """Return an answer that is known or in the table, or else start a search if none is on."""
        self._collect()
        question = (method, ranks)
        if question not in self._answers:
            if len(self._answers) > _REMEMBERED:
                self._answers.clear()
            if self.is_in_table(ranks):
                if table := self.table_of(LENGTH):
                    self._answers[question] = method(Guide(table), ranks)
            elif not (self._search or self.stopped):
                guide = Guide(None, TIME_LIMIT, cancel := Event())
                job = in_background(lambda: method(guide, ranks))
                self._search = _Search(question, job, cancel)
                self._watch(job)
        return self._answers.get(question)


def _after_each_flip_briefly(guide: Guide, ranks: Ranks) -> dict[int, Solution]:
    return replace(guide, time_limit=_BRIEF_LIMIT).after_each_flip(ranks)


def _count_solutions(guide: Guide, ranks: Ranks) -> AllSolutions:
    return guide.all_solutions(ranks, limit=1)
