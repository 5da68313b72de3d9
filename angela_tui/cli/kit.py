"""`angela kit`: make the PDF for building her from real matchboxes."""

import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

from angela_tui.cli.options import MachineName, OptionalGameId, RuleOption, SeatOption, Yes
from angela_tui.cli.output import complain
from angela_tui.cli.prompts import deliver, is_standard_output
from solvers.errors import InputError

PaperSize = Literal["a4", "letter"]


def kit(
    output: Annotated[
        Path, typer.Option("--output", metavar="FILE.pdf", help="Where to write; - for stdout.")
    ],
    game: OptionalGameId = None,
    machine: MachineName = None,
    paper: Annotated[PaperSize, typer.Option(case_sensitive=False, help="Its size.")] = "a4",
    label: Annotated[
        str, typer.Option(metavar="WxH", help="Millimetres. 35x15 fits a tray's end.")
    ] = "50x35",
    sheet: Annotated[
        bool, typer.Option("--sheet", help="A small machine on one sheet, for a pencil and a die.")
    ] = False,
    seat: SeatOption = None,
    rule: RuleOption = None,
    seed: Annotated[int, typer.Option(min=0, metavar="N", help="Picks a Backwords word.")] = 0,
    yes: Yes = False,
) -> None:
    """Make a PDF for building her from real matchboxes.

    Example: angela kit nim --output nim-kit.pdf
    """
    from angela_tui.games import tabletop_for
    from angela_tui.kit import make_kit, make_sheet, read_label_size
    from angela_tui.storage.library import Library
    from angela_tui.storage.requests import Request
    from solvers.english import counted
    from solvers.games import read_game

    if is_standard_output(output) and sys.stdout.isatty():
        raise InputError("A PDF cannot be shown in a terminal. Name a file, or pipe it onward.")
    size = read_label_size(label)
    request = Request(None if game is None else read_game(game, seed), machine, rule, seat)
    if machine is None:
        name, life = "", request.fresh(rewindable=False)
    else:
        entry = Library(complain).find(machine)
        request.check_matches(entry)
        name, life = entry.summary.name, entry.load()
        life.training = request.applied_to(life.training, life.graph)
    table = tabletop_for(life.graph)
    if sheet:
        pdf, pages = make_sheet(life, table, name, paper)
    else:
        pdf, pages = make_kit(life, table, name, paper, size)
    deliver(output, pdf, yes, f": {counted(pages, 'page')}. Print it at its actual size.")
