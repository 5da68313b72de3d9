"""A word's solution, written out for a person or a program."""

import json
import os
import sys
from collections.abc import Iterator, Mapping
from itertools import accumulate
from typing import NamedTuple

import typer

from solvers.backwords import AllSolutions, Flips, Solution, Word, gaps
from solvers.backwords.burnt import Stack, burnt_flip
from solvers.backwords.guide import CHANGES
from solvers.english import counted, spaced

_WIDEST_STEPS = 60


class Answer(NamedTuple):
    """What `solve` found for one word, or one burnt stack."""

    word: Word | Stack
    best: Solution
    every: AllSolutions | None = None
    method: str = ""
    """The way by hand that was asked for, if one was."""
    onward: Mapping[int, Solution] | None = None
    """The best solution after each first flip, if those were asked for."""


def as_document(answer: Answer) -> str:
    word, best, every, _, onward = answer
    fields: dict[str, object] = {
        "word": _text(word),
        "goal": str(word.goal) if isinstance(word, Word) else spaced(sorted(map(abs, word))),
        "flips": best.flips,
        "optimal": best.optimal,
        "lower_bound": best.lower_bound,
    }
    if every:
        fields |= {"count": every.count, "solutions": every.solutions, "complete": every.complete}
    if onward is not None:
        fields["after"] = {
            size: len(then.flips) if then.optimal else None for size, then in onward.items()
        }
    return json.dumps(fields)


def in_words(answer: Answer, steps: bool) -> str:
    word, best, every, method, onward = answer
    lines = [f"{_text(word)}: {_verdict(best, method)}"]
    if steps and best.flips and len(_text(word)) <= _WIDEST_STEPS:
        lines += (
            _steps(word, best.flips) if isinstance(word, Word) else _burnt_steps(word, best.flips)
        )
    if onward:
        lines += _each_flip(best, onward)
    if every and best.flips:
        lines += _solutions(every)
    return "\n".join(lines)


def _text(word: Word | Stack) -> str:
    return str(word) if isinstance(word, Word) else spaced(word)


def _verdict(solution: Solution, method: str) -> str:
    if not solution.flips:
        return "already in order."
    flips = f"{counted(len(solution.flips), 'flip')} ({spaced(solution.flips)})"
    how = f"{flips} by the {method} method" if method else flips
    if solution.optimal:
        return f"{how}, the fewest possible."
    if method:
        return f"{how}. Any method needs at least {solution.lower_bound}."
    return (
        f"{how}, not proved the fewest: at least {solution.lower_bound} are needed. "
        "A longer --time-limit may settle it."
    )


def _steps(word: Word, flips: Flips) -> Iterator[str]:
    """Yield a table of the word after each flip. Importing Rich for it would be too slow."""
    width = max(len(str(word)), len("word"))
    styled = sys.stdout.isatty() and os.environ.get("TERM", "dumb") != "dumb"
    yield f"\n  flip  {'word':<{width}}  gaps"
    for size, step in zip((0, *flips), accumulate(flips, Word.flipped, initial=word), strict=True):
        shown = f"{step!s:<{width}}"
        if styled and size:
            turned = step.front(size)
            shown = typer.style(turned, underline=True) + shown.removeprefix(turned)
        yield f"  {size or '':>4}  {shown}  {len(gaps(step.ranks)):>4}"


def _each_flip(best: Solution, onward: Mapping[int, Solution]) -> Iterator[str]:
    yield "\n  first flip  flips left"
    for size, then in onward.items():
        left, way = len(then.flips), ""
        if best.optimal and then.optimal:
            way = CHANGES[left - len(best.flips)]
        figure = str(left) if then.optimal else f"{then.lower_bound} to {left}"
        yield f"  {size:>10}  {figure:>10}  {way if then.optimal else 'not proved'}".rstrip()


def _burnt_steps(stack: Stack, flips: Flips) -> Iterator[str]:
    width = len(str(-len(stack)))
    yield "\n  flip  stack"
    for size, step in zip((0, *flips), accumulate(flips, burnt_flip, initial=stack), strict=True):
        yield f"  {size or '':>4}  {' '.join(f'{pancake:>{width}}' for pancake in step)}"


def _solutions(every: AllSolutions) -> Iterator[str]:
    if not every.best.optimal:
        yield "\nTime ran out before any solution was proved optimal.\n"
        return
    found = counted(every.count, "optimal solution")
    heading = found if every.complete else f"Time ran out after counting {found}"
    listed = len(every.solutions)
    yield f"\n{heading}" + (f", {listed:,} listed (see --limit):" if listed < every.count else ":")
    yield from (f"  {spaced(flips)}" for flips in every.solutions)
