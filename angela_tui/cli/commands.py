"""The list of commands."""

from typing import Annotated

import typer

from angela_tui import __version__
from angela_tui.cli import (
    classes,
    games,
    kit,
    lab,
    machines,
    play,
    serve,
    solve,
    study,
    table,
    train,
)
from angela_tui.cli.launch import open_app
from angela_tui.cli.output import say, use_ascii

commands = typer.Typer(
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["--help", "-h"]},
)


@commands.callback(invoke_without_command=True)
def angela(
    context: typer.Context,
    plain: play.Ascii = False,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """A computer made of matchboxes that learns by losing. With no command, open the app.

    Example: angela play nim
    """
    use_ascii(plain)
    if version:
        say(f"angela {__version__}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        raise typer.Exit(open_app())


for command in (
    play.play,
    train.train,
    study.study,
    solve.solve,
    table.table,
    kit.kit,
    lab.lab,
    serve.serve,
):
    settings = {"ignore_unknown_options": command is solve.solve}
    commands.command(context_settings=settings)(command)
commands.command("class")(classes.school_class)
commands.add_typer(machines.machines, name="machines")
commands.add_typer(games.games, name="games")
