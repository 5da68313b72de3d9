"""The real app in a pseudo-terminal: how soon it starts, answers and quits."""

import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from statistics import median, quantiles

from benchmarks.report import report
from tests.terminal import ANGELA, ON_HOME, Terminal

EMPTY_APP = """
from textual.app import App
from textual.widgets import Static
class Empty(App):
    def compose(self):
        yield Static("ready")
Empty().run()
"""
BARE_APP = """
from textual.app import App
from textual.widgets import Static
class Bare(App):
    CSS = "Static { height: 100%; }"
    keys = 0
    def compose(self):
        yield Static("even", markup=False)
    def on_key(self):
        self.keys += 1
        line = ("odd " if self.keys % 2 else "even") * (self.size.width // 4)
        self.query_one(Static).update("\\n".join([line] * self.size.height), layout=False)
Bare().run()
"""
FLAT_OUT = "+" * 12 + "t"
# So many counters that she never gives up, and training never ends.
ENDLESS = ("--rule", "reward:start=1000", "--fresh")
VIEWS = {"nim": ("Boxes", "Map"), "hexapawn:size=4x4": ("Boxes", "Overview")}
X_RAY = [("x", "Counters that lose"), ("x", "speed ")]
"""Keys, each with words that it brings. This key changes a pane, and recolours every counter."""
REPAINT = [("x", "odd "), ("x", "even")]
TURNS, KEYS_A_TURN = 8, 10
DICE = random.Random(1)
WORD = "backwords:word=dbcaeighf"


def main() -> None:
    warm_up()
    first_frame()
    hints()
    xray_of_long_words()
    keys_against_a_bare_app()
    compiling()
    opening()
    to_unbeatable()
    quitting()


def warm_up() -> None:
    subprocess.run([ANGELA, "train", "noughts", "--games=300000"], capture_output=True, check=True)
    for game in (WORD, "hexapawn"):
        with Terminal(ANGELA, "play", game) as app:
            app.paints("Help")
            app.watch(4)
    until_painted("ready", sys.executable, "-c", EMPTY_APP)


@contextmanager
def first_run(*arguments: str) -> Iterator[Terminal]:
    with tempfile.TemporaryDirectory() as home:
        folders = {"ANGELA_HOME": home, "NUMBA_CACHE_DIR": f"{home}/kernels"}
        with Terminal(ANGELA, *arguments, **folders) as app:
            app.paints("Help")
            yield app


def until_painted(words: str, *command: str) -> float:
    with Terminal(*command) as app:
        app.paints(words)
        return time.perf_counter() - app.started


def first_frame() -> None:
    pairs = [
        (
            until_painted(ON_HOME, ANGELA),
            until_painted("ready", sys.executable, "-c", EMPTY_APP),
        )
        for _ in range(15)
    ]
    ours, empty = map(median, zip(*pairs, strict=True))
    measured = f"{ours / empty:.2f}x an empty app ({ours:.3f} s, {empty:.3f} s)"
    report("First frame", measured, "1.5x", ours <= 1.5 * empty)


def hints() -> None:
    with first_run("play", WORD) as app:
        app.paints("puts d", "hh")
        took = time.perf_counter() - app.started
    report("Hints, first run, from launch", f"{took:.2f} s", "6 s", took <= 6)
    with Terminal(ANGELA, "play", WORD) as app:
        app.paints("Help")
        took = app.paints("puts d", "hh")
    report("Hints, later, from the first frame", f"{took:.2f} s", "0.3 s", took <= 0.3)


def xray_of_long_words() -> None:
    """From the key to the verdicts on all 25 flips, for each word along a random walk."""
    with Terminal(ANGELA, "play", "backwords:length=26", "--seed=1", "--fresh") as app:
        app.paints("Help")
        app.paints("further", "x")
        times = []
        for _ in range(100):
            app.watch(0.6)  # For the last flip to finish turning.
            times.append(app.paints("▼", f"{DICE.randint(10, 26)}"))
    slow = 1000 * quantiles(times, n=20)[-1]
    measured = f"{slow:.0f} ms (median {1000 * median(times):.0f})"
    report("A flip to its x-ray, p95, 26 letters", measured, "100 ms", slow <= 100)


def latencies(
    app: Terminal, turns: list[tuple[str, str]], go_on: Callable[[int], bool]
) -> list[float]:
    """Keys at uneven moments, each timed to the words that only it can bring."""
    times: list[float] = []
    while go_on(len(times)):
        for key, words in turns:
            app.watch(DICE.uniform(0.05, 0.12))
            times.append(app.paints(words, key))
    return times


def report_latency(what: str, times: list[float], goal: int) -> None:
    slow = 1000 * quantiles(times, n=20)[-1]
    measured = f"{slow:.0f} ms (median {1000 * median(times):.0f}, {len(times)} keys)"
    report(f"Key to paint, p95, {what}", measured, f"{goal} ms", slow <= goal)


def keys_against_a_bare_app() -> None:
    for size in ((80, 24), (120, 40)):
        for game, *options in (("nim",), ("hexapawn:size=4x4", "--seat", "second")):
            with (
                Terminal(ANGELA, "play", game, *options, *ENDLESS, size=size) as app,
                Terminal(sys.executable, "-c", BARE_APP, size=size) as bare,
            ):
                bare.paints("even")
                app.paints("Help")
                app.paints("Pause", FLAT_OUT)
                app.watch(20)  # Keys while the kernels compile are measured apart.
                for view in VIEWS[game]:
                    app.paints("Every action", "/")
                    app.paints("Pause", f"{view}\r")
                    side_by_side(app, bare, "{} {} {}x{}".format(game[:8], view, *size))


def side_by_side(app: Terminal, bare: Terminal, name: str) -> None:
    """The three take turns, so that a drift in the machine's speed falls on all."""
    times: dict[str, list[float]] = {"training": [], "paused": [], "bare": []}
    for _ in range(TURNS):
        times["training"] += latencies(app, X_RAY, lambda keys: keys < KEYS_A_TURN)
        app.paints("paused", "t")
        times["paused"] += latencies(app, X_RAY, lambda keys: keys < KEYS_A_TURN)
        times["bare"] += latencies(bare, REPAINT, lambda keys: keys < KEYS_A_TURN)
        app.paints("Pause", "t")
    training, paused, base = (1000 * median(each) for each in times.values())
    measured = f"{paused / base:.2f}x paused, {training / base:.2f}x training (bare: {base:.1f} ms)"
    report(f"Key to paint, {name}", measured, "2x", max(training, paused) <= 2 * base)


def compiling() -> None:
    times = []
    for _ in range(4):
        with first_run("play", WORD) as app:
            flips = [("9", "1 flip so"), ("u", "0 flips so")]
            times += latencies(app, flips, lambda _, app=app: b" par " not in app.raw)
    report_latency("compiling the table", times, 100)
    with first_run("play", "noughts", *ENDLESS) as app:
        app.paints("Pause", FLAT_OUT)
        times = latencies(app, X_RAY, lambda keys: keys < 60)
    report_latency("compiling and flat out", times, 100)


def opening() -> None:
    command = (ANGELA, "play", "hexapawn:size=4x4", "--seat", "second")
    took = median(until_painted("boxes ·", *command) for _ in range(5))
    report("Hexapawn 4x4 opens, from launch", f"{took:.2f} s", "2 s", took <= 2)


def to_unbeatable() -> None:
    with Terminal(ANGELA, "play", "hexapawn:size=4x4", "--fresh", "--seed=1") as app:
        app.paints("Help")
        took = app.paints("Unbeatable after", FLAT_OUT)
    report("Hexapawn 4x4 to unbeatable, in the app", f"{took:.1f} s", "60 s", took < 60)


def quitting() -> None:
    times = []
    for wait in (0, 0.3, 0.8, 1.5, 2.5, 4, 6, 10):
        with first_run("play", "noughts", "--rule", "reward") as app:
            app.send(FLAT_OUT)
            app.watch(wait)
            began = time.perf_counter()
            assert app.finish() == 0 and app.restored
            times.append(time.perf_counter() - began)
    report("Quit, worst of 8, compiling and training", f"{max(times):.2f} s", "1 s", max(times) < 1)
