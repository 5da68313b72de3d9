"""`angela games`: list the games, and start, check, add or remove the user's own."""

from pathlib import Path
from shlex import quote
from typing import Annotated

import typer

from angela_tui.cli.options import AsJson, Yes
from angela_tui.cli.output import making_boxes, print_json, say, show
from angela_tui.cli.prompts import confirm, deliver
from solvers.errors import InputError, quoted

File = Annotated[Path, typer.Argument(metavar="FILE.py")]

games = typer.Typer(
    rich_markup_mode=None,
    help="List the games, or add your own.\n\nExample: angela games new squares.py",
)


@games.command("list")
def list_games(as_json: AsJson = False) -> None:
    """List them: built in, added by you, and offered by installed packages.

    Example: angela games list --json
    """
    from rich.table import Column, Table

    from angela_tui.controllers.game_list import look_at
    from solvers.games.catalogue import listings

    found = [look_at(listing) for listing in listings()]
    if as_json:
        print_json(
            [
                {"name": each.listing.name, "kind": each.kind, "source": each.listing.source}
                | ({"problem": each.problem} if each.problem else {})
                for each in found
            ]
        )
        return
    table = Table(Column("name", overflow="fold"), "kind", "source", "about", box=None)
    for each in found:
        about = "" if each.game is None else each.game.pitch or each.game.aim
        table.add_row(each.listing.name, each.kind or "broken", each.listing.source, str(about))
    show(table)
    for problem in filter(None, (each.problem for each in found)):
        say(problem)


@games.command()
def new(
    file: File,
    like: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Copy chomp, subtraction, ferry, jugs or hanoi."),
    ] = None,
    yes: Annotated[bool, typer.Option("--yes", help="Overwrite a file that is there.")] = False,
) -> None:
    """Write a working game to start from, named after its file.

    Example: angela games new towers.py --like hanoi
    """
    from angela_tui.storage.own_games import starter

    if file.is_file() and not yes:  # It may be an hour's work, with no other copy.
        raise InputError(f"{file} exists already. Choose another name, or add --yes to replace it.")
    name, source = starter(file, like)
    remark = f", a game called {name}. Edit it, and then: angela games check {quote(str(file))}"
    deliver(file, source.encode(), True, remark)


@games.command()
def check(file: File) -> None:
    """Try a game at every position, and say how large it is and who wins.

    Example: angela games check squares.py
    """
    _checked(file, shows_printing=True)
    say(f"To play it: angela games add {quote(str(file))}")


@games.command()
def add(file: File, yes: Yes = False) -> None:
    """Check a game, and copy it into your games folder. Do it again after each edit.

    Example: angela games add squares.py
    """
    from angela_tui.storage import own_games

    source, names = _checked(file, shows_printing=False)
    for name in names:
        if own_games.would_replace(source, name):
            confirm(f"Replace your game {name}?", yes)
        if kept := own_games.add(source, name):
            say(f"It replaces the game of that name, which is kept as {kept}.")
        say(f"Added {name}. It is under More games in the app, or try: angela play {name}")


@games.command()
def remove(name: Annotated[str, typer.Argument(metavar="NAME")], yes: Yes = False) -> None:
    """Remove a game that you added. Its machines are left for when it comes back.

    Example: angela games remove squares
    """
    from angela_tui.storage import own_games
    from solvers.games.catalogue import find_listing

    name = name if find_listing(name) else name.lower()
    if (holder := find_listing(name)) and holder.source == "user":
        confirm(f"Remove {quoted(name)}?", yes)
    say(f"Removed {quoted(name)}. Its file is kept as {own_games.remove(name)}.")


def _checked(file: Path, shows_printing: bool) -> tuple[str, list[str]]:
    """Check a file, print what is in it, and return its source and its games' names."""
    from angela_tui.cli.game_check import check_file
    from solvers.games.loading import read_source

    source = read_source(file)
    games = making_boxes(lambda: check_file(str(file), source, shows_printing))
    for game in games:
        say(f"{game.name} passes every check. {game.summary}")
    return source, [game.name for game in games]
