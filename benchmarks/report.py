"""Measuring time and memory, and the one shape in which results are printed."""

import time
from collections.abc import Callable
from contextlib import suppress
from statistics import median

import psutil


def seconds(work: Callable[[], object], repeats: int = 1) -> float:
    """The median time of several runs."""
    times = []
    for _ in range(repeats):
        started = time.perf_counter()
        work()
        times.append(time.perf_counter() - started)
    return median(times)


def peak_megabytes(process: psutil.Popen) -> int:
    """Watch a process until it ends. The system's own peak would count its parent's memory too."""
    peak = 0
    while process.poll() is None:
        with suppress(psutil.Error):
            peak = max(peak, process.memory_info().rss)
        time.sleep(0.005)
    return peak // 10**6


def report(what: str, measured: str, goal: str = "", met: bool | None = None) -> None:
    verdict = {True: "met", False: "MISSED", None: ""}[met]
    print(f"{what:<50} {measured:<46} {goal:<16} {verdict}".rstrip(), flush=True)
