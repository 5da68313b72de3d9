"""The columns of the statistics table: how many words each method solves in so many flips."""

from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import cache, partial
from typing import Any, NamedTuple

from angela_tui.controllers.backwords.tables import LENGTH, TableLoader
from angela_tui.storage.scorebook import WORD, Scorebook
from solvers.backwords import gap_counts, simple_counts
from solvers.english import counted
from solvers.threads import in_background

ROWS = len(simple_counts(LENGTH))
_gap_counts_job = cache(lambda: in_background(partial(gap_counts, LENGTH)))


class Column(NamedTuple):
    name: str
    ink: str
    counts: Sequence[int]
    """How many words take 0, 1, 2, ... flips. Empty until it has been worked out."""


def word_kind(length: int, has_repeats: bool = False) -> tuple[str, str]:
    """Return the scorebook's name for such words, which sorts by length, and their title."""
    name, title = f"{length:02}", counted(length, "letter")
    return (f"{name}r", f"{title}, some repeated") if has_repeats else (name, title)


def columns(tables: TableLoader, result: Callable[[Future[Any]], Any]) -> list[Column]:
    """List the three methods' columns. `result` gives a job's result, or None until it is done."""
    table = result(tables.job())
    return [
        Column("optimal", "good", table.counts if table else ()),
        Column("simple", "accent", simple_counts(LENGTH)),
        Column("gaps", "hue4", result(_gap_counts_job()) or ()),
    ]


def own_column(scorebook: Scorebook) -> Column:
    """Count the nine-letter words that the player has solved unaided, by their flips."""
    results = scorebook.scores(WORD, word_kind(LENGTH)[0]).only(aided=False).results
    flips = Counter(result.count for result in results)
    return Column("yours", "you", [flips[count] for count in range(max(flips, default=-1) + 1)])
