"""Plays the real app with fixed seeds, and photographs it."""

import asyncio
import os
import tempfile
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from pathlib import Path

from PIL import Image

from angela_tui.controllers.chapters import place_in_story
from angela_tui.controllers.play.scene import Scene
from angela_tui.screens.lab.page import LabPage
from angela_tui.screens.play.page import PlayPage
from angela_tui.storage.attempt import ChapterSoFar
from angela_tui.storage.library import Library
from screenshots.camera import photograph
from tests.piloting import Player, playing
from tests.school import a_class, teaching
from tests.storytelling import good_answer
from tests.support import trained

HERE = Path(__file__).parent
SIZE = (120, 40)
_RECORDING_SIZE = (80, 24)
_RECORDED = {2: 2, 3: 9, 4: 14, 5: 1}
"""The chapters in the recording, and the most frames of each."""


@asynccontextmanager
async def still(game: str | None, **options: object) -> AsyncIterator[Player]:
    """An app in a home of its own, in which nothing moves until it is stepped."""
    with tempfile.TemporaryDirectory() as home:
        os.environ["ANGELA_HOME"] = home
        async with playing(game, SIZE, **options) as player:
            if isinstance(player.page, PlayPage):
                player.page.play.playback.tick = lambda interval: False
                await player.press("n")
            await player.until(lambda: player.app.tables.table)
            yield player


async def save(player: Player, name: str) -> None:
    player.app.announce("")  # Or it would hide the title.
    player.page.redraw()
    await player.pilot.pause(0.3)
    photograph(player.app).convert("RGB").quantize(128).save(HERE / f"{name}.png", optimize=True)
    print(name)


async def go_on_until(player: Player, seen: Callable[[Scene], object]) -> None:
    while not seen(player.page.scene):
        player.page.play.playback.step()
    player.page.redraw()
    await player.pilot.pause()


async def open_seeded_chapter(player: Player, number: int) -> None:
    story = place_in_story(player.app.attempts)
    story.begun[number] = ChapterSoFar(1)
    player.app.attempts.keep(story)
    await player.open_chapter(number)


async def recording() -> None:
    """Moments of the story: her boxes, her first lost counter, her training, and her secret."""
    frames: list[tuple[Image.Image, int]] = []
    for chapter, most in _RECORDED.items():
        async with still(None) as player:
            await open_seeded_chapter(player, chapter)
            await player.resize(*_RECORDING_SIZE)
            told, last, end = player.page.telling, None, len(frames) + most
            told.playback.tick = lambda interval: False
            while len(frames) < end and not told.is_over:
                words = told.teller.scene.narration[0]
                if words and words != last:
                    player.page.redraw()
                    await player.pilot.pause()
                    milliseconds = 500 + 28 * len(words) if told.ask else 450
                    frames.append((photograph(player.app).convert("RGB"), milliseconds))
                    last = words
                if told.ask:
                    told.answer(good_answer(told))
                else:
                    told.playback.step()
    pictures, times = zip(*frames, strict=True)
    first, *rest = in_one_palette(pictures)
    first.save(HERE / "angela.gif", save_all=True, append_images=rest, duration=times, loop=0)


def in_one_palette(pictures: Sequence[Image.Image]) -> list[Image.Image]:
    """So that what stays the same from frame to frame is stored once."""
    width, height = pictures[0].size
    samples = Image.new("RGB", (width, 2 * height))
    samples.paste(pictures[0])
    samples.paste(pictures[-3], (0, height))
    palette = samples.quantize(255, Image.Quantize.FASTOCTREE)
    return [picture.quantize(palette=palette, dither=Image.Dither.NONE) for picture in pictures]


async def machines() -> None:
    async with still(None) as player:
        await save(player, "home")
        player.app.push_screen(LabPage(seed=1))
        await player.sees("Guess")
        await player.press("a")
        await player.until(lambda: "confidence" in player.said)
        await save(player, "lab")
    async with still(None) as player:
        await open_seeded_chapter(player, 3)
        await player.go_on_until_told("Which?")
        await save(player, "story")
    async with still("nim", seed=2) as player:
        await player.play_out(min)
        await player.press("r")
        await save(player, "review")
        await player.press("escape", "DO:Find_the_win")
        for position in range(1, 6):
            await player.sees(f"Position {position}")
            await player.play_out()
            await player.press("enter")
        await player.sees("Position 6")
        await player.press("x")
        await save(player, "find-the-win")
    async with still("nim", seed=3) as player:
        await player.train_to(60)
        await save(player, "training")
        await player.press("v")
        await save(player, "map")
        await go_on_until(player, lambda scene: scene.board.triumph)
        await player.press("DO:What_she_found")
        await player.sees("counters left leads")
        await player.press("]", "]")
        await save(player, "found")
    async with still("nim", seed=2) as player:
        for choose in (max, min, max, max, min, max):
            await player.play_out(choose)
            await player.press("enter")
        await player.catch_up()
        await save(player, "nim")
    async with still("lift", seed=3) as player:
        await player.press("1", "1", "enter", "1", "enter", "1", "2")
        await save(player, "lift")
    async with still("hexapawn") as player:
        await player.train_to(14)
        await save(player, "hexapawn")
    async with still("noughts", rule="reward") as player:
        player.app.theme = "angela-light"
        player.page.play.life.train(3000)
        await player.press("n", "v")
        await save(player, "menace")
    async with still(None) as player:
        for name, game in (("Class 7B", "hexapawn"), ("Lift", "lift"), ("Ada", "nim")):
            Library(print).add(name, trained(game)).close()
        await player.press("DO:Machines")
        await player.sees("Her 19 boxes")
        await save(player, "machines")
    async with still("chomp") as player:
        player.page.play.life.train(150)
        await player.press("n")
        await go_on_until(player, lambda scene: scene.board.shown_move)
        await save(player, "chomp")
    async with still("nim:piles=6:last=wins:take=2") as player:
        await player.press("p", "1")
        await save(player, "class")
    with tempfile.TemporaryDirectory() as home:
        os.environ["ANGELA_HOME"] = home
        async with teaching(a_class()) as teacher:
            await teacher.press("v")
            await save(teacher, "teacher")


async def backwords() -> None:
    async with still("backwords:word=hbgdciafe") as player:
        await player.press("5", "3", "x", *["right"] * 6)
        await save(player, "backwords")
        await player.press("DO:Solutions")
        await save(player, "solutions")
        await player.press("escape", "DO:Statistics")
        await player.until(lambda: "cihedbafg" in player.text)
        await save(player, "statistics")
    async with still(None) as player:
        await player.press("DO:Word_of_the_day", "2", "2")
        await player.press(*map(str, player.app.tables.table.route(player.page.round.word.ranks)))
        await save(player, "daily")


os.environ["ANGELA_REDUCED_MOTION"] = "1"
os.environ.setdefault("NUMBA_CACHE_DIR", str(HERE.parent / ".cache" / "kernels"))
for scenes in (recording, machines, backwords):
    asyncio.run(scenes())
