"""The article's table, with a column for the gap method and one for the player."""

from collections import Counter
from collections.abc import Sequence
from concurrent.futures import Future
from functools import cache, partial
from typing import Any, NamedTuple

from angela_tui.controllers.backwords.tables import LENGTH, TableLoader
from angela_tui.storage.scorebook import WORD, Scorebook
from solvers.backwords import gap_counts, simple_counts
from solvers.english import counted
from solvers.threads import in_background

ROWS = len(simple_counts(LENGTH))
_by_gaps = cache(lambda: in_background(partial(gap_counts, LENGTH)))


class Column(NamedTuple):
    name: str
    ink: str
    counts: Sequence[int]
    """Empty until it has been worked out."""


def word_kind(length: int, has_repeats: bool = False) -> tuple[str, str]:
    """The name under which the scorebook keeps such words, which sorts by length, and its title."""
    title = counted(length, "letter") + ", some repeated" * has_repeats
    return f"{length:02}{'r' * has_repeats}", title


def jobs(tables: TableLoader) -> Sequence[Future[Any]]:
    return tables.job(), _by_gaps()


def columns(tables: TableLoader) -> list[Column]:
    return [
        Column("optimal", "good", tables.table.counts if tables.table else ()),
        Column("simple", "accent", simple_counts(LENGTH)),
        Column("gaps", "hue4", (_by_gaps().done() and _by_gaps().result()) or ()),
    ]


def own_column(scorebook: Scorebook) -> Column:
    """Of nine-letter words, solved unaided."""
    results = scorebook.scores(WORD, word_kind(LENGTH)[0]).only(aided=False).results
    flips = Counter(result.count for result in results)
    return Column("yours", "you", [flips[count] for count in range(max(flips, default=-1) + 1)])
