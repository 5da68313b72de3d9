"""A file of words as a table, in which only some of the columns are the word."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, pairwise
from typing import NamedTuple

from angela_tui.cli.word_files.entries import SAMPLE, Batch, WrittenWord, in_batches, lines_of
from solvers.backwords.symbols import WHOLE_NUMBER, tidied
from solvers.backwords.words import parse_word
from solvers.english import listed
from solvers.errors import InputError, quoted

_LONGEST_ROW = 100_000
_MOST_NAMED = 8
_ONE_COLUMN = "\0"  # As a delimiter it divides nothing, since no text file has it.
_QUOTED = re.compile(r'"[^"]*"')
_LONE_HASH = re.compile(r"(^|\s)#(\s.*|$)")
_NUMBERS_THEN_A_LIST = re.compile(r"(\d+ +)+[-+\[(]*\d+(, ?[-+]?\d+){2,}[\])]?")
_STARTS_LIKE_SIZES = re.compile(r"[-+\[({]*\d")
_NUMBERED = re.compile(r"([1-9]\d{0,5})(-(\d{1,6})?)?")


class Row(NamedTuple):
    line: int
    cells: list[str]


class ColumnOfWords:
    """The words in one column of a table, or across several."""

    def __init__(self, text: str, wanted: str) -> None:
        """`wanted` is a column's name, or its number as N, N- or N-M."""
        self._text = text
        numbers = _NUMBERED.fullmatch(wanted)
        top = list(islice(_table_lines(text), SAMPLE))
        shown_by_header = "" if numbers else _delimiter_around(wanted, top)
        self._delimiter = shown_by_header or _commonest_delimiter(top)
        sample = list(islice(self._rows(), SAMPLE))
        found = _by_number(numbers, sample) if numbers else _by_name(wanted, sample)
        if not found:
            raise InputError(
                f"The file has no column {quoted(wanted)}. Its columns are {_described(sample)}."
            )
        self._columns, self._header = found

    def batches(self) -> Iterator[Batch]:
        first = self._header.line + 1 if self._header else 1
        return in_batches(self._entry(row) for row in self._rows() if row.line >= first)

    def _rows(self) -> Iterator[Row]:
        return _rows(_table_lines(self._text), self._delimiter)

    def _entry(self, row: Row) -> WrittenWord:
        header = self._header
        if header and self._columns.stop and any(row.cells[len(header.cells) :]):
            problem = (
                f"It has more cells than the {len(header.cells)} that line {header.line} names, so "
                "the word may be cut short. Put quotes round any cell that holds several things."
            )
            return WrittenWord(row.line, "", problem)
        return WrittenWord(row.line, ",".join(row.cells[self._columns]))


def refuse_a_table(sample: Sequence[WrittenWord]) -> None:
    """Refuse a list whose lines are really the rows of a table, and say which column to ask for."""
    lines = [entry.text for entry in sample if len(entry.text) <= _LONGEST_ROW]
    delimiter = _commonest_delimiter(lines)
    rows = [Row(number, _cells(line, delimiter)) for number, line in enumerate(lines)]
    header = _header(rows)
    holders = Counter(_cell_with_word(row) for row in rows[header.line + 1 if header else 0 :])
    if header and len(holders) > 1:  # Under column names, one such row is proof enough.
        del holders[None]
    column = next((each for each, count in holders.items() if 2 * count > holders.total()), None)
    if header:  # A column called "word" is a better guess than the longest.
        column = next((at for at, cell in enumerate(header.cells) if _says_word(cell)), column)
    if column is not None:
        name = header.cells[column] if header and column < len(header.cells) else ""
        cure = f"which holds the word, as in --column {name if name.isidentifier() else column + 1}"
    elif header:
        last = max(len(row.cells) for row in rows)
        cure = f"which make the word, as in --column 2- or --column 1-{last}"
    else:
        return
    raise InputError(
        f"The file is a table, with the columns {_described(rows)}. Unless each whole line is one "
        f"word (--column 1-), say {cure}."
    )


def _table_lines(text: str) -> Iterator[str]:
    for number, line in enumerate(lines_of(text), 1):
        if len(line) > _LONGEST_ROW:
            raise InputError(
                f"Line {number:,} has {len(line):,} characters, and the limit in a table is "
                f"{_LONGEST_ROW:,}."
            )
        yield line


def _rows(lines: Iterable[str], delimiter: str) -> Iterator[Row]:
    """Read the rows that have anything in them. A quoted cell may run over several lines."""
    if delimiter == " ":  # No spreadsheet wrote this, so a # by itself still starts a comment.
        lines = (_LONE_HASH.sub("", line).strip() for line in lines)
    # The blank line at the end comes out as an empty row, unless an open quote swallows it.
    ended = (f"{line}\n" for line in chain(lines, [""]))
    reader, line = csv.reader(ended, delimiter=delimiter, skipinitialspace=True), 1
    last: Row | None = None
    try:
        for cells in reader:
            if last and any(last.cells):
                yield last
            last, line = Row(line, [cell.strip() for cell in cells]), reader.line_num + 1
    except csv.Error as error:  # A cell grew past the size that `csv` allows.
        raise _unclosed_quote(line) from error
    if last and last.cells:
        raise _unclosed_quote(last.line)


def _unclosed_quote(line: int) -> InputError:
    return InputError(f"Line {line:,} opens a quote that is never closed. Close it, or remove it.")


def _cells(line: str, delimiter: str) -> list[str]:
    line = line.strip() if delimiter == " " else line
    cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
    return [cell.strip() for cell in cells]


def _delimiter_around(name: str, lines: Sequence[str]) -> str:
    """Find the delimiter that makes the name a cell, in the first line where one does."""
    for line in lines:
        for delimiter in (_ONE_COLUMN, "\t", ";", ",", " "):
            if name.casefold() in _cells(line.casefold(), delimiter):
                return delimiter
    return ""


def _commonest_delimiter(lines: Sequence[str]) -> str:
    # What is in quotes may hold any delimiter, and line breaks too.
    bare = filter(None, map(str.strip, _QUOTED.sub("q", "\n".join(lines)).split("\n")))
    votes = Counter(map(_delimiter_of, bare))
    return max(votes, key=votes.__getitem__, default=_ONE_COLUMN)


def _delimiter_of(line: str) -> str:
    if _NUMBERS_THEN_A_LIST.fullmatch(line):
        return " "
    return next((delimiter for delimiter in "\t;, " if delimiter in line), _ONE_COLUMN)


def _by_number(numbers: re.Match[str], rows: Sequence[Row]) -> tuple[slice, Row | None] | None:
    """Return the columns that N, N- or N-M means, and the header. Return None if there are none."""
    first = int(numbers[1])
    last = int(numbers[3]) if numbers[3] else None if numbers[2] else first
    exists = any(len(row.cells) >= first for row in rows) and (last is None or last >= first)
    return (slice(first - 1, last), _header(rows)) if exists else None


def _by_name(name: str, rows: Sequence[Row]) -> tuple[slice, Row | None] | None:
    """Return the column of this name, and the row that names it. Return None if there is none."""
    for row in rows if name and not _has_a_number([name]) else ():
        places = [at for at, cell in enumerate(row.cells) if cell.casefold() == name.casefold()]
        if len(places) > 1:
            numbers = listed(place + 1 for place in places)
            raise InputError(f"Columns {numbers} are all called {quoted(name)}. Give a number.")
        if places:
            return slice(places[0], places[0] + 1), row
    return None


def _header(rows: Sequence[Row]) -> Row | None:
    """Find the row that names the columns. A title may stand above it."""
    for row, below in pairwise(rows):
        if _has_a_number(row.cells):
            break
        names_words = any(map(_says_word, row.cells))
        fits = len(row.cells) > 1 and _filled_cells(row) >= _filled_cells(below) - 1
        if fits and max(map(len, row.cells)) > 1 and (_has_a_number(below.cells) or names_words):
            return row
    return None


def _described(rows: Sequence[Row]) -> str:
    header = _header(rows)
    cells = header.cells if header else max((row.cells for row in rows), key=len, default=[""])
    named = [f"{number} ({quoted(cell, 20)})" for number, cell in enumerate(cells, 1)]
    if len(named) > _MOST_NAMED:
        named[_MOST_NAMED - 1 :] = [f"{len(named) - _MOST_NAMED + 1:,} more"]
    return listed(named)


def _says_word(cell: str) -> bool:
    return cell.casefold() in ("word", "words")


def _filled_cells(row: Row) -> int:
    return sum(map(bool, row.cells))


def _has_a_number(cells: Iterable[str]) -> bool:
    return any(_STARTS_LIKE_SIZES.match(tidied(cell)) for cell in cells)


def _cell_with_word(row: Row) -> int | None:
    """Among several cells, find the one that has the most symbols, if that is more than one."""
    lengths = [_symbols_in(cell) for cell in row.cells]
    if _filled_cells(row) < 2 or max(lengths) < 2:
        return None
    return max(range(len(lengths)), key=lambda column: (lengths[column], column))


def _symbols_in(cell: str) -> int:
    try:
        return 1 if WHOLE_NUMBER.fullmatch(tidied(cell)) else len(parse_word(cell, is_name=True))
    except InputError:
        return 0
