"""Driving the real app, and reading what it shows."""

import asyncio
import time
from contextlib import asynccontextmanager, contextmanager

from textual import events
from textual.keys import _character_to_key, key_to_character

from angela_tui.app import AngelaApp
from angela_tui.screens.navigation import first_page
from angela_tui.storage.requests import Request
from solvers.games import read_game


class Stopwatch:
    """The app's time. It passes only while a test waits, so no test can race her turn."""

    def __init__(self):
        self._before, self._started = 0.0, None

    def __call__(self):
        return self._before + (time.monotonic() - self._started if self._started else 0)

    @contextmanager
    def running(self):
        self._before, self._started, outer = self(), time.monotonic(), self._started
        try:
            yield
        finally:
            self._before, self._started = self(), outer and time.monotonic()


class Player:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    @property
    def page(self):
        return self.app.screen

    @property
    def lines(self):
        return [strip.text for strip in self.page._compositor.render_strips()]

    @property
    def text(self):
        return "\n".join(self.lines)

    @property
    def said(self):
        return " ".join(self.page.narration()[0].split())

    async def press(self, *keys):
        """All at once, as a fast typist on a slow link would."""
        for key in keys:
            self.send(key)
        await self.caught_up_with_keys()
        await self.pilot.pause()

    def send(self, key):
        name = _character_to_key(key) if len(key) == 1 else key
        self.app.post_message(events.Key(name, key if len(key) == 1 else key_to_character(key)))

    async def caught_up_with_keys(self):
        await self.pilot.pause(0)
        async with asyncio.timeout(60):
            await self.app.type_ahead.idle.wait()

    async def type(self, text):
        """Replace what is in the focused field, and send it."""
        self.app.focused.value = text
        await self.press("enter")

    async def click(self, words, shift=(0, 0)):
        """On the first place where these words are shown."""
        await self.sees(words)
        y, line = next((y, line) for y, line in enumerate(self.lines) if words in line)
        await self.pilot.click(offset=(line.index(words) + shift[0], y + shift[1]))
        await self.pilot.pause()

    async def sees(self, words):
        await self.until(lambda: words in self.text)

    async def until(self, condition):
        async with asyncio.timeout(60):  # Only so that a failure is not a hang.
            while not condition():
                with self.app.clock.running():
                    await self.pilot.pause(0.02)
        await self.pilot.pause()

    async def until_quit(self):
        async with asyncio.timeout(60):
            while self.app.return_code is None:
                await asyncio.sleep(0.02)

    async def catch_up(self):
        """Skip to the end of her turn."""
        self.page.controller.playback.hurry()
        self.page.redraw()
        await self.pilot.pause()

    async def play_out(self, choose=max):
        """To the end of the game, by its best moves, or with `min` by its worst."""
        await self.catch_up()
        while (scene := self.page.scene).yours:
            graph = scene.graph
            edge = choose(graph.edges(graph.node_of(scene.position)), key=graph.worth.item)
            self.page.play_move(graph.move_of(scene.position, edge))
            await self.catch_up()

    async def train(self):
        """Flat out, until the training stops by itself."""
        self.page.action_do("speed", 99)
        await self.press("t")
        await self.catch_up()


@asynccontextmanager
async def playing(game=None, size=(80, 24), seed=1, saving=True, ascii_only=False, **request):
    first = game and first_page(Request(read_game(game, seed), seed=seed, **request), saving)
    app = AngelaApp(first, saving=saving, ascii_only=ascii_only, clock=Stopwatch())
    async with app.run_test(size=size, notifications=True) as pilot:
        await pilot.pause()
        yield Player(pilot)
