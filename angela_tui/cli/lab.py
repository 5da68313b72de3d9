"""`angela lab`: train many machines, and print how each rule and opponent did."""

from typing import TYPE_CHECKING, Annotated

import typer

from angela_tui.cli.options import (
    RULE_HELP,
    AsCsv,
    AsJson,
    GameId,
    SeatOption,
    Seed,
    check_one_format,
    opponent_option,
)
from angela_tui.cli.output import emit, making_boxes, print_json, progress, say, show
from angela_tui.style.glyphs import bar
from solvers.english import counted, percent
from solvers.matchbox.learning_rules import DISCARD_NAME
from solvers.seeds import new_seed

if TYPE_CHECKING:
    from rich.table import Table

    from solvers.matchbox.lab.experiment import Lab
    from solvers.matchbox.lab.results import Results

_CURVES_ACROSS = 3  # As many as 80 columns hold.


def lab(
    game: GameId,
    machines: Annotated[int, typer.Option(metavar="N", help="For each set-up.")] = 10_000,
    games: Annotated[int, typer.Option(metavar="N", help="For each machine.")] = 500,
    rule: Annotated[
        list[str] | None, typer.Option("--rule", metavar="RULE", help=f"{RULE_HELP} Repeatable.")
    ] = None,
    opponent: Annotated[list[str] | None, opponent_option("Repeatable")] = None,
    seat: SeatOption = None,
    seed: Seed = None,
    cores: Annotated[
        int | None, typer.Option(min=1, max=256, metavar="N", help="By default, all.")
    ] = None,
    refill: Annotated[
        bool, typer.Option("--refill", help="Restock a machine that gives up, and play on.")
    ] = False,
    each_machine: Annotated[
        bool, typer.Option("--each-machine", help="Each machine's own result, as CSV or JSON.")
    ] = False,
    as_json: AsJson = False,
    as_csv: AsCsv = False,
) -> None:
    """Train thousands of machines, every rule against every opponent.

    Example: angela lab nim --opponent perfect --opponent random
    """
    from angela_tui.storage.csv_exports import lab_csv
    from solvers.exact import unfold
    from solvers.games import read_game
    from solvers.matchbox.lab.experiment import Lab, check_size, setups_for
    from solvers.matchbox.lab.results import Exam, Spread

    check_one_format(as_json, as_csv)
    rules, opponents = rule or [DISCARD_NAME], opponent or ["random"]
    check_size(len(rules) * len(opponents), machines, games)
    graph = making_boxes(lambda: unfold(read_game(game)))
    seed = new_seed() if seed is None else seed
    setups = setups_for(graph, rules, opponents, seat)
    experiment = Lab(setups, machines, games, seed, refill, each_machine)
    with progress("Training") as report:
        experiment.finish(report, cores)
    if as_json:
        runs = [
            {
                key: each._asdict() if isinstance(each, Spread | Exam) else each
                for key, each in run.items()
            }
            for run in experiment.runs()
        ]
        seconds = round(experiment.seconds, 4)
        print_json({"game": graph.game.id, "seed": seed, "seconds": seconds, "runs": runs})
    elif as_csv or each_machine:
        emit(lab_csv(experiment))
    else:
        _show(experiment)


def _show(experiment: "Lab") -> None:
    from rich.text import Text

    from solvers.matchbox.lab.conclusion import conclusion
    from solvers.matchbox.lab.labels import labels

    names, results = labels(experiment.setups), experiment.results
    graph = experiment.setups[0].graph
    size = (
        f"{counted(experiment.machines, 'machine')} of {counted(experiment.games, graph.game_noun)}"
    )
    show(Text(f"{graph.game.title} · {size} · seed {experiment.seed}", "bold"))
    show("", _summary(names, results))
    for first in range(0, len(names), _CURVES_ACROSS):
        group = slice(first, first + _CURVES_ACROSS)
        show("", _curves(names[group], results[group], experiment.games))
    if not graph.is_puzzle:
        show("", _last_game(names, results), "", _exam(names, results))
    cure = "Add --refill to restock them and play on."
    show("", conclusion(experiment.setups, results, cure=cure))
    played = sum(result.games_played for result in results)
    say(f"{counted(played, graph.game_noun)} in {experiment.seconds:.2f} s.")


def _summary(names: list[str], results: list["Results"]) -> "Table":
    endings = ("solved", "impossible") if results[0].is_puzzle else ("unbeatable", "gave up")
    table = _figures("", *endings, "mean", "median", "p10", "p90")
    for name, result in zip(names, results, strict=True):
        spread = result.spread
        games = [f"{spread.mean:,.1f}", *(f"{n:,}" for n in spread[1:4])] if spread else ["-"] * 4
        table.add_row(name, f"{result.succeeded:,}", f"{result.stopped:,}", *games)
    return table


def _last_game(names: list[str], results: list["Results"]) -> "Table":
    table = _figures(f"game {results[0].games:,}", "playing", "won", "drawn", "lost", "first box")
    for name, part in zip(names, results, strict=True):
        rates = part.playing_rate, part.win_rate, part.draw_rate, part.loss_rate
        table.add_row(name, *(percent(rate[-1]) for rate in rates), f"{part.first_box[-1]:,.1f}")
    return table


def _exam(names: list[str], results: list["Results"]) -> "Table":
    table = _figures("exam", "loses to perfect", "loses to random", "machines")
    for name, (perfect, random, machines) in zip(names, (r.exam for r in results), strict=True):
        table.add_row(name, percent(perfect), percent(random), f"{machines:,}")
    return table


def _figures(corner: str, *titles: str) -> "Table":
    """Start a table with a column of names, headed `corner`, and then columns of numbers."""
    from rich.table import Column, Table

    figures = (Column(title, justify="right", no_wrap=True) for title in titles)
    return Table(Column(corner, overflow="fold"), *figures, box=None)


def _curves(names: list[str], results: list["Results"], games: int) -> "Table":
    """Tabulate the share of machines that lost game 1, 2, 5, 10, 20 and so on."""
    from rich.table import Column, Table

    noun, verb = ("attempt", "failed") if results[0].is_puzzle else ("game", "lost")
    lost = (Column(f"{verb}, {name}", overflow="fold") for name in names)
    table = Table(Column(noun, justify="right", no_wrap=True), *lost, box=None)
    rates = [result.loss_rate for result in results]
    marks = {step * 10**power for step in (1, 2, 5) for power in range(7)} | {games}
    for game in sorted(mark for mark in marks if mark <= games):
        shares = (float(rate[game - 1]) for rate in rates)
        table.add_row(f"{game:,}", *(f"{percent(share):>6} {bar(share, 10)}" for share in shares))
    return table
