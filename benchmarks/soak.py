"""Whether memory grows with use."""

import psutil

from benchmarks.app import FLAT_OUT, warm_up
from benchmarks.report import report
from tests.terminal import ANGELA, ON_HOME, Terminal

_NOISE = 1.05


def main() -> None:
    warm_up()
    changing_screens()
    training()


def changing_screens() -> None:
    with Terminal(ANGELA) as app:
        app.paints(ON_HOME)
        readings = []
        for _ in range(5):
            for _ in range(25):
                for key in "12345":
                    app.paints("esc", key)
                    app.paints(ON_HOME, "\x1b")
            readings.append(megabytes(app))
    growth("Memory after 250 to 1,250 changes of screen", readings)


def training() -> None:
    with Terminal(ANGELA, "play", "noughts", "--rule", "reward") as app:
        app.paints("Help")
        app.paints("Pause", FLAT_OUT)
        readings = []
        for _ in range(11):
            app.watch(60)
            readings.append(megabytes(app))
            assert b"Trainer" in app.raw[-100_000:]
            app.raw.clear()
    growth("Memory after 1 to 11 minutes flat out", readings)


def megabytes(app: Terminal) -> float:
    return psutil.Process(app.process.pid).memory_info().rss / 1e6


def growth(what: str, readings: list[float]) -> None:
    measured = " ".join(f"{reading:.0f}" for reading in readings) + " MB"
    report(what, measured, "within 5%", readings[-1] <= _NOISE * readings[0])
