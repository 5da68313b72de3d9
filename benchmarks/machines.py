"""Long training, long lives, and games that are too large."""

import json
import random
import subprocess
import time
from functools import partial

import psutil

from angela_tui.storage.library import Library
from angela_tui.storage.machine_file import MachineFile
from benchmarks.report import peak_megabytes, report, seconds
from solvers.matchbox.replay import Past
from tests.terminal import ANGELA

LARGEST = "nim:piles=60,60,60:take=9"  # 953,064 kinds of counter, of the million allowed.


def main() -> None:
    train("noughts", "--games=300000")  # Compiles the kernels.
    for game in ("hexapawn:size=8x8", "hexapawn:size=4x6", "nim:piles=99,99,99,99,99,99,99,99"):
        refusal(game)
    refusal("chomp:size=9x9", most_seconds=2)
    ten_million()
    a_million_games("Noughts, reward", "noughts", "--rule=reward")
    a_million_games("Hexapawn 4x4", "hexapawn:size=4x4")
    for game in ("nim:piles=99", "hexapawn:size=4x4", "nim:piles=99,99", LARGEST):
        cost_of_saving(game)


def train(*arguments: str) -> dict[str, object]:
    return json.loads(subprocess.check_output([ANGELA, "train", *arguments, "--json"]))


def refusal(game: str, most_seconds: int = 5) -> None:
    began = time.perf_counter()
    process = psutil.Popen([ANGELA, "train", game], stderr=subprocess.DEVNULL)
    megabytes, took = peak_megabytes(process), time.perf_counter() - began
    met = process.returncode == 2 and took < most_seconds and megabytes < 1000
    report(f"Refusing {game}", f"{took:.1f} s, {megabytes} MB", f"{most_seconds} s, 1 GB", met)


def ten_million() -> None:
    for name, saved in (("", []), (", saved", ["--machine=long"])):
        began = time.perf_counter()
        run = train("hexapawn:size=4x4", "--max-games=100000000", "--seed=1", *saved)
        took = time.perf_counter() - began
        measured = f"{took:.1f} s for {run['games']:,} games"
        report(
            f"Hexapawn 4x4 to unbeatable{name}", measured, "60 s", run["unbeatable"] and took < 60
        )


def a_million_games(name: str, *game: str) -> None:
    """Nothing is compiled in this process, as nothing is when the app has just opened."""
    train(*game, "--games=1000000", "--seed=1", "--machine", name)
    path = Library(print).find(name).path
    opening, life = seconds(MachineFile(path).load, 3), MachineFile(path).load()
    report(f"{name}, a million games: opening", f"{opening:.2f} s", "1 s", opening < 1)
    dice, just_before = random.Random(1), life.history.checkpoints[-20:]
    games = [dice.randrange(life.games) for _ in range(100)] + [c.game for c in just_before]
    worst = 1000 * max(seconds(partial(lambda g: Past(life, g).seek(), game)) for game in games)
    report(f"{name}: worst of 120 seeks", f"{worst:.0f} ms", "100 ms", worst < 100)
    megabytes = path.stat().st_size / 1e6
    report(f"{name}: on disk", f"{megabytes:.1f} MB", "100 MB", megabytes < 100)


def cost_of_saving(game: str) -> None:
    """Under reward and from anywhere, every box keeps changing, so nothing packs well."""
    command = game, "--rule=reward", "--start=anywhere", "--games=1000000", "--seed=1"
    unsaved = seconds(partial(train, *command))
    ratio = seconds(partial(train, *command, "--machine", game)) / unsaved
    entry = Library(print).find(game)
    assert entry.summary.tally.games == 1_000_000
    megabytes = entry.path.stat().st_size / 1e6
    measured = f"{ratio:.2f}x the {unsaved:.1f} s unsaved, {megabytes:.0f} MB"
    report(f"Saving {game}", measured, "2x, 100 MB", ratio < 2 and megabytes < 100)
