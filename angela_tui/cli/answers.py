"""A word's solution, printed for a person or a program."""

import os
import sys
from itertools import accumulate
from typing import NamedTuple

import typer

from angela_tui.cli.output import say
from solvers.backwords import AllSolutions, Flips, Solution, Word, gaps
from solvers.english import counted, spaced

_WIDEST_STEPS = 60


class Answer(NamedTuple):
    """What `solve` found for one word."""

    word: Word
    best: Solution
    every: AllSolutions | None = None
    simple: bool = False
    """Whether the simple method was asked for."""


def document(answer: Answer) -> dict[str, object]:
    word, best, every, _ = answer
    fields: dict[str, object] = {
        "word": str(word),
        "goal": str(word.goal),
        "flips": best.flips,
        "optimal": best.optimal,
        "lower_bound": best.lower_bound,
    }
    if every:
        fields |= {"count": every.count, "solutions": every.solutions, "complete": every.complete}
    return fields


def say_answer(answer: Answer, steps: bool) -> None:
    word, best, every, simple = answer
    say(f"{word}: {_verdict(best, simple)}")
    if steps and best.flips and len(str(word)) <= _WIDEST_STEPS:
        _say_steps(word, best.flips)
    if every and best.flips:
        _say_solutions(every)


def _verdict(solution: Solution, simple: bool) -> str:
    if not solution.flips:
        return "already in order."
    flips = f"{counted(len(solution.flips), 'flip')} ({spaced(solution.flips)})"
    how = f"{flips} by the simple method" if simple else flips
    if solution.optimal:
        return f"{how}, the fewest possible."
    if simple:
        return f"{how}. Any method needs at least {solution.lower_bound}."
    return (
        f"{how}, not proved the fewest: at least {solution.lower_bound} are needed. "
        "A longer --time-limit may settle it."
    )


def _say_steps(word: Word, flips: Flips) -> None:
    """Plain lines, since importing Rich would take longer than all the rest."""
    width = max(len(str(word)), len("word"))
    styled = sys.stdout.isatty() and os.environ.get("TERM", "dumb") != "dumb"
    say(f"\n  flip  {'word':<{width}}  gaps")
    for size, step in zip((0, *flips), accumulate(flips, Word.flipped, initial=word), strict=True):
        shown = f"{step!s:<{width}}"
        if styled and size:
            turned = step.front(size)
            shown = typer.style(turned, underline=True) + shown.removeprefix(turned)
        say(f"  {size or '':>4}  {shown}  {len(gaps(step.ranks)):>4}")


def _say_solutions(every: AllSolutions) -> None:
    if not every.best.optimal:
        say("\nTime ran out before any solution was proved optimal.\n")
        return
    found = counted(every.count, "optimal solution")
    heading = found if every.complete else f"Time ran out after counting {found}"
    listed = len(every.solutions)
    say(f"\n{heading}" + (f", {listed:,} listed (see --limit):" if listed < every.count else ":"))
    for flips in every.solutions:
        say(f"  {spaced(flips)}")
