"""The lab's results in a few sentences, which claim no more than the sample supports.

Set-ups are ranked only by what means the same for all of them: becoming unbeatable, or an exam.
How often a machine loses to her own trainer says as much about the trainer as about her.
"""

from collections.abc import Callable, Sequence
from math import hypot, sqrt
from typing import Literal, NamedTuple

from solvers.english import listed, percent
from solvers.matchbox.lab.experiment import Setup
from solvers.matchbox.lab.labels import labels
from solvers.matchbox.lab.results import Z_95, Results

Asked = Literal["who is unbeatable first", "who loses least"]

_ENOUGH_MACHINES = 30
_FEW = 0.01
_NEARLY_ALL = 0.98  # Below this, a mean over those that got there would flatter the slow.


class _Estimate(NamedTuple):
    """A figure for one set-up. The least `rank` is the best."""

    rank: float
    margin: float
    text: str


class _Entrant(NamedTuple):
    phrase: str
    """Its name, as it follows a figure: "with reward"."""
    results: Results
    cannot_win: bool


class _Ranking(NamedTuple):
    sentence: str
    entrants: list[_Entrant]
    """The best first."""
    remark: str = ""
    """What else is worth saying, if there is room."""
    is_clear: bool = True
    """Whether the sample can tell the best from the next."""


def conclusion(
    setups: Sequence[Setup],
    results: Sequence[Results],
    asked: Asked = "who is unbeatable first",
    cure: str = "",
) -> str:
    """Answer the question that was `asked`. `cure` says how to refill machines that give up."""
    if min(part.machines for part in results) < _ENOUGH_MACHINES:
        return f"Too few machines to say anything: it takes at least {_ENOUGH_MACHINES} of each."
    entrants = _entrants(setups, results)
    if results[0].is_puzzle:
        ranking = _by_attempts(entrants)
        return f"{ranking.sentence} {_impossible(entrants) or ranking.remark}".rstrip()
    lost_seats = _lost_seats(setups)
    if _is_a_race(results, asked):
        opening, ranking = "", _by_unbeatable(entrants)
    else:
        is_news = asked == "who is unbeatable first" and not lost_seats
        opening = f"None is unbeatable within {results[0].games:,} games." if is_news else ""
        ranking = _by_exam(entrants)
    # In a lost seat, giving up is the right end, and no refill would change it.
    gave_up = "" if lost_seats else _gave_up([each.results for each in ranking.entrants[:2]], cure)
    sentences = lost_seats, opening, ranking.sentence, gave_up or ranking.remark
    return " ".join(filter(None, sentences))


def best_first(
    setups: Sequence[Setup], results: Sequence[Results], asked: Asked
) -> tuple[list[int], bool]:
    """Rank a game's set-ups as `conclusion` does, by index. Also say if the best is clearly so."""
    entrants = _entrants(setups, results)
    ranking = (_by_unbeatable if _is_a_race(results, asked) else _by_exam)(entrants)
    places = {id(entrant): index for index, entrant in enumerate(entrants)}
    return [places[id(entrant)] for entrant in ranking.entrants], ranking.is_clear


def _is_a_race(results: Sequence[Results], asked: Asked) -> bool:
    return asked == "who is unbeatable first" and any(part.succeeded for part in results)


def _entrants(setups: Sequence[Setup], results: Sequence[Results]) -> list[_Entrant]:
    return [
        _Entrant(
            _phrase(name).replace("against", "if trained against"),
            part,
            setup.graph.is_lost(setup.seat),
        )
        for name, part, setup in zip(labels(setups), results, setups, strict=True)
    ]


def first_boxes(setups: Sequence[Setup], results: Sequence[Results], cure: str = "") -> str:
    """Say how many counters her first turn's boxes end with, which is what Michie's graph shows."""
    ends = listed(
        f"{part.first_box[-1]:,.1f} {_phrase(name)}"
        for name, part in zip(labels(setups)[:4], results, strict=False)
    )
    words = f"From {results[0].stock:,} counters, her first turn's boxes end with a mean of {ends}."
    if results[0].is_puzzle or not any(part.stopped for part in results[:4]):
        return words
    gone = listed(percent(part.stopped / max(part.machines, 1)) for part in results[:4])
    return f"{words} On the way, {gone} ran out and gave up. {cure}"


def _by_attempts(entrants: Sequence[_Entrant]) -> _Ranking:
    if _nearly_all_settled(entrants):
        return _ranked(entrants, "She settles it in a mean of", _mean_games, "sooner")
    claim = f"Within {entrants[0].results.games:,} attempts, it is settled by"
    return _ranked(entrants, claim, _share_settled, "more")


def _by_unbeatable(entrants: Sequence[_Entrant]) -> _Ranking:
    if _nearly_all_settled(entrants):
        return _ranked(entrants, "She is unbeatable after a mean of", _mean_games, "sooner")
    claim = f"The share that is unbeatable within {entrants[0].results.games:,} games is"
    ranking = _ranked(entrants, claim, _share_settled, "more")
    if any(not each.results.settled and each.results.loss_rate[-1] < _FEW for each in entrants):
        return ranking._replace(remark="She can stop losing to her trainer, and still be beatable.")
    return ranking


def _by_exam(entrants: Sequence[_Entrant]) -> _Ranking:
    """Rank by the perfect examiner, unless that would beat every one of them every time."""
    examiner = "random" if all(each.cannot_win for each in entrants) else "perfect"

    def chance(results: Results) -> _Estimate:
        return _percentage(*results.chance_of_losing(examiner))

    ranking = _ranked(entrants, f"Tested by a {examiner} player, she loses", chance, "less")
    if examiner == "random":
        return ranking
    others = listed(f"{each.results.exam.random:.1%}" for each in ranking.entrants[:2])
    second_opinion = f"Tested by a random one, the same machines lose {others}."
    return ranking._replace(sentence=f"{ranking.sentence} {second_opinion}")


def _ranked(
    entrants: Sequence[_Entrant], claim: str, measure: Callable[[Results], _Estimate], better: str
) -> _Ranking:
    """Compare the best with the next, and name the last in the remark."""
    order = sorted(entrants, key=lambda each: measure(each.results).rank)
    best, *others = (measure(each.results) for each in order)
    sentence = f"{claim} {best.text} {order[0].phrase}"
    if others:
        verdict = f"clearly {better} than" if _differ(best, others[0]) else "too close to tell from"
        sentence += f", {verdict} {others[0].text} {order[1].phrase}"
    has_a_last = len(others) > 1 and _differ(others[-2], others[-1])
    remark = f"Last comes {others[-1].text} {order[-1].phrase}." if has_a_last else ""
    return _Ranking(
        f"{sentence} (95% confidence).", order, remark, not others or _differ(best, others[0])
    )


def _differ(better: _Estimate, worse: _Estimate) -> bool:
    return worse.rank - better.rank > hypot(better.margin, worse.margin)


def _nearly_all_settled(entrants: Sequence[_Entrant]) -> bool:
    return all(each.results.settled >= _NEARLY_ALL * each.results.machines for each in entrants)


def _mean_games(results: Results) -> _Estimate:
    spread = results.spread
    assert spread is not None
    noun = "attempts" if results.is_puzzle else "games"
    return _Estimate(
        spread.mean, spread.margin, f"{spread.mean:,.1f} ± {spread.margin:,.1f} {noun}"
    )


def _share_settled(results: Results) -> _Estimate:
    count, share = results.machines, results.settled / results.machines
    adjusted = (results.settled + 2) / (count + 4)  # Agresti and Coull: sound even at 0% or 100%.
    margin = Z_95 * sqrt(adjusted * (1 - adjusted) / (count + 4))
    return _percentage(share, margin)._replace(rank=-share)


def _percentage(share: float, margin: float) -> _Estimate:
    if share in (0, 1):  # A margin on both sides would make no sense.
        return _Estimate(share, margin, f"{share:.0%}")
    digits = 2 if 0 < margin < 0.001 else 1
    return _Estimate(share, margin, f"{share:.{digits}%} ± {margin:.{digits}%}")


def _lost_seats(setups: Sequence[Setup]) -> str:
    """Say which seat best play always beats, if any of the machines sit in one."""
    lost = {seat for each in setups for seat in each.seat if each.graph.is_lost(seat)}
    seats = listed(sorted(map(str, lost)), "or") if lost else ""
    return seats and f"Moving {seats}, she cannot win: a perfect player always beats that seat."


def _impossible(entrants: Sequence[_Entrant]) -> str:
    hopeless = [each.phrase for each in entrants if each.results.stopped]
    if not hopeless:
        return ""
    where = f" {listed(hopeless)}" if len(hopeless) < len(entrants) else ""
    return f"It is impossible{where}, and she proves it."


def _gave_up(compared: Sequence[Results], cure: str) -> str:
    if any(part.refilled for part in compared):
        shares = listed(percent(part.refilled / part.machines) for part in compared)
        return f"On the way, {shares} gave up and were refilled."
    if any(part.stopped >= _FEW * part.machines for part in compared):
        shares = listed(percent(part.stopped / part.machines) for part in compared)
        return f"On the way, {shares} gave up. {cure}".rstrip()
    return ""


def _phrase(name: str) -> str:
    return name if name.startswith(("against", "moving")) else f"with {name}"
