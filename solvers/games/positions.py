"""Walking a game's real positions, and writing them as text when the game does not say how."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import fields, is_dataclass
from functools import lru_cache
from itertools import islice
from typing import Any, Protocol

_MOST_SEARCHED = 1_000_000


class Rules(Protocol):
    """What a walk needs of a game."""

    start: Any

    def moves(self, position: Any) -> Any: ...
    def after(self, position: Any, move: Any) -> Any: ...
    def ending(self, position: Any) -> Any: ...
    def canonical(self, position: Any) -> Any: ...
    def seats(self, position: Any) -> Any: ...
    def text(self, position: Any) -> str: ...
    def peril(self, position: Any, move: Any) -> str: ...


def written(value: object, inner: bool = False) -> str:
    """Write a value as `str` does, but with each set in order, since Python's changes by the run.

    An `inner` value is written as `repr` does.
    """
    if isinstance(value, frozenset):
        return f"{{{', '.join(sorted(written(part, inner=True) for part in value))}}}"
    if isinstance(value, tuple) and any(map(_has_no_fixed_text, value)):
        return f"({', '.join(written(part, inner=True) for part in value)})"
    if is_dataclass(value) and _has_no_fixed_text(value):
        parts = (f"{name}={written(part, inner=True)}" for name, part in _fields_of(value).items())
        return f"{type(value).__qualname__}({', '.join(parts)})"
    return repr(value) if inner else str(value)


def _has_no_fixed_text(value: object) -> bool:
    if isinstance(value, tuple):
        return any(map(_has_no_fixed_text, value))
    if is_dataclass(value) and type(value).__str__ is object.__str__:
        return any(map(_holds_a_set_of_text, _fields_of(value).values()))
    return isinstance(value, frozenset)


def _holds_a_set_of_text(value: object) -> bool:
    """Say whether it holds a set whose order changes from run to run. One of numbers does not."""
    text = repr(value)
    return "frozenset(" in text and ("'" in text or "None" in text)


def _fields_of(value: Any) -> dict[str, object]:
    return {each.name: getattr(value, each.name) for each in fields(value) if each.repr}


def in_fixed_order(moves: Iterable[Any]) -> list[Any]:
    """Sort moves by their text, with numbers counted: 9 before 16."""
    return sorted(moves, key=lambda move: _counting_order(written(move)))


@lru_cache(maxsize=10_000)
def _counting_order(text: str) -> list[object]:
    parts = re.split("([0-9]+)", text)
    return [int(part) if index % 2 else part for index, part in enumerate(parts)]


def by_text(game: Rules) -> dict[str, Any]:
    """Map the text of each reachable position, and of its box, to that position."""
    met = [position for position, _ in islice(reachable(game), _MOST_SEARCHED)]
    return {game.text(each): each for each in (*met, *map(game.canonical, met))}


def reachable(game: Rules) -> Iterator[tuple[Any, bool]]:
    """Yield each position as it lies on the table, and whether the move to it was survived."""
    waiting, met = [game.start], {game.start}
    for position in waiting:
        yield position, True
        for move in () if game.ending(position) else game.moves(position):
            reached = game.after(position, move)
            if game.peril(position, move):
                yield reached, False
            elif reached not in met:
                met.add(reached)
                waiting.append(reached)
