"""How far the player has got with each game, in a few words, for its card or menu line."""

from collections.abc import Callable
from typing import NamedTuple

from angela_tui.controllers.verdicts import claim_of, when
from angela_tui.storage.attempt import Attempt, WordAttempt
from angela_tui.storage.attempts import Attempts
from angela_tui.storage.library import Library
from angela_tui.storage.machine_file import Entry
from solvers.english import counted
from solvers.errors import AngelaError
from solvers.games import Puzzle, read_game
from solvers.games.backwords import Backwords


class Standing(NamedTuple):
    title: str
    words: str


def standings(attempts: Attempts, warn: Callable[[str], None]) -> dict[str, Standing]:
    """Describe the machine or word that each game would open with, keyed by the game's name."""
    found: dict[str, Standing] = {}
    waiting = (library := Library(warn)).games_waiting()
    entries = [entry for entry in library.entries() if not entry.summary.obstacle]
    for entry in sorted(entries, key=lambda entry: bool(entry.summary.rules_problem())):
        if (game := entry.summary.read_game()).name not in found:
            found[game.name] = Standing(game.title, _describe(entry, entry.path.stem in waiting))
    found.pop(Backwords.name, None)
    if (word := next(iter(attempts.newest_first(WordAttempt)), None)) and word.flips:
        flips = counted(len(word.flips), "flip")
        words = f"solved in {flips}" if word.over else f"a word begun, {flips} so far"
        found[Backwords.name] = Standing(Backwords.label, words)
    return found


def can_be_played(attempt: Attempt) -> bool:
    """Say whether its game is still here. Someone's own may have been removed, or be broken."""
    try:
        read_game(attempt.game)
    except AngelaError:
        return False
    return True


def _describe(entry: Entry, has_game_waiting: bool) -> str:
    if entry.summary.rules_problem():
        return "new rules, so a fresh Angela"
    noun = "attempt" if isinstance(entry.summary.read_game(), Puzzle) else "game"
    state, seat, games = claim_of(entry)
    if not games:
        return "begun, and waiting for you" if has_game_waiting else f"no {noun} yet"
    if seat:
        return f"{state} {when(seat)}, after {counted(games, noun)}"
    return f"{state} after {counted(games, noun)}"
