"""How far the player has got with each game, in a few words, for its card or menu line."""

from collections.abc import Callable
from typing import NamedTuple

from angela_tui.controllers.backwords.round import Round
from angela_tui.storage.library import Library
from angela_tui.storage.machine_file import Summary
from angela_tui.storage.settings import Settings
from solvers.english import counted
from solvers.games import Puzzle
from solvers.games.backwords import Backwords


class Standing(NamedTuple):
    title: str
    words: str


def standings(settings: Settings, warn: Callable[[str], None]) -> dict[str, Standing]:
    """Describe the machine or word that each game would open with, keyed by the game's name."""
    found: dict[str, Standing] = {}
    summaries = [entry.summary for entry in Library(warn).entries() if not entry.summary.obstacle]
    for summary in sorted(summaries, key=lambda summary: bool(summary.rules_problem())):
        game = summary.read_game()
        noun = "attempt" if isinstance(game, Puzzle) else "game"
        words = (
            "new rules, so a fresh Angela"
            if summary.rules_problem()
            else _describe_machine(summary, noun)
        )
        found.setdefault(game.name, Standing(game.title, words))
    found.pop(Backwords.name, None)
    played = Round.restored(settings.get("backwords round", []))
    if played and played.made:
        flips = counted(played.made, "flip")
        words = f"solved in {flips}" if played.word.solved else f"a word begun, {flips} so far"
        found[Backwords.name] = Standing(Backwords.label, words)
    return found


def _describe_machine(summary: Summary, noun: str) -> str:
    reached = [
        moment.game
        for moment in summary.moments
        if moment.what == summary.standing and str(moment.seat) == summary.training.seat
    ]
    games = reached[-1] if reached else summary.tally.games
    return f"{summary.state} after {counted(games, noun)}" if games else f"no {noun} yet"
