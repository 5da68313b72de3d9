"""A file of Backwords words, one on each line."""

import re
import sys
from pathlib import Path

from angela_tui.storage.files import read_stream, read_text
from solvers.errors import InputError

_MOST_MEGABYTES = 50
_COMMENT = re.compile(r"^\s*#.*|\s#(\s.*|$)")  # But not a spreadsheet's #N/A among the symbols.


def numbered_lines(path: Path) -> list[tuple[int, str]]:
    """Those that are neither blank nor comments. The path - is standard input."""
    if path == Path("-"):
        name = "Standard input"
        text = read_stream(sys.stdin.buffer, name, _MOST_MEGABYTES) if sys.stdin else ""
    else:
        name, text = str(path), read_text(path, _MOST_MEGABYTES)
    # Joined files keep their byte-order marks, and a spreadsheet's empty row keeps its commas.
    text = text.replace("\ufeff", "")
    lines = (_COMMENT.sub("", line) for line in re.split(r"\r\n|\r|\n", text))
    numbered = [each for each in enumerate(lines, start=1) if re.search(r'[^\s,;"\x1a]', each[1])]
    if not numbered:
        raise InputError(f"{name} has no words. Write one on each line.")
    return numbered
