"""The commands for going back through her life."""

import numpy as np
from numpy.typing import NDArray

from angela_tui.controllers.play.commands.group import Group
from angela_tui.controllers.play.controller import Controller
from solvers.matchbox.replay import discard_games

PAST = Group()


def _discards_beyond(play: Controller, backwards: bool) -> NDArray[np.int64]:
    """List the games that cost her a counter, before or after this one, the nearest first."""
    games = discard_games(play.life)
    here = play.viewed if play.activity.past else play.viewed + 1
    return games[games < here][::-1] if backwards else games[games > here]


@PAST.command("[", "Game before", "Look at her as she was a game earlier", lambda play: play.viewed)
def game_before(play: Controller) -> None:
    play.seek(play.viewed - 1)


@PAST.command("]", "Game after", "Look at her a game later", lambda play: play.is_in_the_past)
def game_after(play: Controller) -> None:
    play.seek(play.viewed + 1)


@PAST.command(
    "",
    "Last counter lost",
    "Go back to the last game that cost her a counter",
    lambda play: _discards_beyond(play, backwards=True).size,
)
def discard_before(play: Controller) -> None:
    play.seek(int(_discards_beyond(play, backwards=True)[0]))


@PAST.command(
    "",
    "Next counter lost",
    "Go on to the next game that cost her a counter",
    lambda play: play.is_in_the_past and _discards_beyond(play, backwards=False).size,
)
def discard_after(play: Controller) -> None:
    play.seek(int(_discards_beyond(play, backwards=False)[0]))


@PAST.command("w", "Watch again", "See her last game, move by move", lambda play: play.viewed)
def replay(play: Controller) -> None:
    play.seek(play.viewed, replaying=True)


@PAST.command("", "Machines", "Open, copy, export or delete saved Angelas")
def machines(play: Controller) -> None:
    play.save()
    play.app.navigator.open_machines(play.saver)
