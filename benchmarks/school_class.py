"""Thirty pairs under their teacher's eye, beside thirty visitors who play the same game alone."""

import asyncio
import hashlib
import random
import re
import shutil
import threading
import time
from collections.abc import Iterator
from contextlib import AsyncExitStack, contextmanager
from statistics import median, quantiles

import psutil

from angela_tui.controllers.classes.beginning import LESSON_GAME
from angela_tui.storage.library import Library
from angela_tui.storage.requests import Request
from benchmarks.classroom import CHROMEBOOK, until_warm
from benchmarks.report import report
from solvers.disk.folders import data_folder
from solvers.games import read_game
from tests.classroom import Server, Visitor, serving, visiting
from tests.terminal import ANGELA, Terminal

PAIRS, TURNS, SECONDS = 30, 6, 20
DICE = random.Random(1)
Moments = dict[tuple[int, int], float]
"""When something happened to each game, by the pair's number and the game's."""


def main() -> None:
    secrets = [f"{number:032x}" for number in range(PAIRS)]
    give_each_a_machine(secrets)
    with serving() as plain, serving("--class", "Bench") as in_class:
        until_warm(plain, in_class)
        with Terminal(ANGELA, "class", "Bench", size=(120, 40)) as teacher:
            teacher.shows("Nobody is here yet")
            asyncio.run(lesson(plain, in_class, teacher, secrets))


def give_each_a_machine(secrets: list[str]) -> None:
    """So that Nim opens at the lesson's game for the visitors too."""
    library = Library(print)
    machine = library.add("Bench", Request(read_game(LESSON_GAME)).fresh())
    machine.close()
    for secret in secrets:
        visitor = hashlib.sha256(secret.encode()).hexdigest()[:24]
        (folder := data_folder() / "visitors" / visitor / "machines").mkdir(parents=True)
        shutil.copy(machine.path, folder)


async def lesson(plain: Server, in_class: Server, teacher: Terminal, secrets: list[str]) -> None:
    """The two groups take turns, and each is stopped dead while the other plays."""
    waits: dict[str, list[float]] = {"alone": [], "in class": []}
    ended: Moments = {}
    async with AsyncExitStack() as stack:
        enter = stack.enter_async_context
        visitors = [await enter(visiting(plain, each, CHROMEBOOK)) for each in secrets]
        await asyncio.gather(*(each.paints("Your move", "1") for each in visitors))
        pairs = [
            await enter(visiting(in_class, size=CHROMEBOOK, pair=f"P{n}")) for n in range(PAIRS)
        ]
        watchers = [*in_class.children(), psutil.Process(teacher.process.pid)]
        with watching(teacher) as shown:
            for _ in range(TURNS):
                with stopped(watchers):
                    await asyncio.gather(*(play(each, waits["alone"], {}, 0) for each in visitors))
                with stopped(plain.children()):
                    await asyncio.gather(
                        *(play(each, waits["in class"], ended, n) for n, each in enumerate(pairs))
                    )
                    await asyncio.sleep(3)
    delays = [shown.get(game, float("inf")) - at for game, at in ended.items()]
    measured = f"{max(delays):.2f} s at worst, median {median(delays):.2f} s"
    report(f"Each of {len(delays)} games reaches the teacher", measured, "2 s", max(delays) <= 2)
    for name, figure in (("median", median), ("95th percentile", lambda w: quantiles(w, n=20)[-1])):
        alone, watched = (1000 * figure(each) for each in waits.values())
        measured = (
            f"{watched / alone:.2f}x alone ({watched:.0f} ms, {alone:.0f} ms; "
            f"{len(waits['in class'])} keys)"
        )
        report(f"Key to paint in a class, {name}", measured, "1.2x", watched <= 1.2 * alone)


async def play(visitor: Visitor, waits: list[float], ended: Moments, number: int) -> None:
    """Play whole games, with a key every one to three seconds, and note when each ends."""

    async def timed(key: str, words: str) -> None:
        await asyncio.sleep(DICE.uniform(1, 3))
        visitor.raw.clear()
        waits.append(await visitor.paints(words, key))

    end = time.perf_counter() + SECONDS
    while time.perf_counter() < end:
        while b"play again" not in visitor.raw:
            await timed("1", "Angela")  # Her turn begins, or the score changes.
            await visitor.until(lambda: b"Your move" in visitor.raw or b"play again" in visitor.raw)
        ended[number, 1 + sum(pair == number for pair, _ in ended)] = time.perf_counter()
        # An Enter that came while a counter was going would only skip that.
        await asyncio.sleep(1.5)
        await timed("\r", "You start")


@contextmanager
def watching(teacher: Terminal) -> Iterator[Moments]:
    """Note when each pair's count of games goes up on the teacher's screen.

    Its output is read afterwards, since emulating a screen would hold up the timing of keys.
    """
    shown: Moments = {}
    recording: list[tuple[float, bytearray]] = []
    done = threading.Event()

    def record() -> None:
        while not done.is_set():
            seen = len(teacher.raw)
            teacher.watch(0.1)
            if output := teacher.raw[seen:]:
                recording.append((time.perf_counter(), output))
                del teacher.raw[seen:]

    (thread := threading.Thread(target=record)).start()
    try:
        yield shown
    finally:
        done.set()
        thread.join()
    for moment, output in recording:
        teacher.raw += output
        for pair, games in re.findall(r" P(\d+) +(\d+) ", teacher.text):
            shown.setdefault((int(pair), int(games)), moment)


@contextmanager
def stopped(processes: list[psutil.Process]) -> Iterator[None]:
    for process in processes:
        process.suspend()
    try:
        yield
    finally:
        for process in processes:
            process.resume()
