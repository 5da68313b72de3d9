"""`angela solve`: the fewest flips for a word, or for each word in a file."""

import re
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property, partial
from pathlib import Path
from threading import Event
from typing import Annotated

import typer

from angela_tui.cli.answers import Answer, as_document, in_words
from angela_tui.cli.bulk import looked_up, plain_document
from angela_tui.cli.options import AsJson
from angela_tui.cli.output import complain, progress, say, wait_for
from angela_tui.storage.tables import load_table
from angela_tui.storage.word_columns import WordTable
from angela_tui.storage.word_layouts import doubt_about
from angela_tui.storage.word_lists import Line, read_lines
from solvers.backwords import (
    Guide,
    Solution,
    Table,
    Word,
    gap_flips,
    gaps,
    parse_word,
    simple_flips,
)
from solvers.backwords.burnt import Stack, parse_stack, solve_burnt
from solvers.backwords.words import looks_burnt
from solvers.errors import InputError, quoted

_TABLE_LENGTH = 9
_MANY = 5_000  # With so many lines, it pays to solve every short word at once.
_LINES_AT_ONCE = 500
_BURNT = (
    "Note: the signs are read as part of the sizes, so -2 goes before -1. If they mark burnt "
    "pancakes, which a flip turns over, add --burnt."
)


class Method(StrEnum):
    OPTIMAL = "optimal"
    SIMPLE = "simple"
    GAPS = "gaps"


_BY_HAND = {Method.SIMPLE: ("simple", simple_flips), Method.GAPS: ("gap", gap_flips)}


def solve(
    word: Annotated[
        list[str] | None,
        typer.Argument(metavar="WORD", help="Letters, or different numbers: angela, or 3 4 2 1."),
    ] = None,
    file: Annotated[
        Path | None,
        typer.Option("--file", metavar="FILE", help="Solve a word a line; - is standard input."),
    ] = None,
    column: Annotated[
        str | None,
        typer.Option(metavar="NAME|N", help="The file's column with the word. N- is from N on."),
    ] = None,
    method: Annotated[
        Method, typer.Option(case_sensitive=False, help="Fewest flips, or a way to do it by hand.")
    ] = Method.OPTIMAL,
    burnt: Annotated[
        bool, typer.Option("--burnt", help="Burnt pancakes: a minus is a burnt side up.")
    ] = False,
    every: Annotated[
        bool, typer.Option("--all", help="Count and list the optimal solutions.")
    ] = False,
    limit: Annotated[
        int, typer.Option(min=0, max=10**9, metavar="N", help="The most that --all lists.")
    ] = 1000,
    time_limit: Annotated[
        float, typer.Option(metavar="SECONDS", help="For each word; then the best found is given.")
    ] = 60,
    as_json: AsJson = False,
) -> None:
    """Sort a Backwords word of up to 100 symbols in the fewest flips.

    Example: angela solve planet
    """
    for argument in word or ():  # The parser lets unknown options by, since -1 is a size.
        if re.match(r"-\D", argument):
            raise InputError(f"No such option: {quoted(argument)}. Try --help.")
    if column is not None and file is None:
        raise InputError("--column names a column of a file. Add --file, or leave it out.")
    if bool(word) == (file is not None):
        raise InputError("Give either a word or --file. Example: angela solve planet")
    if not time_limit >= 0:
        raise InputError(f"The time limit is {time_limit:g}. Give a number of seconds, such as 10.")
    if every and method is not Method.OPTIMAL:
        name = _BY_HAND[method][0]
        raise InputError(f"The {name} method has one solution. Leave out --all or --method.")
    if burnt and (every or method is not Method.OPTIMAL):
        raise InputError("--burnt finds one optimal solution. Leave out --all and --method.")
    solver = _Solver(method, burnt, limit if every else None, time_limit, as_json)
    if file is None:
        solver.answer_word(" ".join(word or ()))
    elif not solver.answer_lines(_words_in(file, column)):
        raise typer.Exit(1)


def _words_in(file: Path, column: str | None) -> list[Line]:
    table = WordTable(lines := read_lines(file))
    if column is not None:
        return table.column(column)
    table.refuse_if_a_cell_is_the_word()
    if doubt := doubt_about(lines):
        complain(f"Warning: {doubt}")
    elif table.titles:
        complain("Warning: The file seems to name its columns. Choose the word's with --column.")
    return lines


@dataclass
class _Solver:
    method: Method
    burnt: bool
    most_listed: int | None
    """None when one solution is enough."""
    time_limit: float
    as_json: bool
    _cancel: Event = field(default_factory=Event)
    _noted_signs: bool = False

    def answer_word(self, text: str) -> None:
        say(self._written(self._wait_with_bar(self._read(text)), steps=True))

    def answer_lines(self, lines: list[Line]) -> bool:
        """True if every line was a word."""
        all_words = True
        ready: list[str] = []
        is_bulk = len(lines) >= _MANY and self.method is Method.OPTIMAL and self.most_listed is None
        is_bulk &= not self.burnt
        with progress("Solving") as report:
            for done, (number, line) in enumerate(lines):
                if len(ready) >= _LINES_AT_ONCE:
                    _say_all(ready)
                if is_bulk and self.as_json and (document := plain_document(line)):
                    ready.append(document)
                    continue
                try:
                    word = self._read(line)
                except InputError as error:
                    _say_all(ready)
                    complain(f"Line {number}: {error}")
                    all_words = False
                    continue
                if not (answer := looked_up(word) if is_bulk and isinstance(word, Word) else None):
                    _say_all(ready)
                    if sys.stdout.isatty():  # A lasting bar would be drawn over the answers.
                        answer = self._wait_with_bar(word)
                    else:
                        answer = self._wait(word, partial(report, done / len(lines)))
                ready.append(self._written(answer, steps=False))
        _say_all(ready)
        return all_words

    def _read(self, text: str) -> Word | Stack:
        if self.burnt:
            return parse_stack(text)
        word = parse_word(text)
        if not self._noted_signs and looks_burnt(word):
            self._noted_signs = True
            complain(_BURNT)
        return word

    @cached_property
    def _table(self) -> Table:
        return load_table(_TABLE_LENGTH, cancel=self._cancel)

    def _wait_with_bar(self, word: Word | Stack) -> Answer:
        """Nobody knows how long a search needs, so the bar shows the time limit running out."""
        started, limit = time.monotonic(), max(self.time_limit, 1)
        with progress("Searching") as report:
            return self._wait(word, lambda: report((time.monotonic() - started) / limit))

    def _wait(self, word: Word | Stack, tick: Callable[[], None]) -> Answer:
        try:
            return wait_for(partial(self._answer, word), tick)
        except KeyboardInterrupt:
            self._cancel.set()
            raise

    def _answer(self, word: Word | Stack) -> Answer:
        if not isinstance(word, Word):
            return Answer(word, solve_burnt(word, self.time_limit, self._cancel))
        table = self._table if len(word.symbols) == len(word) <= _TABLE_LENGTH else None
        if self.method in _BY_HAND:
            name, flips = _BY_HAND[self.method]
            bound = table.distance(word.ranks) if table else len(gaps(word.ranks))
            return Answer(word, Solution.bounded(flips(word.ranks), bound), method=name)
        guide = Guide(table, self.time_limit, self._cancel)
        if self.most_listed is None:
            return Answer(word, guide.solve(word.ranks))
        every = guide.all_solutions(word.ranks, self.most_listed)
        return Answer(word, every.best, every)

    def _written(self, answer: Answer, steps: bool) -> str:
        return as_document(answer) if self.as_json else in_words(answer, steps)


def _say_all(lines: list[str]) -> None:
    if lines:
        say("\n".join(lines))
        lines.clear()
