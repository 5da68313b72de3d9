"""Driving the real app, and reading what it shows."""

import asyncio
import time
from contextlib import asynccontextmanager, contextmanager

from textual import events
from textual.keys import _character_to_key, key_to_character

from angela_tui.app import AngelaApp
from angela_tui.controllers.play.commands.training import change_speed
from angela_tui.controllers.play.hints import teaching_hints
from angela_tui.screens.common.page import Page
from angela_tui.screens.navigation import first_page
from angela_tui.storage.requests import Request
from solvers.games import read_game
from tests import storytelling
from tests.support import share_table

_STEP = 0.5  # Of the app's time, for each look at the screen while a test waits.
_PATIENCE, _LONGEST_WAIT = 3, 120


class HandClock:
    """The app's time. It passes only while a test waits, so no test can race her turn."""

    def __init__(self):
        self.now, self._is_running = 0.0, False

    def __call__(self):
        self.now += 0.001 * self._is_running  # So that work which is timed by it comes to an end.
        return self.now

    @contextmanager
    def running(self):
        self._is_running, was_running = True, self._is_running
        try:
            yield
        finally:
            self._is_running = was_running


class Patience:
    """Runs out after a few seconds in which no other thread has been working, as on a kernel."""

    def __init__(self):
        self._began = self._last_work = time.monotonic()
        self._worked = _background_seconds()

    def has_run_out(self):
        now = time.monotonic()
        if (worked := _background_seconds()) > self._worked + 0.02:
            self._worked, self._last_work = worked, now
        return now - self._last_work > _PATIENCE or now - self._began > _LONGEST_WAIT


def _background_seconds():
    return time.process_time() - time.thread_time()


class Player:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    @property
    def page(self):
        return self.app.screen

    @property
    def strips(self):
        return self.page._compositor.render_strips()

    @property
    def lines(self):
        return [strip.text for strip in self.strips]

    @property
    def text(self):
        return "\n".join(self.lines)

    @property
    def said(self):
        return " ".join(self.page.narration()[0].split())

    @property
    def notices(self):
        return "\n".join(notice.message for notice in self.app._notifications)

    async def press(self, *keys):
        """All at once, as a fast typist on a slow link would. DO:A_label goes by the palette."""
        for key in keys:
            if key.startswith("DO:"):
                await self.do(key.removeprefix("DO:").replace("_", " "))
            else:
                self.send(key)
        await self.caught_up_with_keys()
        await self.settle()

    async def settle(self):
        """Until every message has been handled, and the screen laid out and drawn."""
        quiet_rounds = 0
        while quiet_rounds < 3 and self.app.screen_stack:
            page = self.page
            await self.pilot.pause(0)
            pumps = (self.app, *page.walk_children(with_self=True))
            is_busy = any(pump.message_queue_size for pump in pumps) or bool(page._callbacks)
            is_busy |= any(widget._layout_required for widget in pumps[1:])
            is_busy &= self.app.is_running
            quiet_rounds = 0 if is_busy or page is not self.page else quiet_rounds + 1

    def send(self, key):
        name = _character_to_key(key) if len(key) == 1 else key
        character = key if len(key) == 1 else key_to_character(key)
        self.app.post_message(events.Key(name, character))

    async def caught_up_with_keys(self):
        await self.pilot.pause(0)
        async with asyncio.timeout(60):
            await self.app.type_ahead.idle.wait()

    async def do(self, label):
        """Choose a command from the palette, by its exact name."""
        await self.press("/")
        self.app.focused.value = label
        await self.settle()
        assert self.page.answer().label == label
        await self.press("enter")

    async def type(self, text):
        """Replace what is in the focused field, and send it."""
        self.app.focused.value = text
        await self.press("enter")

    async def click(self, words, shift=(0, 0)):
        """On the first place where these words are shown."""
        await self.sees(words)
        y, line = next((y, line) for y, line in enumerate(self.lines) if words in line)
        await self.pilot.click(offset=(line.index(words) + shift[0], y + shift[1]))
        await self.settle()

    async def mouse(self, x, y, clicks=0):
        """Move the pointer to a cell, and click there so many times in a row."""
        await self.pilot.hover(offset=(x, y))
        await self.settle()
        if clicks:
            await self.pilot.click(offset=(x, y), times=clicks)
            await self.settle()

    async def click_at_time(self, x, y, seconds):
        """Press and release the button as a terminal reports it, at this time on its clock."""
        for kind in (events.MouseDown, events.MouseUp):
            event = kind(None, x, y, 0, 0, 1, False, False, False, x, y)
            event.time = seconds
            self.app.post_message(event)
        await self.settle()

    async def wheel(self, down):
        """Turn it one notch, with the pointer in the middle of the screen."""
        x, y = (side // 2 for side in self.app.size)
        turn = events.MouseScrollDown if down else events.MouseScrollUp
        self.app.post_message(turn(None, x, y, 0, 0, 0, False, False, False, x, y))
        await self.settle()

    async def resize(self, width, height):
        await self.pilot.resize_terminal(width, height)
        await self.settle()

    async def sees(self, words):
        await self.until(lambda: words in self.text)

    async def until(self, condition):
        """Turn the clock by hand, a step at a time, until this holds."""
        patience, steps = Patience(), 0
        while not condition():
            if self.notices:  # One may hide what is wanted, and goes by the real clock.
                patience = Patience()
            assert not patience.has_run_out(), f"It never happened. The screen:\n{self.text}"
            self.pass_time()
            await self.pilot.pause(0.001 if (steps := steps + 1) < 50 else 0.02)
        await self.settle()

    def pass_time(self, seconds=_STEP):
        self.app.clock.now += seconds
        if isinstance(self.page, Page) and self.page.is_mounted:
            with self.app.clock.running():
                self.page.keep_time()

    async def until_quit(self):
        patience = Patience()
        while self.app.return_code is None:
            assert not patience.has_run_out(), "The app did not quit."
            await asyncio.sleep(0.01)

    async def catch_up(self):
        """Skip to the end of her turn."""
        self.page.play.playback.hurry()
        self.page.after_change()
        await self.settle()

    async def play_out(self, choose=max):
        """To the end of the game, by its best moves, or with `min` by its worst."""
        await self.catch_up()
        while (scene := self.page.scene).board.your_turn:
            graph = scene.graph
            edge = choose(graph.edges(graph.node_of(scene.board.position)), key=graph.worth.item)
            self.page.play_move(graph.move_of(scene.board.position, edge))
            await self.catch_up()

    async def teach(self):
        """Game after game, by the moves that the hints give, until she is unbeatable."""
        life = self.page.play.life
        while not life.verdict.unbeatable:
            if self.page.scene.board.your_turn:
                hints = teaching_hints(life.machine, self.page.scene.board.position)
                self.page.play_move(hints[-1].move)
            else:
                await self.press("enter")
            await self.catch_up()

    async def open_chapter(self, number):
        await self.do("The story")
        await self.press("home", *["down"] * (number - 1), "enter")
        await self.sees(f"chapter {number} of")

    async def go_on_until_told(self, words):
        """Play the chapter well, until it says these words and waits."""

        def has_said(told):
            return not told.playback.busy and words in told.teller.scene.narration[0]

        storytelling.play(self.page.telling, until=has_said)
        self.page.redraw()
        await self.settle()

    async def train_to(self, games):
        """Past this game, and hold as the next counter goes."""
        self.page.play.life.train(games)
        await self.press("t")
        while not self.page.scene.boxes.leaving:
            self.page.play.playback.step()
        self.page.after_change()
        await self.settle()

    async def train(self):
        """Flat out, until the training stops by itself."""
        change_speed(self.page.play, 99)
        await self.press("t")
        await self.catch_up()


@asynccontextmanager
async def playing(
    game=None, size=(80, 24), seed=1, saving=True, ascii_only=False, returning=False, **request
):
    share_table()
    first = game and first_page(Request(read_game(game, seed), seed=seed, **request), saving)
    app = AngelaApp(
        first, saving=saving, ascii_only=ascii_only, returning=returning, clock=HandClock()
    )
    async with running(app, size) as player:
        yield player


@asynccontextmanager
async def running(app, size=(80, 24)):
    async with app.run_test(size=size, notifications=True) as pilot:
        player = Player(pilot)
        await player.settle()
        yield player
