"""The commands for going back through her life."""

from angela_tui.controllers.play.commands.group import Group
from angela_tui.controllers.play.controller import Controller
from solvers.matchbox.replay import discard_games

PAST = Group("Her past")


def _has_played(play: Controller) -> bool:
    return play.life.games > 0


@PAST.command("[", "Rewind", "Go back a game in her life", _has_played)
def game_before(play: Controller) -> None:
    play.seek(play.viewed - 1)


@PAST.command("]", "Forward", "Go forward a game", _has_played)
def game_after(play: Controller) -> None:
    play.seek(play.viewed + 1)


@PAST.command("{", "Last discard", "Go back to when a counter went", _has_played)
def discard_before(play: Controller) -> None:
    _seek_discard(play, backwards=True)


@PAST.command("}", "Next", "Go on to when the next counter went", _has_played)
def discard_after(play: Controller) -> None:
    _seek_discard(play, backwards=False)


@PAST.command("i", "Replay", "Watch the game that is shown, draw by draw", _has_played)
def replay(play: Controller) -> None:
    play.seek(play.viewed, replaying=True)


@PAST.command("ctrl+o", "Machines", "Open, copy, export or delete saved machines")
def machines(play: Controller) -> None:
    play.save()
    play.app.navigator.open_machines(play.saver)


def _seek_discard(play: Controller, backwards: bool) -> None:
    games = discard_games(play.life)
    here = play.viewed if play.activity.past else play.viewed + 1
    beyond = games[games < here][::-1] if backwards else games[games > here]
    if len(beyond):
        play.seek(int(beyond[0]))
    else:
        play.say(f"No counter went {'before' if backwards else 'after'} this.")
