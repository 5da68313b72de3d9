"""`angela play`: open the app on one game."""

from typing import Annotated

import typer

from angela_tui.cli.launch import open_app
from angela_tui.cli.options import GameId, MachineName, RuleOption, SeatOption, Seed
from angela_tui.cli.output import ascii_only, making_boxes, use_ascii
from solvers.errors import InputError
from solvers.seeds import new_seed

Ascii = Annotated[bool, typer.Option("--ascii", help="Draw nothing but ASCII.")]


def play(
    game: GameId,
    machine: MachineName = None,
    fresh: Annotated[bool, typer.Option("--fresh", help="A new machine; save nothing.")] = False,
    seat: SeatOption = None,
    rule: RuleOption = None,
    seed: Seed = None,
    plain: Ascii = False,
) -> None:
    """Open the app on one game.

    Example: angela play nim:piles=2,3 --fresh
    """
    from angela_tui.screens.navigation import first_page
    from angela_tui.storage.requests import Request
    from solvers.games import read_game

    if fresh and machine is not None:
        raise InputError("Choose one of --machine and --fresh.")
    use_ascii(plain or ascii_only())
    chosen = read_game(game, new_seed() if seed is None else seed)
    request = Request(chosen, machine, rule, seat, seed)
    page = making_boxes(lambda: first_page(request, saving=not fresh))
    raise typer.Exit(open_app(page, saving=not fresh))
