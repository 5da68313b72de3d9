"""Short names for the lab's set-ups."""

from collections.abc import Sequence

from solvers.games import read_game
from solvers.matchbox.lab.experiment import Setup


def labels(setups: Sequence[Setup]) -> list[str]:
    """Name each set-up by whatever tells it from the others."""
    rules = {setup.rule for setup in setups}
    numbers = _differences({rule.id for rule in rules if rule.shows_counts})
    games = _differences({setup.graph.game.id for setup in setups})
    if setups[0].graph.is_puzzle:
        puzzles = [setup.graph.game for setup in setups]
        presets = {
            read_game(each.game).id: each.name
            for each in puzzles[0].presets
            if games[puzzles[0].id]
        }
        return [presets.get(each.id) or games[each.id] or each.title for each in puzzles]
    aspects = [
        [games[setup.graph.game.id] for setup in setups],
        [f"{setup.rule.name} {numbers.get(setup.rule.id, '')}".strip() for setup in setups],
        [f"against {setup.opponent.label}" for setup in setups],
        [f"moving {setup.seat}" for setup in setups],
    ]
    telling = [aspect for aspect in aspects if len(set(aspect)) > 1] or aspects[1:3]
    return [" ".join(words) for words in zip(*telling, strict=True)]


def _differences(ids: set[str]) -> dict[str, str]:
    """Return, for each ID, the parts that not all of them share."""
    return {
        each: " ".join(
            part.replace("=", " ")
            for part in each.split(":")
            if not all(part in other.split(":") for other in ids)
        )
        for each in ids
    }
