"""Where each game stands, in a few words, for the first screen."""

from collections.abc import Callable
from typing import NamedTuple

from angela_tui.controllers.backwords.round import Round
from angela_tui.storage.library import Library
from angela_tui.storage.machine_file import Head
from angela_tui.storage.settings import Settings
from solvers.english import counted
from solvers.games import Puzzle
from solvers.games.backwords import Backwords


class Standing(NamedTuple):
    title: str
    words: str


def standings(settings: Settings, warn: Callable[[str], None]) -> dict[str, Standing]:
    """By the game's name, for the machine or the word that choosing it would open."""
    found: dict[str, Standing] = {}
    heads = [entry.head for entry in Library(warn).entries() if not entry.head.obstacle]
    for head in sorted(heads, key=lambda head: bool(head.rules_problem())):
        game = head.read_game()
        noun = "attempt" if isinstance(game, Puzzle) else "game"
        words = "new rules, so a fresh Angela" if head.rules_problem() else _of_machine(head, noun)
        found.setdefault(game.name, Standing(game.title, words))
    found.pop(Backwords.name, None)
    played = Round.restored(settings.get("backwords round", []))
    if played and played.made:
        flips = counted(played.made, "flip")
        words = f"solved in {flips}" if played.word.solved else f"a word begun, {flips} so far"
        found[Backwords.name] = Standing(Backwords.label, words)
    return found


def _of_machine(head: Head, noun: str) -> str:
    reached = [
        moment.game
        for moment in head.moments
        if moment.what == head.standing and str(moment.seat) == head.training.seat
    ]
    games = reached[-1] if reached else head.tally.games
    return f"{head.state} after {counted(games, noun)}" if games else f"no {noun} yet"
