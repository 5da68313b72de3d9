"""A server on loopback: thirty visitors play by hand, while two more train flat out."""

import asyncio
import random
import time
from contextlib import AsyncExitStack
from statistics import median, quantiles

import psutil

from benchmarks.report import report
from tests.classroom import Server, Visitor, serving, visiting

PLAYERS, TRAINERS, SECONDS = 30, 2, 60
CHROMEBOOK = 170, 34
DICE = random.Random(1)


def main() -> None:
    with serving() as server:
        until_warm(server)
        asyncio.run(lesson(server))


def until_warm(*servers: Server) -> None:
    time.sleep(1)
    while any(server.children("warm_up") for server in servers):
        time.sleep(0.5)


async def lesson(server: Server) -> None:
    async with AsyncExitStack() as stack:
        began = time.perf_counter()
        arrivals = (visiting(server, size=CHROMEBOOK) for _ in range(PLAYERS + TRAINERS))
        visitors = await asyncio.gather(*map(stack.enter_async_context, arrivals))
        report(
            "All 32 arrive at once", f"{time.perf_counter() - began:.0f} s until the last has Home"
        )
        players, trainers = visitors[:PLAYERS], visitors[PLAYERS:]
        await asyncio.gather(*(each.paints("Your move", "1") for each in players))
        alone = await play(players[0], SECONDS / 3)
        await asyncio.gather(*map(train, trainers))
        await asyncio.sleep(8)
        times = await asyncio.gather(*(play(each, SECONDS) for each in players))
        waits = [wait for each in times for wait in each]
        for trainer in trainers:
            await trainer.paints("paused", "t")  # Which shows that it was still training.
        processes = [psutil.Process(server.process.pid), *server.children()]
        memory = sum(process.memory_info().rss for process in processes)
    slow = quantiles(waits, n=20)[-1]
    report(
        f"Key to paint, 95th percentile of {len(waits):,}",
        f"{1000 * slow:.0f} ms; median {median(waits) / median(alone):.1f}x one alone's",
        "200 ms",
        slow <= 0.2,
    )
    report(
        "Resident memory, all processes added up", f"{memory / 1e9:.2f} GB", "4 GB", memory <= 4e9
    )


async def train(visitor: Visitor) -> None:
    """Hexapawn 4×4 takes millions of games, and under reward it never ends."""
    await visitor.paints("Your move", "3")
    await visitor.paints("Game ID", "s")
    await visitor.paints("Angela's turn", "\x1b[B" * 4 + "\t\t\t\t\x1b[C\r")
    await visitor.paints("Pause", "t" + "+" * 12)


async def play(visitor: Visitor, seconds: float) -> list[float]:
    """Game after game of Nim, with a key every one to three seconds."""
    waits, end = [], time.perf_counter() + seconds

    async def timed(words: str, key: str) -> None:
        await asyncio.sleep(DICE.uniform(1, 3))
        waits.append(await visitor.paints(words, key))

    while time.perf_counter() < end:
        await timed("Press h again", "h")
        await timed("again for the", "h")
        await timed("Enter does it", "h")
        visitor.raw.clear()
        await timed("Angela", "\r")  # Her turn begins, or the game ends.
        await visitor.until(lambda: b"Your move" in visitor.raw or b"play again" in visitor.raw)
        if b"play again" in visitor.raw:
            await timed("Angela's turn", "n")
            await visitor.until(lambda: b"Your move" in visitor.raw)
    return waits
