"""The lab's results as one sentence, which claims no more than the sample supports."""

from collections.abc import Sequence
from math import hypot, sqrt
from typing import NamedTuple

from solvers.matchbox.lab.experiment import Setup
from solvers.matchbox.lab.results import Z_95, Results

_ENOUGH_MACHINES = 30
_NEARLY_ALL = 0.98  # Below this, a mean over those that got there would flatter the slow.


class _Estimate(NamedTuple):
    value: float
    margin: float
    label: str
    text: str


def labels(setups: Sequence[Setup]) -> list[str]:
    """Each set-up, named by whatever tells it from the others."""
    rules = {setup.rule for setup in setups}
    numbers = _differences({rule.id for rule in rules if rule.shows_counts})
    games = _differences({setup.graph.game.id for setup in setups})
    aspects = [
        [games[setup.graph.game.id] for setup in setups],
        [f"{setup.rule.name} {numbers.get(setup.rule.id, '')}".strip() for setup in setups],
        [f"against {setup.opponent}" for setup in setups],
    ]
    telling = [aspect for aspect in aspects if len(set(aspect)) > 1] or aspects[1:]
    return [" ".join(words) for words in zip(*telling, strict=True)]


def _differences(ids: set[str]) -> dict[str, str]:
    """For each ID, the parts that not all of them share."""
    return {
        each: " ".join(
            part.replace("=", " ")
            for part in each.split(":")
            if not all(part in other.split(":") for other in ids)
        )
        for each in ids
    }


def conclusion(names: Sequence[str], results: Sequence[Results]) -> str:
    if min(part.machines for part in results) < _ENOUGH_MACHINES:
        return f"Too few machines to say anything: it takes at least {_ENOUGH_MACHINES} of each."
    if all(part.unbeatable >= _NEARLY_ALL * part.machines for part in results):
        claim, better, measure = "She is unbeatable after a mean of", "sooner", _speed
    else:
        claim, better = f"At game {len(results[0].losses):,} she loses", "less"
        measure = _last_loss_rate
    best, *others = sorted(map(measure, names, results))
    if not others:
        return f"{claim} {best.text} {best.label} (95% confidence)."
    rival = others[0]
    clear = rival.value - best.value > hypot(best.margin, rival.margin)
    verdict = f"clearly {better} than" if clear else "too close to tell from"
    return (
        f"{claim} {best.text} {best.label}, {verdict} {rival.text} {rival.label} (95% confidence)."
    )


def _speed(name: str, results: Results) -> _Estimate:
    spread = results.games_to_unbeatable
    assert spread is not None
    text = f"{spread.mean:,.1f} ± {spread.margin:,.1f} games"
    return _Estimate(spread.mean, spread.margin, _phrase(name), text)


def _last_loss_rate(name: str, results: Results) -> _Estimate:
    rate, count = float(results.loss_rate[-1]), results.machines
    adjusted = (rate * count + 2) / (count + 4)  # Agresti and Coull: sound even at 0% or 100%.
    margin = Z_95 * sqrt(adjusted * (1 - adjusted) / (count + 4))
    digits = 1 if margin >= 0.001 else 2
    return _Estimate(rate, margin, _phrase(name), f"{rate:.{digits}%} ± {margin:.{digits}%}")


def _phrase(name: str) -> str:
    return name if name.startswith("against") else f"with {name}"
