"""A file of words as a table, in which only some of the columns are the word."""

import csv
import re
from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from angela_tui.storage.word_lists import Line
from solvers.backwords.words import WHOLE_NUMBER, parse_word
from solvers.english import listed
from solvers.errors import InputError, quoted

SAMPLE = 200
"""A file's layout is judged by this many lines."""

_QUOTED = re.compile(r'"[^"]*"')
_NUMBERS_THEN_A_LIST = re.compile(r"(\d+ +)+[-+\[(]*\d+(, ?[-+]?\d+){2,}[\])]?")
_STARTS_LIKE_SIZES = re.compile(r"[-+\[({]*\d")
_NUMBERED = re.compile(r"([1-9]\d{0,5})(-(\d{1,6})?)?")
_MOST_NAMED = 8


class WordTable:
    def __init__(self, lines: Sequence[Line]) -> None:
        self._lines = lines
        delimiters = Counter(_delimiter(line.text) for line in lines[:SAMPLE])
        self._delimiter = delimiters.most_common(1)[0][0]
        self._sample = [self._cells(line) for line in lines[:SAMPLE]]

    def column(self, wanted: str) -> list[Line]:
        """The rows cut down to the column of this name, or to columns N, N- or N-M."""
        columns, header = self._find(wanted.strip())
        rows = self._lines if header is None else self._lines[header + 1 :]
        if not rows:
            raise InputError("The file has its column names, but no words below them.")
        return [Line(row.number, ",".join(self._cells(row)[columns])) for row in rows]

    def refuse_if_a_cell_is_the_word(self) -> None:
        """Then no reading of a whole line is right."""
        holders = Counter(_cell_with_word(row) for row in self._body)
        if self.titles and len(holders) > 1:  # Under column names, one such row is proof enough.
            del holders[None]
        column, rows = holders.most_common(1)[0]
        if column is not None and 2 * rows > holders.total():
            named = self.titles[column] if column < len(self.titles) else ""
            choice = named if named.isidentifier() else column + 1
            raise InputError(
                f"The file is a table, with the columns {self._described()}. "
                f"Say which holds the word, as in --column {choice}."
            )

    @property
    def titles(self) -> list[str]:
        return [] if self._header is None else self._sample[self._header]

    @property
    def _body(self) -> list[list[str]]:
        return self._sample if self._header is None else self._sample[self._header + 1 :]

    @cached_property
    def _header(self) -> int | None:
        """The row that names the columns. A title may stand above it."""
        for index, (row, below) in enumerate(zip(self._sample, self._sample[1:], strict=False)):
            if _has_sizes(row):
                break
            names_words = {"word", "words"} & {cell.casefold() for cell in row}
            fits = len(row) > 1 and len(_filled(row)) >= len(_filled(below)) - 1
            if fits and max(map(len, row)) > 1 and (_has_sizes(below) or names_words):
                return index
        return None

    def _find(self, wanted: str) -> tuple[slice, int | None]:
        """The columns, and the row above the words."""
        if numbers := _NUMBERED.fullmatch(wanted):
            first = int(numbers[1])
            last = int(numbers[3]) if numbers[3] else None if numbers[2] else first
            if first <= min(last or first, max(map(len, self._sample))) and last != 0:
                return slice(first - 1, last), self._header
        else:
            for index, row in enumerate(self._sample):
                names = [cell.casefold() for cell in row]
                if wanted and wanted.casefold() in names and not _has_sizes([wanted]):
                    place = names.index(wanted.casefold())
                    return slice(place, place + 1), index
        raise InputError(
            f"The file has no column {quoted(wanted)}. Its columns are {self._described()}."
        )

    def _described(self) -> str:
        cells = self.titles or max(self._sample, key=len)
        named = [f"{number} ({quoted(cell, 20)})" for number, cell in enumerate(cells, 1)]
        if len(named) > _MOST_NAMED:
            named[_MOST_NAMED - 1 :] = [f"{len(named) - _MOST_NAMED + 1:,} more"]
        return listed(named)

    def _cells(self, line: Line) -> list[str]:
        text = line.text.strip() if self._delimiter == " " else line.text
        try:
            cells = next(csv.reader([text], delimiter=self._delimiter, skipinitialspace=True))
        except csv.Error:  # A cell far too long to be a word, which the word's reader will say.
            cells = [text]
        return [cell.strip() for cell in cells]


def _delimiter(line: str) -> str:
    bare = _QUOTED.sub("q", line).strip()
    if _NUMBERS_THEN_A_LIST.fullmatch(bare):
        return " "
    return next((delimiter for delimiter in "\t;," if delimiter in bare), " ")


def _filled(row: list[str]) -> list[str]:
    return [cell for cell in row if cell]


def _has_sizes(row: list[str]) -> bool:
    return any(_STARTS_LIKE_SIZES.match(cell) for cell in row)


def _cell_with_word(row: list[str]) -> int | None:
    """Among several cells, the one that has the most symbols, if that is more than one."""
    lengths = [_symbols_in(cell) for cell in row]
    if len(_filled(row)) < 2 or max(lengths) < 2:
        return None
    return max(range(len(row)), key=lambda column: (lengths[column], column))


def _symbols_in(cell: str) -> int:
    try:
        return 1 if WHOLE_NUMBER.fullmatch(cell) else len(parse_word(cell))
    except InputError:
        return 0
