"""Files whose every line can be read as a word, though that is probably not what was meant."""

import re
from collections.abc import Sequence
from itertools import pairwise

from angela_tui.storage.word_columns import SAMPLE
from angela_tui.storage.word_lists import Line
from solvers.backwords.words import WHOLE_NUMBER, is_run

Row = list[str]


def doubt_about(lines: Sequence[Line]) -> str:
    """The likely layout and its cure, or nothing."""
    rows = [re.findall(r"[-+]?\w+", line.text) for line in lines[:SAMPLE]]
    if len(rows) < 2:
        return ""
    return _one_size_a_line(rows, len(lines)) or _count_line(rows, lines) or _extra_column(rows)


def _one_size_a_line(rows: list[Row], lines: int) -> str:
    symbols = [row[0] for row in rows if len(row) == 1]
    sizes = all(map(WHOLE_NUMBER.fullmatch, symbols)) and not all(map(_digits_of_a_word, symbols))
    if len(symbols) < len(rows) or not (sizes or all(len(symbol) == 1 for symbol in symbols)):
        return ""
    counted = symbols[0] == str(lines - 1) and lines > 2 and not _is_a_run(symbols)
    example = " ".join(symbols[counted:][:6]) + (" ..." if lines - counted > 6 else "")
    return (
        "This looks like one size on each line, but each line is solved as a word of its own. "
        f"For one word, put them on one line{', without the count' if counted else ''}: {example}"
    )


def _digits_of_a_word(number: str) -> bool:
    return number.isdecimal() and len(number) > 1 and number != "10" and is_run(map(int, number))


def _count_line(rows: list[Row], lines: Sequence[Line]) -> str:
    """As in a programming contest, where a number says how much is to follow."""
    for line, (row, below) in zip(lines, pairwise(rows), strict=False):
        counts_sizes = len(below) > 1 and row == [str(len(below))]
        counts_lines = line is lines[0] and row == [str(len(lines) - 1)]
        if counts_sizes or counts_lines:
            what = "the sizes on the next line" if counts_sizes else "the lines below it"
            return (
                f"Line {line.number} looks like a count of {what}, but is solved as a word. "
                "Delete each such line, or start it with #."
            )
    return ""


def _extra_column(rows: list[Row]) -> str:
    rows = rows[not all(map(WHOLE_NUMBER.fullmatch, rows[0])) :]  # It may name the columns.
    numeric = all(len(row) > 1 and all(map(WHOLE_NUMBER.fullmatch, row)) for row in rows)
    if len(rows) < 2 or not numeric or all(map(_is_a_run, rows)):
        return ""
    cure = "but is solved as part of each word. To leave it out, add --column"
    if all(int(below[0]) == int(row[0]) + 1 for row, below in pairwise(rows)):
        return f"The first column counts the rows, {cure} 2-"
    if all(len(row) > 2 and _is_a_run(row[1:]) for row in rows):
        return f"The first column looks like a label, {cure} 2-"
    if all(len(row) == len(rows[0]) > 2 and _is_a_run(row[:-1]) for row in rows):
        return f"The last column looks like a label, {cure} 1-{len(rows[0]) - 1}"
    return ""


def _is_a_run(row: Row) -> bool:
    return all(map(WHOLE_NUMBER.fullmatch, row)) and is_run(abs(int(size)) for size in row)
