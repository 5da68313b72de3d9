"""`angela solve`: the fewest flips for a word, or for each word in a file."""

import re
from pathlib import Path
from typing import Annotated

import typer

from angela_tui.cli.options import AsJson
from angela_tui.cli.solving import BY_HAND, Method, Solver
from angela_tui.cli.word_files import open_words
from solvers.errors import InputError, quoted


def solve(
    word: Annotated[
        list[str] | None,
        typer.Argument(metavar="WORD", help="Letters, or different numbers: angela, or 3 4 2 1."),
    ] = None,
    file: Annotated[
        Path | None,
        typer.Option("--file", metavar="FILE", help="Solve a word a line; - is standard input."),
    ] = None,
    column: Annotated[
        str | None,
        typer.Option(
            metavar="NAME|N",
            help="The file's column with the word; N- is from N on, and 1- is the whole line.",
        ),
    ] = None,
    method: Annotated[
        Method, typer.Option(case_sensitive=False, help="Fewest flips, or a way to do it by hand.")
    ] = Method.OPTIMAL,
    burnt: Annotated[
        bool | None,
        typer.Option(
            "--burnt/--no-burnt",
            help="Whether a minus marks a pancake's burnt side, or makes its size negative.",
        ),
    ] = None,
    every: Annotated[
        bool, typer.Option("--all", help="Count and list the optimal solutions.")
    ] = False,
    each_flip: Annotated[
        bool, typer.Option("--each-flip", help="Give the fewest flips left after each first flip.")
    ] = False,
    limit: Annotated[
        int, typer.Option(min=0, max=10**9, metavar="N", help="The most that --all lists.")
    ] = 1000,
    time_limit: Annotated[
        float, typer.Option(metavar="SECONDS", help="For each word; then the best found is given.")
    ] = 60,
    as_json: AsJson = False,
) -> None:
    """Sort a Backwords word of up to 100 symbols in the fewest flips.

    Example: angela solve planet
    """
    for argument in word or ():  # The parser lets unknown options by, since -1 is a size.
        if re.match(r"-\D", argument):
            raise InputError(f"No such option: {quoted(argument)}. Try --help.")
    if column is not None and file is None:
        raise InputError("--column names a column of a file. Add --file, or leave it out.")
    if bool(word) == (file is not None):
        raise InputError("Give either a word or --file. Example: angela solve planet")
    if not time_limit >= 0:
        raise InputError(f"The time limit is {time_limit:g}. Give a number of seconds, such as 10.")
    if every and method is not Method.OPTIMAL:
        name = BY_HAND[method][0]
        raise InputError(f"The {name} method has one solution. Leave out --all or --method.")
    if burnt and (every or method is not Method.OPTIMAL):
        raise InputError("--burnt finds one optimal solution. Leave out --all and --method.")
    if each_flip and (burnt or method is not Method.OPTIMAL):
        raise InputError("--each-flip judges a plain word's flips. Leave out --burnt and --method.")
    is_name = column is not None
    solver = Solver(
        method, burnt, is_name, limit if every else None, each_flip, time_limit, as_json
    )
    if file is None:
        solver.answer_word(" ".join(word or ()))
    elif not solver.answer_file(*open_words(file, column)):
        raise typer.Exit(1)
