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
from tests.terminal import ANGELA, Terminal

EMPTY_APP = """
from textual.app import App
from textual.widgets import Static
class Empty(App):
    def compose(self):
        yield Static("ready")
Empty().run()
"""
FLAT_OUT = "+" * 12 + "t"
# So many counters that she never gives up, and training never ends.
ENDLESS = ("--rule", "reward:start=1000", "--fresh")
VIEWS = {"Boxes": "\x1bOQ", "Map": "\x1bOR", "Overview": "\x1bOS"}
TURNS, KEYS_A_TURN = 10, 14
DICE = random.Random(1)
WORD = "backwords:word=dbcaeighf"


def main() -> None:
    warm_up()
    first_frame()
    hints()
    keys_in_training()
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
            until_painted("Your record", ANGELA),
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


def latencies(
    app: Terminal, turns: list[tuple[str, str]], go_on: Callable[[int], bool]
) -> list[float]:
    """Keys at uneven moments, each timed to the words that only it can bring, if any."""
    times: list[float] = []
    while go_on(len(times)):
        for key, words in turns:
            app.watch(DICE.uniform(0.05, 0.12))
            if words:
                times.append(app.paints(words, key))
            else:
                app.send(key)
    return times


def report_latency(what: str, times: list[float], goal: int) -> None:
    slow = 1000 * quantiles(times, n=20)[-1]
    measured = f"{slow:.0f} ms (median {1000 * median(times):.0f}, {len(times)} keys)"
    report(f"Key to paint, p95, {what}", measured, f"{goal} ms", slow <= goal)


def keys_in_training() -> None:
    for size in ((80, 24), (120, 40), (200, 60)):
        for game in (("nim",), ("hexapawn:size=4x4", "--seat", "second")):
            with Terminal(ANGELA, "play", *game, *ENDLESS, size=size) as app:
                app.paints("Help")
                app.paints("flat out", FLAT_OUT)
                app.watch(20)  # Keys while the kernels compile are measured apart.
                for view, key in VIEWS.items():
                    app.send(key)
                    flat_out_against_paused(
                        app, "{} {} {}x{}".format(game[0][:8], view, *size), size[0]
                    )


def flat_out_against_paused(app: Terminal, name: str, width: int) -> None:
    """The two take turns, so that a drift in the machine's speed falls on both."""
    turns = [("x", " X-ray "), ("x", " Log " if width > 110 else " left")]
    if width < 110 and "Map" in name:  # There the map has the lower panes' room.
        turns = [("x", "x-ray"), ("x", "")]
    running, paused = [], []
    for _ in range(TURNS):
        running += latencies(app, turns, lambda keys: keys < KEYS_A_TURN)
        app.paints("paused", "t")
        paused += latencies(app, turns, lambda keys: keys < KEYS_A_TURN)
        app.paints("training", "t")
    slow, calm = (1000 * quantiles(times, n=20)[-1] for times in (running, paused))
    measured = f"{slow / calm:.2f}x paused ({slow:.0f} ms, {calm:.0f} ms)"
    goal, met = ("1.5x, 50 ms", slow <= 50) if width <= 120 else ("1.5x", True)
    report(f"Key to paint, p95, {name}", measured, goal, met and slow <= 1.5 * calm)


def compiling() -> None:
    times = []
    for _ in range(4):
        with first_run("play", WORD) as app:
            flips = [("9", "1 flip so"), ("u", "0 flips so")]
            times += latencies(app, flips, lambda _, app=app: b"All 362,880" not in app.raw)
    report_latency("compiling the table", times, 100)
    with first_run("play", "noughts", *ENDLESS) as app:
        app.paints("flat out", FLAT_OUT)
        times = latencies(app, [("x", " X-ray "), ("x", " left")], lambda keys: keys < 60)
    report_latency("compiling and flat out", times, 100)


def opening() -> None:
    command = (ANGELA, "play", "hexapawn:size=4x4", "--seat", "second")
    took = median(until_painted("Overview", *command) for _ in range(5))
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
