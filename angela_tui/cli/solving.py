"""Solving a word, or a file of them, in the way that `angela solve` was asked to."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property, partial
from threading import Event
from typing import TYPE_CHECKING

from angela_tui.cli.answers import Answer, as_document, in_words
from angela_tui.cli.output import complain, progress, say, wait_for
from angela_tui.cli.word_files.entries import Batch, WordSource, WrittenWord
from angela_tui.storage.tables import load_table
from solvers.backwords import Guide, Solution, Table, Word, gap_flips, gaps, simple_flips
from solvers.backwords.burnt import Stack, looks_burnt, parse_stack, solve_burnt
from solvers.backwords.symbols import split_symbols
from solvers.backwords.words import parse_word
from solvers.errors import InputError, quoted

if TYPE_CHECKING:
    from angela_tui.cli.bulk import BulkSolver

_TABLE_LENGTH = 9
MANY = 5_000  # With so many words, it pays to solve every short word at once.
_SIGNS = "-+−–－＋"


class Method(StrEnum):
    OPTIMAL = "optimal"
    SIMPLE = "simple"
    GAPS = "gaps"


BY_HAND = {Method.SIMPLE: ("simple", simple_flips), Method.GAPS: ("gap", gap_flips)}


@dataclass
class Solver:
    """The options of one `angela solve`, with the methods that solve and print by them."""

    method: Method
    burnt: bool | None
    """None if nobody has said what a sign means."""
    is_name: bool
    """Whether --column said where the word is, so that a space cannot start another."""
    most_listed: int | None
    """None when one solution is enough."""
    each_flip: bool
    time_limit: float
    as_json: bool
    _cancel: Event = field(default_factory=Event)

    def answer_word(self, text: str) -> None:
        if self.burnt is None:
            _refuse_ambiguous_signs(text)
        say(self._written(self._solve_with_bar(self._read(text)), steps=True))

    def answer_file(self, words: WordSource, count: int) -> bool:
        """Print each word's answer, or why it is no word. Return True if all were words."""
        if self.burnt is None:
            for line, text in _signed_words(words):
                _refuse_ambiguous_signs(text, f"Line {line}: ")
        bulk, done, all_words = self._bulk_solver(count), 0, True
        with progress("Solving") as report:
            for batch in words.batches():
                ready = self._looked_up(batch, bulk) if bulk else [""] * len(batch.texts)
                printed = 0
                for at in [at for at, answer in enumerate(ready) if not answer]:
                    _say_all(ready[printed:at])
                    entry = WrittenWord(batch.lines[at], batch.texts[at], batch.problems[at])
                    all_words &= self._answer_entry(entry, partial(report, (done + at) / count))
                    printed = at + 1
                _say_all(ready[printed:])
                done += len(ready)
        return all_words

    def _bulk_solver(self, count: int) -> "BulkSolver | None":
        wants_one_best = self.method is Method.OPTIMAL and self.most_listed is None
        if count < MANY or self.burnt or self.each_flip or not wants_one_best:
            return None
        from angela_tui.cli.bulk import BulkSolver  # It brings numpy, which one word does not need.

        return BulkSolver()

    def _answer_entry(self, entry: WrittenWord, tick: Callable[[], None]) -> bool:
        """Print one answer, or why the entry is no word. Return True if it is a word."""
        try:
            if entry.problem:
                raise InputError(entry.problem)
            word = self._read(entry.text)
        except InputError as error:
            complain(f"Line {entry.line}: {error}")
            return False
        # On a terminal, a lasting bar would be drawn over the answers.
        answer = self._solve_with_bar(word) if sys.stdout.isatty() else self._solve(word, tick)
        say(self._written(answer))
        return True

    def _looked_up(self, batch: Batch, bulk: "BulkSolver") -> list[str]:
        """Return the written answer to each short word, and "" for anything else."""
        ready = bulk.documents(batch.texts) if self.as_json else [""] * len(batch.texts)
        words: dict[int, Word] = {}
        for at in [at for at, document in enumerate(ready) if not document]:
            with suppress(InputError):
                words[at] = parse_word(batch.texts[at], is_name=self.is_name)
        for at, answer in zip(words, bulk.answers(list(words.values())), strict=True):
            ready[at] = self._written(answer) if answer else ""
        return ready

    def _read(self, text: str) -> Word | Stack:
        return parse_stack(text) if self.burnt else parse_word(text, is_name=self.is_name)

    @cached_property
    def _table(self) -> Table:
        return load_table(_TABLE_LENGTH, cancel=self._cancel)

    def _solve_with_bar(self, word: Word | Stack) -> Answer:
        """Solve, with a bar that shows the time limit running out, since no more is known."""
        started, limit = time.monotonic(), max(self.time_limit, 1)
        with progress("Searching") as report:
            return self._solve(word, lambda: report((time.monotonic() - started) / limit))

    def _solve(self, word: Word | Stack, tick: Callable[[], None]) -> Answer:
        """Solve in another thread, so that this one can feel Ctrl+C."""
        try:
            return wait_for(partial(self._answer, word), tick)
        except KeyboardInterrupt:
            self._cancel.set()
            raise

    def _answer(self, word: Word | Stack) -> Answer:
        if not isinstance(word, Word):
            return Answer(word, solve_burnt(word, self.time_limit, self._cancel))
        table = self._table if len(word.symbols) == len(word) <= _TABLE_LENGTH else None
        if self.method in BY_HAND:
            name, flips = BY_HAND[self.method]
            bound = table.distance(word.ranks) if table else len(gaps(word.ranks))
            return Answer(word, Solution.bounded(flips(word.ranks), bound), method=name)
        guide = Guide(table, self.time_limit, self._cancel)
        onward = guide.after_each_flip(word.ranks) if self.each_flip else None
        if self.most_listed is None:
            return Answer(word, guide.solve(word.ranks), onward=onward)
        every = guide.all_solutions(word.ranks, self.most_listed)
        return Answer(word, every.best, every, onward=onward)

    def _written(self, answer: Answer, steps: bool = False) -> str:
        return as_document(answer) if self.as_json else in_words(answer, steps)


def _signed_words(words: WordSource) -> Iterator[tuple[int, str]]:
    """Yield each word that may have a sign in it, with the number of its line."""
    for batch in words.batches():
        if _has_a_sign("".join(batch.texts)):
            numbered = zip(batch.lines, batch.texts, strict=True)
            yield from ((line, text) for line, text in numbered if _has_a_sign(text))


def _has_a_sign(text: str) -> bool:
    return any(sign in text for sign in _SIGNS)


def _refuse_ambiguous_signs(text: str, where: str = "") -> None:
    try:
        symbols = split_symbols(text)
    except InputError:  # It is no word at all, which will be said in its turn.
        return
    if looks_burnt(symbols):
        raise InputError(
            f"{where}The signs in {quoted(' '.join(symbols))} are ambiguous. Add --burnt if a "
            "minus marks a burnt side that is up, or --no-burnt if it makes a size negative."
        )


def _say_all(lines: list[str]) -> None:
    if lines:
        say("\n".join(lines))
