"""`angela class`: the teacher's view of a class, or its results."""

from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from angela_tui.cli.launch import open_app
from angela_tui.cli.options import AsCsv, AsJson, check_one_format
from angela_tui.cli.output import complain, emit, making_boxes, on_a_terminal, print_json, say, show

if TYPE_CHECKING:
    from angela_tui.controllers.classes.register import Register


def school_class(
    name: Annotated[str, typer.Argument(metavar="NAME", help="As given to angela serve --class.")],
    as_json: AsJson = False,
    as_csv: AsCsv = False,
) -> None:
    """Watch a class as it plays, or print its results.

    Example: angela class 8B
    """
    from angela_tui.controllers.classes.register import Register
    from angela_tui.storage.classes import ClassFile
    from angela_tui.storage.csv_exports import class_csv, encoded

    check_one_format(as_json, as_csv)
    register = making_boxes(partial(Register, ClassFile.find(name), complain))
    if as_json:
        print_json(register.as_json())
    elif as_csv:
        emit(encoded(class_csv(register.pairs)))
    elif on_a_terminal():
        from angela_tui.screens.classes.page import ClassPage

        raise typer.Exit(open_app(home=partial(ClassPage, register)))
    else:
        _print_table(register)


def _print_table(register: "Register") -> None:
    from rich.table import Column, Table

    say(f"Class {register.school_class.name} plays {register.school_class.game}.")
    numbers = (Column(title, justify="right") for title in ("games", "she lost"))
    table = Table("pair", *numbers, "now", box=None)
    for pair in register.pairs:
        games, losses = str(pair.progress.games), str(pair.progress.losses)
        table.add_row(pair.name, games, losses, register.standing(pair)[0])
    show(table)
