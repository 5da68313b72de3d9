"""Answers for a long file of short words, looked up among the solutions of all words at once."""

import gc
import re
from functools import cache

from angela_tui.cli.answers import Answer
from solvers.backwords import Flips, Ranks, Solution, Word

_LONGEST = 9
_PLAIN = re.compile(rf"[a-z]{{2,{_LONGEST}}}|[0-9]{{2,{_LONGEST}}}")


def looked_up(word: Word) -> Answer | None:
    route = _routes(len(word)).get(word.ranks) if 1 < len(word) <= _LONGEST else None
    return None if route is None else Answer(word, Solution.bounded(route, len(route)))


def plain_document(line: str) -> str | None:
    """What `as_document` would give, for a line that needs neither parsing nor escaping."""
    if not _PLAIN.fullmatch(line):
        return None
    goal = "".join(sorted(line))
    if (route := _routes(len(line)).get(tuple(map(goal.index, line)))) is None:  # It has repeats.
        return None
    return (
        f'{{"word": "{line}", "goal": "{goal}", "flips": {list(route)}, "optimal": true, '
        f'"lower_bound": {len(route)}}}'
    )


@cache
def _routes(length: int) -> dict[Ranks, Flips]:
    from solvers.backwords.census import Census

    routes = Census(length).routes()
    gc.freeze()  # Or the collector would search them again and again.
    return routes
