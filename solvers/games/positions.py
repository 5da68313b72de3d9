"""A position's text, and the way back from it, for a game that says nothing of either."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any, Protocol

_MOST_SEARCHED = 1_000_000


class Rules(Protocol):
    start: Any

    def moves(self, position: Any) -> Any: ...
    def after(self, position: Any, move: Any) -> Any: ...
    def ending(self, position: Any) -> Any: ...
    def canonical(self, position: Any) -> Any: ...
    def text(self, position: Any) -> str: ...
    def peril(self, position: Any, move: Any) -> str: ...


def written(value: object, inner: bool = False) -> str:
    """As `str` has it, except that a set is in order: Python's own changes from run to run."""
    if not _holds_a_set(value):
        return repr(value) if inner else str(value)
    assert isinstance(value, tuple | frozenset)
    parts = [written(part, inner=True) for part in value]
    return (
        f"({', '.join(parts)})" if isinstance(value, tuple) else f"{{{', '.join(sorted(parts))}}}"
    )


def _holds_a_set(value: object) -> bool:
    if isinstance(value, tuple):
        return any(map(_holds_a_set, value))
    return isinstance(value, frozenset)


def in_fixed_order(moves: Iterable[Any]) -> list[Any]:
    """By their text, with numbers counted: 9 before 16."""

    def key(move: Any) -> list[object]:
        parts = re.split("([0-9]+)", written(move))
        return [int(part) if index % 2 else part for index, part in enumerate(parts)]

    return sorted(moves, key=key)


def by_text(game: Rules) -> dict[str, Any]:
    met = list(islice(_reachable(game), _MOST_SEARCHED))
    return {game.text(each): each for each in (*met, *map(game.canonical, met))}


def _reachable(game: Rules) -> Iterator[Any]:
    """Those that only a fatal move leads to are included, but not played on from."""
    waiting, met = [game.start], {game.start}
    for position in waiting:
        yield position
        for move in () if game.ending(position) else game.moves(position):
            reached = game.after(position, move)
            if game.peril(position, move):
                yield reached
            elif reached not in met:
                met.add(reached)
                waiting.append(reached)
