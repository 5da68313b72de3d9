"""`angela study`: her empty boxes, the shortest rule that fits them, and its test."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from angela_tui.cli.options import AsJson, GameId, Seed
from angela_tui.cli.output import making_boxes, print_json, progress, show
from solvers.english import counted
from solvers.seeds import new_seed

if TYPE_CHECKING:
    from solvers.study.findings import Findings

_MOST_LISTED = 40


def study(
    game: GameId,
    larger: Annotated[
        str | None,
        typer.Option(metavar="GAME", help="Where to test the rule. By default, a larger start."),
    ] = None,
    seed: Seed = None,
    as_json: AsJson = False,
) -> None:
    """Train a machine fully, and look for a rule in her empty boxes.

    Example: angela study subtraction --larger subtraction:pile=200
    """
    from solvers.exact import unfold
    from solvers.games import read_game
    from solvers.matchbox.machine import Machine
    from solvers.study import findings

    games = [read_game(each) for each in (game, larger) if each is not None]
    graph, *others = making_boxes(lambda: list(map(unfold, games)))
    seed = new_seed() if seed is None else seed
    with progress("Studying her boxes", measured=False) as report:
        found = findings.study(Machine(graph), graph.favoured_seat, seed, report, *others)
    trial = found.trial
    lost = list(map(graph.text, found.empty))
    wrong = list(map(trial.graph.text, trial.wrong)) if trial else []
    if not as_json:
        _print_findings(found, lost, wrong)
        return
    print_json(
        {
            "game": graph.game.id,
            "seed": seed,
            "boxes": len(found.boxes),
            "games": found.finished.games,
            "lost": lost,
            "rule": found.rule and str(found.rule),
            "larger": trial and trial.graph.text(0),
            "tested": len(trial.tried) if trial else 0,
            "counterexamples": wrong,
        }
    )


def _print_findings(found: "Findings", lost: Sequence[str], wrong: Sequence[str]) -> None:
    from rich.text import Text

    from angela_tui.controllers.study.wording import rule_or_why_not, trial_in_words

    game, boxes = found.graph.game, counted(len(found.boxes), "box")
    show(Text(f"{game.title} · {game.aim}", "bold"))
    games = counted(found.finished.games, "game")
    show(
        f"After {games} she has no losing counter. Empty, and so lost: {len(lost):,} of her "
        f"{boxes}."
    )
    if lost:
        show(_some_of(lost))
    show("", Text(rule_or_why_not(found), "bold" if found.rule else ""))
    if found.rule:
        show(trial_in_words(found) + ("" if found.trial else " Name one with --larger."))
    if wrong:
        show(_some_of(wrong))


def _some_of(texts: Sequence[str]) -> str:
    more = len(texts) - _MOST_LISTED
    rest = f" and {more:,} more. --json lists them all." if more > 0 else ""
    return "  " + " · ".join(texts[:_MOST_LISTED]) + rest
