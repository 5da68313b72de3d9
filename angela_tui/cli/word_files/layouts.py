"""Refusing a file whose lines can each be read as a word, but were probably not meant so."""

import re
from collections.abc import Sequence
from itertools import pairwise

from angela_tui.cli.word_files.entries import WrittenWord
from solvers.backwords.symbols import LONGEST_TEXT, WHOLE_NUMBER, is_run, tidied
from solvers.errors import InputError

Row = list[str]


def refuse_other_layouts(sample: Sequence[WrittenWord], count: int) -> None:
    """Refuse a file of `count` lines if its sample suggests another layout, and name the cure."""
    rows = [re.findall(r"[-+]?\w+", tidied(entry.text[:LONGEST_TEXT])) for entry in sample]
    if len(rows) > 1 and (
        doubt := _one_size_a_line(rows, count)
        or _count_line(rows, sample, count)
        or _extra_column(rows)
    ):
        raise InputError(
            f"{doubt}. If every line is a word as it stands, add --column 1- to say so."
        )


def _one_size_a_line(rows: list[Row], lines: int) -> str:
    """Look for a single word written down the file. Return the doubt to raise, or ""."""
    symbols = [row[0] for row in rows if len(row) == 1]
    sizes = all(map(WHOLE_NUMBER.fullmatch, symbols)) and not all(map(_digits_of_a_word, symbols))
    if len(symbols) < len(rows) or not (sizes or all(len(symbol) == 1 for symbol in symbols)):
        return ""
    starts_with_count = symbols[0] == str(lines - 1) and lines > 2 and not _is_a_run(symbols)
    without = ""
    if starts_with_count:
        symbols, lines, without = symbols[1:], lines - 1, ", without the count"
    example = " ".join(symbols[:6]) + (" ..." if lines > 6 else "")
    return (
        "The file seems to have one size on each line. "
        f"To solve them as one word, put them on one line{without}: {example}"
    )


def _digits_of_a_word(number: str) -> bool:
    """Say whether a number such as 3142 is more likely a word of digits than one size."""
    return number.isdecimal() and len(number) > 1 and number != "10" and is_run(map(int, number))


def _count_line(rows: list[Row], sample: Sequence[WrittenWord], count: int) -> str:
    """Look for a number that says how much is to follow, as in a programming contest."""
    for entry, (row, below) in zip(sample, pairwise(rows), strict=False):
        counts_sizes = len(below) > 1 and row == [str(len(below))]
        counts_lines = entry is sample[0] and row == [str(count - 1)]
        if counts_sizes or counts_lines:
            what = "the sizes on the next line" if counts_sizes else "the lines below it"
            return (
                f"Line {entry.line} looks like a count of {what}. "
                "Delete each such line, or start it with #"
            )
    return ""


def _extra_column(rows: list[Row]) -> str:
    """Look for a first or last number on each line that is no part of the word."""
    rows = [row for row in rows if len(row) > 1 and all(map(WHOLE_NUMBER.fullmatch, row))]
    if len(rows) < 2 or all(map(_is_a_run, rows)):
        return ""
    if all(int(below[0]) == int(row[0]) + 1 for row, below in pairwise(rows)):
        sign, rest = "first column counts the rows", "2-"
    elif all(len(row) > 2 and _is_a_run(row[1:]) for row in rows):
        sign, rest = "first column looks like a label", "2-"
    elif all(len(row) == len(rows[0]) > 2 and _is_a_run(row[:-1]) for row in rows):
        sign, rest = "last column looks like a label", f"1-{len(rows[0]) - 1}"
    else:
        return ""
    return f"The {sign}. Add --column {rest} to leave it out"


def _is_a_run(row: Row) -> bool:
    """Say whether the row counts up from 0 or 1, in any order and ignoring signs."""
    return all(map(WHOLE_NUMBER.fullmatch, row)) and is_run(abs(int(size)) for size in row)
