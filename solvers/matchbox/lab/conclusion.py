"""The lab's results in a sentence or two, which claim no more than the sample supports."""

from collections.abc import Sequence
from math import hypot, sqrt
from typing import NamedTuple

from solvers.english import listed, percent
from solvers.games import read_game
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
    """For each ID, the parts that not all of them share."""
    return {
        each: " ".join(
            part.replace("=", " ")
            for part in each.split(":")
            if not all(part in other.split(":") for other in ids)
        )
        for each in ids
    }


def conclusion(names: Sequence[str], results: Sequence[Results], cure: str = "") -> str:
    """`cure` says how to refill the machines that give up."""
    if min(part.machines for part in results) < _ENOUGH_MACHINES:
        return f"Too few machines to say anything: it takes at least {_ENOUGH_MACHINES} of each."
    games, is_puzzle = results[0].games, results[0].is_puzzle
    if all(part.settled >= _NEARLY_ALL * part.machines for part in results):
        claim = "She settles it in" if is_puzzle else "She is unbeatable after"
        claim, better, measure = f"{claim} a mean of", "sooner", _speed
    elif is_puzzle:
        claim, better, measure = f"At attempt {games:,} she is still searching", "less", _unsettled
    else:
        claim, better, measure = f"At game {games:,} she loses", "less", _last_loss_rate
    ranked = sorted(
        ((measure(_phrase(name), part), part) for name, part in zip(names, results, strict=True)),
        key=lambda pair: pair[0],
    )
    (best, *others), compared = zip(*ranked[:2], strict=True)
    finding = f"{claim} {best.text} {best.label}"
    for rival in others:
        clear = rival.value - best.value > hypot(best.margin, rival.margin)
        verdict = f"clearly {better} than" if clear else "too close to tell from"
        finding += f", {verdict} {rival.text} {rival.label}"
    last = [f"Last comes {each.text} {each.label}." for each, _ in ranked[2:][-1:]]
    caveat = _impossible(names, results) if is_puzzle else _caveat(compared, cure)
    caveat = caveat or "".join(last)
    return f"{finding} (95% confidence). {caveat}".rstrip()


def first_boxes(names: Sequence[str], results: Sequence[Results], cure: str = "") -> str:
    """What Michie's graph shows, in the place of the `conclusion`."""
    ends = listed(
        f"{part.first_box[-1]:,.1f} {_phrase(name)}"
        for name, part in zip(names[:4], results, strict=False)
    )
    words = f"From {results[0].stock:,} counters, her first turn's boxes end with a mean of {ends}."
    if results[0].is_puzzle or not any(part.stopped for part in results[:4]):
        return words
    gone = listed(percent(part.stopped / max(part.machines, 1)) for part in results[:4])
    return f"{words} On the way, {gone} ran out and gave up. {cure}"


def _impossible(names: Sequence[str], results: Sequence[Results]) -> str:
    hopeless = [_phrase(name) for name, part in zip(names, results, strict=True) if part.stopped]
    if not hopeless:
        return ""
    where = f" {listed(hopeless)}" if len(hopeless) < len(results) else ""
    return f"It is impossible{where}, and she proves it."


def _caveat(compared: Sequence[Results], cure: str) -> str:
    """Those that gave up count as losing, and may be most of the figure."""
    if any(part.refilled for part in compared):
        shares = listed(percent(part.refilled / part.machines) for part in compared)
        return f"On the way, {shares} gave up and were refilled."
    if all(part.playing[-1] == part.machines for part in compared):
        return ""
    gone = listed(percent(1 - part.playing_rate[-1]) for part in compared)
    caveat = f"But {gone} had given up, which counts as losing"
    if not any(part.playing[-1] for part in compared):
        return f"{caveat}. {cure}"
    rates = listed(
        f"{part.losses[-1] / part.playing[-1]:.1%}" if part.playing[-1] else "(none left)"
        for part in compared
    )
    return f"{caveat}: those still playing lose {rates}. {cure}"


def _speed(label: str, results: Results) -> _Estimate:
    spread = results.spread
    assert spread is not None
    noun = "attempts" if results.is_puzzle else "games"
    text = f"{spread.mean:,.1f} ± {spread.margin:,.1f} {noun}"
    return _Estimate(spread.mean, spread.margin, label, text)


def _last_loss_rate(label: str, results: Results) -> _Estimate:
    return _share(label, float(results.loss_rate[-1]), results.machines)


def _unsettled(label: str, results: Results) -> _Estimate:
    return _share(label, 1 - results.settled / results.machines, results.machines)


def _share(label: str, rate: float, count: int) -> _Estimate:
    adjusted = (rate * count + 2) / (count + 4)  # Agresti and Coull: sound even at 0% or 100%.
    margin = Z_95 * sqrt(adjusted * (1 - adjusted) / (count + 4))
    digits = 1 if margin >= 0.001 else 2
    return _Estimate(rate, margin, label, f"{rate:.{digits}%} ± {margin:.{digits}%}")


def _phrase(name: str) -> str:
    return name if name.startswith(("against", "moving")) else f"with {name}"
