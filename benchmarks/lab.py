"""The lab's kernel, against the narrated machine and against ten times the work."""

from dataclasses import replace
from statistics import median
from unittest.mock import patch

from benchmarks.report import report, seconds
from solvers.exact import unfold
from solvers.games import read_game
from solvers.matchbox.lab.experiment import Lab, Setup, setups_for
from solvers.matchbox.life import Life
from solvers.matchbox.machine import Machine
from solvers.matchbox.opponents import Opponent
from solvers.matchbox.training import Training
from solvers.threads import CORES

(SETUP,) = setups_for(unfold(read_game("noughts")), ["reward"], ["random"])
EXAMINED = (
    ("nim", 10_000, 500),
    ("noughts", 1000, 220),
    ("hexapawn:size=4x4", 2000, 500),
    ("nim:piles=9,9,9", 2000, 50),
)


def main() -> None:
    life = Life(Machine(SETUP.graph, SETUP.rule), Training(SETUP.seat, 1), rewindable=False)
    narrated = 50_000 / seconds(lambda: life.train(50_000))
    assert life.games == 50_000
    usual, played = timed(10_000, 1000)
    rate = played / usual
    report(
        f"Lab, noughts with reward, {CORES} cores",
        f"{rate / 1e6:.1f} million games/s",
        "10 million",
        rate >= 1e7,
    )
    report(
        "The same on one core",
        f"{played / timed(10_000, 1000, cores=1)[0] / 1e6:.1f} million games/s",
    )
    report("Against the narrated machine", f"{rate / narrated:.0f}x its {narrated:,.0f} games/s")
    careless = replace(SETUP, opponent=Opponent.CARELESS)
    took, played = timed(10_000, 1000, setup=careless, refill=True)
    report("With slips and refills", f"{played / took / 1e6:.1f} million games/s")
    for what, machines, games in (("machines", 100_000, 1000), ("games", 10_000, 10_000)):
        ratio = timed(machines, games)[0] / usual
        report(f"Ten times the {what}", f"{ratio:.1f}x the time", "10x", ratio <= 10)
    for game, machines, games in EXAMINED:
        cost_of_exam(game, machines, games)


def cost_of_exam(game: str, machines: int, games: int) -> None:
    """Time the lab by turns with its exam and with nobody examined."""
    (setup,) = setups_for(unfold(read_game(game)), ["discard"], ["random"])
    ratios = []
    for _ in range(9):
        with patch("solvers.matchbox.lab.experiment._machines_to_examine", return_value=0):
            without = timed(machines, games, 1, setup)[0]
        ratios.append(timed(machines, games, 1, setup)[0] / without)
    what, ratio = f"The exam, {game}, {machines:,} of {games}", median(ratios)
    report(what, f"{ratio:.2f}x the time", "1.2x", ratio <= 1.2)


def timed(
    machines: int, games: int, cores: int | None = None, setup: Setup = SETUP, refill: bool = False
) -> tuple[float, int]:
    labs = [Lab([setup], machines, games, 1, refill) for _ in range(3)]
    for lab in labs:
        lab.finish(cores=cores)
    return median(lab.seconds for lab in labs), labs[0].results[0].games_played
