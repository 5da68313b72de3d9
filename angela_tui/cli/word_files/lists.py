"""A file with a word on each line, and perhaps blank lines and comments."""

import re
from collections.abc import Iterator

from angela_tui.cli.word_files.entries import Batch, WrittenWord, blocks_of, in_batches
from solvers.backwords.symbols import LONGEST_TEXT

_SPREADSHEET_ERROR = r"N/A|[A-Z][A-Z/0]+[!?]"  # Such as #REF!, which stands where a word should.
_COMMENT = re.compile(rf"^\s*#(?!{_SPREADSHEET_ERROR}).*|\s#(\s.*|$)")
_INNER_LIST = re.compile(r"\[[^\[\]]*\]")
# A spreadsheet's empty row keeps its commas, and a list of lists may give its brackets a line.
_ANYTHING = re.compile(r'[^\s,;"\[\]\x1a]')


class WordsByLine:
    def __init__(self, text: str) -> None:
        self._text = text

    def batches(self) -> Iterator[Batch]:
        first = 1
        for block in blocks_of(self._text):
            lines = block.split("\n")
            numbers = range(first, first + len(lines))
            first += len(lines)
            if all(map(str.isalnum, lines)):  # Most long files, which need no tidying.
                yield Batch(numbers, lines, [""] * len(lines))
            else:
                yield from in_batches(
                    WrittenWord(number, word)
                    for number, line in zip(numbers, lines, strict=True)
                    for word in _words_on(line)
                    if len(word) > LONGEST_TEXT or _ANYTHING.search(word)
                )


def _without_comment(line: str) -> str:
    """Cut off a comment. It must start early enough to leave a word that is not too long."""
    comment = _COMMENT.search(line, 0, LONGEST_TEXT)
    return line[: comment.start()] if comment else line


def _words_on(line: str) -> Iterator[str]:
    """Yield the line's word, or several if it holds a list of lists such as `[[2,1],[1,2]]`."""
    line = _without_comment(line)
    is_nested = line.count("[") > 1 or line.count("]") > 1
    if is_nested and not _ANYTHING.search(_INNER_LIST.sub("", line)):
        yield from (found[0] for found in _INNER_LIST.finditer(line))
    else:
        yield line
