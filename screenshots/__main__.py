"""Plays the real app with fixed seeds, and photographs it."""

import asyncio
import os
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from PIL import Image

from angela_tui.screens.lab.page import LabPage
from angela_tui.screens.machine.page import MachinePage
from angela_tui.storage.library import Library
from screenshots.camera import photograph
from tests.piloting import Player, playing
from tests.support import trained

HERE = Path(__file__).parent
SMALL, LARGE = (80, 24), (120, 40)
SLIP = 2  # A seed with which she loses her first game of Nim.


@asynccontextmanager
async def still(
    game: str | None, size: tuple[int, int], **options: object
) -> AsyncIterator[Player]:
    """An app in a home of its own, in which nothing moves until it is stepped."""
    with tempfile.TemporaryDirectory() as home:
        os.environ["ANGELA_HOME"] = home
        async with playing(game, size, **options) as player:
            if isinstance(player.page, MachinePage):
                player.page.controller.playback.tick = lambda interval: False
                await player.press("n")
            await player.until(lambda: player.app.tables.table)
            yield player


async def save(player: Player, name: str) -> None:
    await player.pilot.pause(0.3)
    photograph(player.app).convert("RGB").quantize(128).save(HERE / f"{name}.png", optimize=True)
    print(name)


async def steps(player: Player, count: int) -> None:
    for _ in range(count):
        player.page.controller.playback.step()
    player.page.redraw()
    await player.pilot.pause()


async def teach(player: Player, games: int) -> None:
    """Train to just after this game, and hold on its lesson."""
    player.page.life.train(games - 1)
    await player.press("t")
    while player.page.life.games < games:
        await steps(player, 1)


async def recording() -> None:
    frames: list[tuple[Image.Image, int]] = []
    async with still("nim", SMALL, seed=SLIP) as player:
        page, graph = player.page, player.page.life.graph

        def hold(milliseconds: int) -> None:
            frames.append((photograph(player.app).convert("RGB"), milliseconds))

        while page.controller.playback.busy or page.scene.yours:
            hold(2600 if page.scene.leaving else 1000)
            if page.controller.playback.busy:
                await steps(player, 1)
            else:
                position = page.scene.position
                best = max(graph.edges(graph.node_of(position)), key=graph.worth.item)
                pile, count = graph.move_of(position, best)
                await player.press("abc"[pile], str(count))
        hold(2000)
        await player.press("o", "plus", "plus", "t")
        while page.controller.activity.is_training:
            await steps(player, 1)
            hold(160)
        hold(2500)
        await player.press("x")
        hold(3000)
    pictures, times = zip(*frames, strict=True)
    palette = pictures[0].quantize(255)
    first, *rest = (p.quantize(palette=palette, dither=Image.Dither.NONE) for p in pictures)
    first.save(HERE / "angela.gif", save_all=True, append_images=rest, duration=times, loop=0)


async def machines() -> None:
    async with still(None, LARGE) as player:
        await save(player, "home")
        player.app.push_screen(LabPage(seed=1))
        await player.until(lambda: "confidence" in player.said)
        await save(player, "lab")
    async with still("nim", LARGE, seed=3) as player:
        await teach(player, 120)
        await player.press("x")
        await save(player, "nim")
    async with still("lift", LARGE, seed=3) as player:
        await teach(player, 19)
        await save(player, "lift")
    async with still("hexapawn", LARGE) as player:
        await teach(player, 14)
        await save(player, "hexapawn")
    async with still("noughts", LARGE, rule="reward") as player:
        player.app.theme = "angela-light"
        await teach(player, 600)
        await save(player, "menace")
    async with still(None, LARGE) as player:
        for name, game in (("Class 7B", "hexapawn"), ("Lift", "lift"), ("Ada", "nim")):
            Library(print).add(name, trained(game)).close()
        await player.press("m")
        await player.sees("Her 19 boxes")
        await save(player, "machines")
    async with still("nim:piles=2,3", LARGE) as player:
        await player.press("p")
        await save(player, "class")


async def backwords() -> None:
    async with still("backwords:word=hbgdciafe", LARGE) as player:
        await player.press("5", "3", "h", "h", "h")
        await save(player, "backwords")
        await player.press("o")
        await save(player, "solutions")
        await player.press("escape", "i")
        await player.until(lambda: "cihedbafg" in player.text)
        await save(player, "statistics")


os.environ["ANGELA_REDUCED_MOTION"] = "1"
os.environ.setdefault("NUMBA_CACHE_DIR", str(HERE.parent / ".cache" / "kernels"))
for scenes in (recording, machines, backwords):
    asyncio.run(scenes())
