"""Arguments that several commands share."""

from typing import Annotated, Any, Literal

import typer

from solvers.english import listed
from solvers.errors import InputError
from solvers.matchbox.opponents import USUAL
from solvers.seeds import MOST_SEED


def _complete_game(typed: str) -> list[str]:
    from solvers.games.catalogue import listings

    return [listing.name for listing in listings() if listing.name.startswith(typed)]


def _complete_name(typed: str) -> list[str]:
    from angela_tui.storage.library import Library

    names = (entry.summary.name for entry in Library(lambda warning: None).entries())
    return [name for name in names if name.startswith(typed)]


_GAME_HELP = "Any in angela games list, with options as in nim:piles=3,4,5."
RULE_HELP = "discard, reward, or reward:start=4:win=3:draw=1:loss=-1."

GameId = Annotated[
    str, typer.Argument(metavar="GAME", help=_GAME_HELP, autocompletion=_complete_game)
]
OptionalGameId = Annotated[
    str | None, typer.Argument(metavar="GAME", help=_GAME_HELP, autocompletion=_complete_game)
]
Name = Annotated[
    str, typer.Argument(metavar="NAME", help="A saved machine.", autocompletion=_complete_name)
]
MachineName = Annotated[
    str | None,
    typer.Option(
        "--machine", metavar="NAME", help="A saved machine.", autocompletion=_complete_name
    ),
]
SeatOption = Annotated[
    Literal["first", "second", "both"] | None,
    typer.Option(
        case_sensitive=False, help="Angela's. By default first, unless best play wins from second."
    ),
]
RuleOption = Annotated[str | None, typer.Option("--rule", metavar="RULE", help=RULE_HELP)]
Yes = Annotated[bool, typer.Option("--yes", help="Do not ask first.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON for a program to read.")]
AsCsv = Annotated[bool, typer.Option("--csv", help="Print CSV for a spreadsheet.")]
Seed = Annotated[
    int | None, typer.Option(min=0, max=MOST_SEED, metavar="N", help="Repeat a run exactly.")
]


def opponent_option(purpose: str) -> Any:
    return typer.Option(
        "--opponent",
        metavar="NAME",
        help=f"{purpose}: {listed(USUAL, 'or')}.",
        autocompletion=lambda: [str(opponent) for opponent in USUAL],
    )


def check_one_format(as_json: bool, as_csv: bool) -> None:
    if as_json and as_csv:
        raise InputError("Choose one of --json and --csv.")
