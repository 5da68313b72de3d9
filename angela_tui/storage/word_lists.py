"""A file of Backwords words, one on each line."""

import re
from pathlib import Path
from typing import NamedTuple

from solvers.disk.files import read_text, source_name
from solvers.errors import InputError

_MOST_MEGABYTES = 50
_COMMENT = re.compile(r"^\s*#.*|\s#(\s.*|$)")  # But not a spreadsheet's #N/A among the symbols.
_LIST_OF_LISTS = re.compile(r"^\s*\[\s*(?=\[)|(?<=\])[\s,]*\]\s*$")
_BETWEEN_LISTS = re.compile(r"(?<=\])\s*,\s*(?=\[)")
# A spreadsheet's empty row keeps its commas, and a list of lists may give its brackets a line.
_ANYTHING = re.compile(r'[^\s,;"\[\]\x1a]')


class Line(NamedTuple):
    number: int
    text: str


def read_lines(path: Path) -> list[Line]:
    """Those that are neither blank nor comments. The path - is standard input."""
    text = read_text(path, _MOST_MEGABYTES).replace("\ufeff", "")  # Joined files keep their marks.
    lines = [
        Line(number, part)
        for number, line in enumerate(re.split(r"\r\n|\r|\n", text), start=1)
        for part in _BETWEEN_LISTS.split(_LIST_OF_LISTS.sub("", _COMMENT.sub("", line)))
        if _ANYTHING.search(part)
    ]
    if not lines:
        raise InputError(f"{source_name(path)} has no words. Write one on each line.")
    return lines
