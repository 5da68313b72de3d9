"""Answers for a long file of short words, looked up and written thousands at a time."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from angela_tui.cli.answers import Answer
from solvers.backwords import Solution, Word
from solvers.backwords.census import Census, Words, number

_LONGEST, _MOST_FLIPS = 9, 10
_BLANK = 255
"""Fills out a short word or number, and is dropped from the output. It sorts after any symbol."""


class BulkSolver:
    """A look-up of the best solution of every word of up to nine different symbols."""

    def __init__(self) -> None:
        self._census = Census(_LONGEST)

    def answers(self, words: Sequence[Word]) -> list[Answer | None]:
        """Solve each word, or give None if it is too long or has a repeated letter."""
        fitting = [word for word in words if len(word.symbols) == len(word) <= _LONGEST]
        padded = b"".join(bytes(word.ranks).ljust(_LONGEST, bytes([_BLANK])) for word in fitting)
        routes = self._routes(np.frombuffer(padded, np.uint8).reshape(-1, _LONGEST).T)
        found = {
            word.ranks: tuple(filter(None, route))
            for word, route in zip(fitting, routes.T.tolist(), strict=True)
        }
        return [
            None if flips is None else Answer(word, Solution.bounded(flips, len(flips)))
            for word, flips in ((word, found.get(word.ranks)) for word in words)
        ]

    def documents(self, texts: Sequence[str]) -> list[str]:
        """Write each text's answer as `as_document` would, or "" if the text is not plain.

        Plain text is up to nine different small letters, capitals or digits, and nothing else.
        """
        codes = np.array(texts, f"U{_LONGEST + 1}").view(np.uint32).reshape(len(texts), -1)
        typed = np.where(codes, np.minimum(codes, _BLANK - 1), _BLANK).astype(np.uint8)
        words, goals = np.ascontiguousarray(typed.T), np.ascontiguousarray(np.sort(typed).T)
        routes = self._routes(words[:_LONGEST])
        count = np.count_nonzero(routes, axis=0)
        places = _stacked(
            len(texts),
            *(b'{"word": "', words, b'", "goal": "', goals, b'", "flips": [', _listed(routes)),
            *(b'], "optimal": true, "lower_bound": ', _DIGITS[:, count], b"}\n"),
        )
        places[:-1, ~_is_plain(goals)] = _BLANK
        return places.T.tobytes().translate(None, bytes([_BLANK])).decode().splitlines()

    def _routes(self, words: Words) -> Words:
        return self._census.routes(number(words))


def _is_plain(goals: Words) -> NDArray[np.bool_]:
    """Say of each sorted word whether it is plain, as `BulkSolver.documents` defines that."""
    is_blank = goals == _BLANK
    is_all_different = (is_blank[1:] | (goals[1:] != goals[:-1])).all(axis=0)
    kinds = [(is_blank | (goals >= low) & (goals <= high)).all(axis=0) for low, high in _KINDS]
    is_plain: NDArray[np.bool_] = np.any(kinds, axis=0) & is_all_different
    is_plain &= is_blank[-1] & ~is_blank[0]  # Neither too long nor empty.
    return is_plain


def _listed(routes: Words) -> Words:
    """Write each route as `2, 9, 4`: three places a flip, with blanks after its last."""
    places = np.empty((len(routes), 3, routes.shape[1]), np.uint8)
    places[:, 0], places[:, 1], places[:, 2] = ord(","), ord(" "), routes + ord("0")
    return np.where(routes[:, None], places, _BLANK).reshape(-1, routes.shape[1])[2:]


def _stacked(count: int, *parts: bytes | Words) -> Words:
    """Join parts end to end. Bytes are the same for all `count` lines."""
    return np.vstack(
        [
            np.frombuffer(part, np.uint8)[:, None].repeat(count, 1)
            if isinstance(part, bytes)
            else part
            for part in parts
        ]
    )


_KINDS = b"az", b"AZ", b"09"
_DIGITS = np.array([[*(b"%d" % n).ljust(2, b"\xff")] for n in range(_MOST_FLIPS + 1)], np.uint8).T
