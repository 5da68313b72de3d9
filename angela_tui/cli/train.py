"""`angela train`: train a machine without the app, and print the result."""

from functools import cache, partial
from threading import Event
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from angela_tui.cli.options import (
    AsJson,
    MachineName,
    OptionalGameId,
    RuleOption,
    SeatOption,
    Seed,
    opponent_option,
)
from angela_tui.cli.output import complain, making_boxes, print_json, progress
from angela_tui.cli.signals import when_told_to_stop
from solvers.matchbox.opponents import Opponent
from solvers.seeds import new_seed

if TYPE_CHECKING:
    from angela_tui.storage.library import OpenMachine
    from solvers.matchbox.goals import Goal
    from solvers.matchbox.life import Life


Until = Literal["unbeatable", "clean"]
Start = Literal["usual", "anywhere"]


def train(
    game: OptionalGameId = None,
    machine: MachineName = None,
    games: Annotated[int | None, typer.Option(min=0, metavar="N", help="Play this many.")] = None,
    until: Annotated[
        Until | None, typer.Option(case_sensitive=False, help="By default, unbeatable.")
    ] = None,
    max_games: Annotated[
        int | None, typer.Option(min=0, metavar="N", help="Give up after this many: 1,000,000.")
    ] = None,
    opponent: Annotated[str, opponent_option("Who trains her")] = "random",
    seat: SeatOption = None,
    start: Annotated[
        Start | None, typer.Option(case_sensitive=False, help="Where each game starts.")
    ] = None,
    rule: RuleOption = None,
    seed: Seed = None,
    as_json: AsJson = False,
) -> None:
    """Train a machine, and show her boxes. Only a named machine is kept.

    Example: angela train nim --opponent perfect --seed 7
    """
    from angela_tui.cli.report import print_report, summarise
    from angela_tui.storage.library import Library
    from angela_tui.storage.requests import Request, open_named
    from solvers.games import read_game
    from solvers.matchbox.goals import Goal
    from solvers.matchbox.training import starts_anywhere

    goal = Goal(games, until, max_games)
    if seed is None and machine is None:
        seed = new_seed()
    rules = None if game is None else read_game(game, new_seed() if seed is None else seed)
    anywhere = starts_anywhere(start, until)
    request = Request(rules, machine, rule, seat, seed, Opponent.named(opponent), anywhere)
    if rules:
        goal.check(rules)
    saved = None
    if machine is not None:
        saved = making_boxes(partial(open_named, Library(complain), request, machine))
    try:
        life = saved.life if saved else making_boxes(partial(request.fresh, rewindable=False))
        if life.graph.is_lost(life.training.seat):
            complain(f"Warning: with best play, the {life.training.seat} player loses this game.")
        before = life.machine.tally
        stopped = _train_and_save(life, goal, saved)
    finally:
        if saved:
            saved.close()
    tally = life.machine.tally.since(before)
    if as_json:
        print_json(summarise(life, tally, stopped))
    else:
        print_report(life, tally, stopped, saved.name if saved else "")


def _train_and_save(life: "Life", goal: "Goal", saved: "OpenMachine | None") -> str:
    """Train to the goal, saving on the way, and return why training stopped."""
    from angela_tui.storage.autosave import Autosaver
    from solvers.matchbox.goals import train_until

    warn = cache(lambda failure: complain(f"{failure} Training goes on, but is not being saved."))
    autosaver = saved and Autosaver(saved, warn)
    interrupted = Event()  # To stop in the middle of a game would leave its lesson half learned.

    def between_games(share: float) -> None:
        report(share)
        if interrupted.is_set():
            if autosaver:
                autosaver.save()
            raise KeyboardInterrupt
        if autosaver:
            autosaver.save_if_due()

    with progress("Training") as report, when_told_to_stop(interrupted.set):
        stopped = train_until(life, goal, between_games)
        if saved:
            saved.save(stopped)
    return stopped
