"""A real server on loopback, and visitors who speak to it as its page does."""

import asyncio
import json
import os
import re
import secrets
import signal
import subprocess
import time
from contextlib import asynccontextmanager, contextmanager, suppress

import aiohttp
import psutil
import pyte

from tests.terminal import ANGELA, ON_HOME


class Server:
    def __init__(self, *options, command=(ANGELA,), **environment):
        self.process = subprocess.Popen(
            [*command, "serve", "--port=0", *map(str, options)],
            stdout=subprocess.PIPE,
            text=True,
            env=os.environ | environment,
            # Tests that are run in a shell's background would pass on a deaf Ctrl+C.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        self.url = re.search(r"http://127\.0\.0\.1:\d+", self.process.stdout.readline())[0]

    def children(self, module=""):
        found = psutil.Process(self.process.pid).children(recursive=True)
        return [each for each in found if not module or module in " ".join(_command(each))]

    def stop(self):
        """By Ctrl+C. Returns any of its processes that are still there."""
        children = self.children()
        self.process.send_signal(signal.SIGINT)
        self.process.communicate(timeout=60)
        return [each for each in children if each.is_running()]


def _command(process):
    try:
        return process.cmdline()
    except psutil.Error:
        return []


@contextmanager
def serving(*options, **environment):
    server = Server(*options, **environment)
    try:
        yield server
    finally:
        if server.process.poll() is None:
            server.stop()


class Screen:
    """What a terminal would show of these bytes."""

    def __init__(self, size):
        self.raw, self._fed, self._screen = bytearray(), 0, pyte.Screen(*size)
        self._stream = pyte.ByteStream(self._screen)

    @property
    def text(self):
        self._stream.feed(bytes(self.raw[self._fed :]))
        self._fed = len(self.raw)
        return "\n".join(self._screen.display)


class Visitor(Screen):
    def __init__(self, session, socket, size):
        super().__init__(size)
        self.session, self.socket, self.downloads, self.farewell = session, socket, [], None
        self._news = asyncio.Event()

    async def read(self):
        while self.farewell is None:
            message = await self.socket.receive()
            if message.type is aiohttp.WSMsgType.BINARY:
                self.raw += message.data
            elif message.type is aiohttp.WSMsgType.TEXT:
                self.downloads.append(json.loads(message.data)[1])
            else:
                self.farewell = message.extra or ""
            self._news.set()

    async def until(self, condition):
        try:
            async with asyncio.timeout(60):
                while not condition():
                    self._news.clear()
                    await self._news.wait()
        except TimeoutError:
            raise AssertionError(self.text) from None

    async def press(self, keys, then=""):
        await self.socket.send_json(["stdin", keys])
        await self.until(lambda: then in self.text)

    async def paints(self, words, keys):
        """Seconds from the keys to these words arriving. No emulator is in the way."""
        start, began = len(self.raw), time.perf_counter()
        await self.socket.send_json(["stdin", keys])
        await self.until(lambda: self.raw.find(words.encode(), start) >= 0)
        return time.perf_counter() - began


async def _at_the_door(server, names):
    async with aiohttp.ClientSession(server.url) as session:
        answer = await session.post("/", data={"known": names}, allow_redirects=False)
        return answer.headers["Set-Cookie"].partition(";")[0]


@asynccontextmanager
async def visiting(server, secret=None, size=(80, 24), greeted=True, query="", pair=None):
    """A `pair` first gives its names at the door of the server's class."""
    cookie, greeting = f"angela={secret or secrets.token_hex(16)}", ON_HOME.encode()
    if pair:
        cookie, greeting = await _at_the_door(server, pair), b"Not you?"
    headers = {"Cookie": cookie}
    async with (
        aiohttp.ClientSession(server.url, headers=headers) as session,
        session.ws_connect(
            f"/ws?width={size[0]}&height={size[1]}{query}", origin=server.url
        ) as socket,
    ):
        visitor = Visitor(session, socket, size)
        reading = asyncio.create_task(visitor.read())
        try:
            await visitor.until(lambda: not greeted or greeting in visitor.raw)
            yield visitor
        finally:
            reading.cancel()


class Proxy:
    """Stands between a browser and whichever server it is given, as a network that can fail."""

    def __init__(self):
        self.server = self.url = None
        self.path_taken_off = ""
        self._is_up, self._era, self.links = True, 0, set()

    def fall_silent(self):
        """Nothing gets through, and nobody is told. The links that are open never recover."""
        self._is_up, self._era = False, self._era + 1

    def come_back(self):
        self._is_up = True

    async def connect(self, reader, writer):
        era = self._era

        async def relay(source, sink):
            with suppress(OSError):
                while data := await source.read(1 << 16):
                    if era == self._era:
                        sink.write(data.replace(f"GET {self.path_taken_off}/".encode(), b"GET /"))
            if era == self._era:
                sink.close()

        self.links.add(writer)
        try:
            if not self._is_up:
                raise ConnectionError
            port = int(self.server.url.rpartition(":")[2])
            answers, questions = await asyncio.open_connection("127.0.0.1", port)
        except OSError:
            writer.close()
            return
        self.links.add(questions)
        await asyncio.gather(relay(reader, questions), relay(answers, writer))


@asynccontextmanager
async def proxying():
    proxy = Proxy()
    listener = await asyncio.start_server(proxy.connect, "127.0.0.1", 0)
    proxy.url = f"http://127.0.0.1:{listener.sockets[0].getsockname()[1]}"
    try:
        yield proxy
    finally:
        listener.close()
        for link in proxy.links:
            link.close()
