"""`angela machines`: list, show, export, import, rename, copy, reset and delete saved machines."""

from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from angela_tui.cli.options import AsCsv, AsJson, Name, Yes
from angela_tui.cli.output import complain, making_boxes, print_json, progress, say, show
from angela_tui.cli.prompts import confirm, deliver
from solvers.errors import quoted

if TYPE_CHECKING:
    from angela_tui.storage.library import Library

NewName = Annotated[str, typer.Argument(metavar="NEW_NAME")]

machines = typer.Typer(
    rich_markup_mode=None,
    help="Look after saved machines.\n\nExample: angela machines list",
)


def _library() -> "Library":
    from angela_tui.storage.library import Library

    return Library(complain)


@machines.command("list")
def list_machines(as_json: AsJson = False) -> None:
    """List them, the most recently used first.

    Example: angela machines list --json
    """
    from rich.table import Column, Table

    from angela_tui.controllers.verdicts import claim_of
    from angela_tui.storage.machine_file import RULES_CHANGED

    library = _library()
    entries = library.entries()
    summaries = [entry.summary for entry in entries]
    if as_json:
        print_json(
            [
                {"name": summary.name, "game": summary.game, "rule": summary.rule}
                | {"seat": summary.training.seat, "standing": summary.standing}
                | {"changed_by_hand": summary.by_hand}
                | {"obstacle": summary.obstacle or summary.rules_problem() or None}
                | summary.tally._asdict()
                for summary in summaries
            ]
        )
    elif summaries:
        folding = (Column(title, overflow="fold") for title in ("name", "game"))
        table = Table(*folding, "rule", Column("games", justify="right"), "state", "used", box=None)
        for entry, summary in zip(entries, summaries, strict=True):
            used = f"{datetime.fromtimestamp(summary.saved_at):%Y-%m-%d}"
            rule = summary.rule.partition(":")[0]
            state = RULES_CHANGED if summary.rules_problem() else str(claim_of(entry))
            table.add_row(summary.name, summary.game, rule, f"{summary.tally.games:,}", state, used)
        show(table)
        for obstacle in filter(
            None, (summary.obstacle or summary.rules_problem() for summary in summaries)
        ):
            say(obstacle)
    elif not library.unreadable:
        say("No machines are saved yet. Play a game, or try: angela train nim --machine Ada")
    for error in library.unreadable:
        complain(str(error))
    raise typer.Exit(1 if library.unreadable else 0)


@machines.command("show")
def show_machine(name: Name, as_json: AsJson = False) -> None:
    """Show a machine's boxes and her lifetime score.

    Example: angela machines show Ada
    """
    from angela_tui.cli.report import print_report, summarise
    from angela_tui.storage.machine_file import MachineFile

    file = MachineFile(_library().find(name).path)
    life = making_boxes(file.load)
    if as_json:
        print_json(summarise(life, life.machine.tally, file.loaded.stopped))
    else:
        print_report(life, life.machine.tally, "games", file.loaded.name)


@machines.command()
def export(
    name: Name,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Where to write; - for stdout.")],
    as_csv: AsCsv = False,
    curve: Annotated[bool, typer.Option("--curve", help="Her learning curve, as CSV.")] = False,
    yes: Yes = False,
) -> None:
    """Write a machine as JSON, or her boxes as CSV if FILE ends in .csv.

    Example: angela machines export Ada ada.json
    """
    from angela_tui.storage.exports import Export

    entry = _library().find(name)
    boxes = as_csv or file.suffix.lower() == ".csv"
    kind = Export.CURVE if curve else Export.BOXES if boxes else Export.MACHINE
    deliver(file, kind.contents(entry.summary.name, making_boxes(entry.load)), yes)


@machines.command("import")
def import_machine(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="An exported machine.")],
    name: Annotated[str | None, typer.Option("--name", metavar="NAME", help="Rename it.")] = None,
) -> None:
    """Check an exported machine, and add it.

    Example: angela machines import ada.json --name Beth
    """
    from solvers.matchbox.machine_json import import_json

    library = _library()
    with progress("Replaying her games") as report:
        free_name, life = import_json(
            file, report, lambda own: library.unused(own if name is None else name)
        )
    saved = library.add(free_name, life)
    saved.close()
    say(f"Imported {quoted(saved.name)}: {life.graph.game.title}, {life.games:,} games.")


@machines.command()
def rename(name: Name, new_name: NewName) -> None:
    """Give a machine another name.

    Example: angela machines rename Ada Augusta
    """
    library = _library()
    library.rename(library.find(name), new_name)
    say(f"Renamed {quoted(name)} to {quoted(new_name)}.")


@machines.command()
def copy(name: Name, new_name: NewName) -> None:
    """Copy a machine, with her history.

    Example: angela machines copy Ada "Ada before the lesson"
    """
    library = _library()
    library.copy(library.find(name), new_name)
    say(f"Copied {quoted(name)} to {quoted(new_name)}.")


@machines.command()
def reset(name: Name, yes: Yes = False) -> None:
    """Put every counter back, and clear the score and the history.

    Example: angela machines reset Ada
    """
    library = _library()
    entry = library.find(name)
    confirm(f"Make {quoted(name)} forget everything?", yes)
    library.reset(entry)
    say(f"Reset {quoted(name)}.")


@machines.command()
def delete(name: Name, yes: Yes = False) -> None:
    """Delete a machine for good.

    Example: angela machines delete Ada
    """
    library = _library()
    entry = library.find(name)
    confirm(f"Delete {quoted(name)} for good?", yes)
    library.delete(entry)
    say(f"Deleted {quoted(name)}.")
