"""The form in which a file's words are handed on: in batches, so that memory stays small."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple, Protocol

SAMPLE = 200
"""A file's layout is judged by this many lines."""

_BATCH = 10_000
_BLOCK = 100_000  # In characters.


class WrittenWord(NamedTuple):
    """One word as it was written, with the number of the line on which it starts."""

    line: int
    text: str
    problem: str = ""
    """Why no word could be found there, if none could. The text is then empty."""


class Batch(NamedTuple):
    """Some entries, as columns, which is quicker than an object for each."""

    lines: Sequence[int]
    texts: Sequence[str]
    problems: Sequence[str]


class WordSource(Protocol):
    def batches(self) -> Iterator[Batch]:
        """Read all the words, from the start."""


def entries_of(words: WordSource) -> Iterator[WrittenWord]:
    for batch in words.batches():
        yield from map(WrittenWord, *batch)


def in_batches(entries: Iterator[WrittenWord]) -> Iterator[Batch]:
    while some := list(islice(entries, _BATCH)):
        yield Batch(*zip(*some, strict=True))


def blocks_of(text: str) -> Iterator[str]:
    """Cut text into blocks of whole lines."""
    start = 0
    while (end := text.find("\n", start + _BLOCK)) >= 0:
        yield text[start:end]
        start = end + 1
    yield text[start:].removesuffix("\n")


def lines_of(text: str) -> Iterator[str]:
    for block in blocks_of(text):
        yield from block.split("\n")
