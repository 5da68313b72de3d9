"""Reading a file of Backwords words: a list with one on each line, or a table."""

from itertools import islice
from pathlib import Path

from angela_tui.cli.word_files.entries import SAMPLE, WordSource, entries_of
from angela_tui.cli.word_files.layouts import refuse_other_layouts
from angela_tui.cli.word_files.lists import WordsByLine
from angela_tui.cli.word_files.tables import ColumnOfWords, refuse_a_table
from solvers.disk.files import read_text, source_name
from solvers.errors import InputError

_MOST_MEGABYTES = 50
_WHOLE_LINE = "1-"


def open_words(path: Path, column: str | None) -> tuple[WordSource, int]:
    """Return a file's words, and how many there are. The path - is standard input.

    A file that may mean something other than a word on each line is refused, unless a `column`
    says how to read it.
    """
    text = read_text(path, _MOST_MEGABYTES).replace("\ufeff", "")  # Joined files keep their marks.
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    wanted = _WHOLE_LINE if column is None else column.strip()
    words = WordsByLine(text) if wanted == _WHOLE_LINE else ColumnOfWords(text, wanted)
    if not (count := sum(len(batch.texts) for batch in words.batches())):
        raise InputError(f"{source_name(path)} has no words. Write one on each line.")
    if column is None:
        sample = list(islice(entries_of(words), SAMPLE))
        refuse_a_table(sample)
        refuse_other_layouts(sample, count)
    return words, count
