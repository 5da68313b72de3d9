"""The web server. It admits as many visitors as there is room for, and runs an app for each."""

import asyncio
import os
import signal
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from functools import partial
from pathlib import Path
from urllib.parse import SplitResult, quote

import psutil
from aiohttp import web
from aiohttp.typedefs import Handler
from textual_serve.download_manager import Download
from textual_serve.server import Server

from angela_tui.serve.addresses import announcement, is_our_name, is_our_page
from angela_tui.serve.doors import APP_PATH, ClassDoor, OpenDoor
from angela_tui.serve.pages import FOLDER, notice
from angela_tui.serve.visit import Visit, close_with_message, lower_priority, run_module
from angela_tui.storage.database import StorageError
from angela_tui.storage.memory import available_memory
from solvers.disk.files import cause_of
from solvers.errors import AngelaError, quoted

MOST_REMEMBERED = 500
_SPARE_MEMORY = 200_000_000
_FULL = "Sorry, Angela is full just now. Please try again when someone has left."
_IF_YOURS = "If that is yours, start again with it as an --address."


class WebServer(Server):
    def __init__(
        self,
        host: str,
        port: int,
        addresses: Sequence[SplitResult],
        seats: int,
        idle_seconds: float,
        say: Callable[[str], object],
        door: OpenDoor | ClassDoor,
    ) -> None:
        super().__init__("", host, port)
        self._addresses, self._say, self._last_refusal = addresses, say, ""
        self._seats, self._idle_seconds = seats, idle_seconds
        self._door = door
        self._visits: dict[Path, Visit] = {}
        self._warm, self._closing = asyncio.Event(), asyncio.Event()

    async def run_until_stopped(self) -> None:
        """Serve until Ctrl+C or another signal, and then wait for every visitor's app to save."""
        loop = asyncio.get_running_loop()
        for name in ("SIGINT", "SIGTERM", "SIGHUP"):
            number = getattr(signal, name, None)  # Windows has no SIGHUP.
            if number and signal.getsignal(number) != signal.SIG_IGN:
                signal.signal(number, lambda *_: loop.call_soon_threadsafe(self._closing.set))
        runner = web.AppRunner(self._application(), access_log=None, shutdown_timeout=1)
        await runner.setup()
        try:
            await web.TCPSite(runner, self.host, self.port).start()
        except (OSError, UnicodeError) as error:
            raise AngelaError(
                f"Cannot listen on {self.host}, port {self.port}: {cause_of(error)}. "
                "Try another --port or --host."
            ) from error
        bound = runner.addresses
        lines = announcement(self.host, [each[0] for each in bound], bound[0][1])
        for line in lines:
            self._say(line)
        for address in self._addresses:
            self._say(f"She also answers to {address.netloc}{address.path}")
        if isinstance(self._door, ClassDoor):
            given = next((each.geturl().lstrip("/") for each in self._addresses), "")
            self._say(self._door.open_at(given or lines[0].split()[-1]))
        self._say(
            f"There is room for {self._seats} at once. Ctrl+C saves everyone's machines and stops."
        )
        try:
            async with self._warming_up():
                await self._watch_visits()
        finally:
            self._closing.set()
            self._warm.set()
            visits = list(self._visits.values())
            for visit in visits:
                visit.dismiss(
                    "The server has stopped. Your games, machines and record are saved.",
                    may_come_back=True,
                )
            await asyncio.gather(*(visit.over.wait() for visit in visits))
            await runner.cleanup()

    def _application(self) -> web.Application:
        door = self._door
        application = web.Application(middlewares=[self._guard, web.normalize_path_middleware()])
        # Some proxies take an address's path off each request, and others leave it on.
        for path in {"", *(address.path for address in self._addresses)}:
            application.add_routes(
                [
                    web.get(f"{path}/{APP_PATH}", self._app_page),
                    web.get(f"{path}/ws", self.handle_websocket),
                    web.get(f"{path}/download/{{key}}", self._download),
                    web.static(f"{path}/static", self.statics_path),
                    web.static(f"{path}/page", FOLDER),
                ]
            )
            if isinstance(door, ClassDoor):
                application.router.add_get(f"{path}/", door.ask_names)
                application.router.add_post(f"{path}/", partial(door.take_names, self._visits))
            else:
                application.router.add_get(f"{path}/", self._app_page)
        return application

    @asynccontextmanager
    async def _warming_up(self) -> AsyncIterator[None]:
        """Fill the shared caches in another process. Visitors wait until its table is ready."""
        process = await run_module("warm_up", os.environ)

        async def wait_for_table() -> None:
            assert process.stdout is not None
            await process.stdout.readline()
            self._warm.set()
            with suppress(psutil.Error):
                lower_priority(psutil.Process(process.pid))

        waiting = asyncio.create_task(wait_for_table())
        try:
            yield
        finally:
            waiting.cancel()
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()

    async def _watch_visits(self) -> None:
        while not self._closing.is_set():
            for visit in self._visits.values():
                visit.inspect(self._idle_seconds)
            with suppress(TimeoutError):
                await asyncio.wait_for(self._closing.wait(), min(self._idle_seconds, 2))

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        if not is_our_name(request.host, self.host, self._addresses):
            self._report_refusal(f"it asked for the name {quoted(request.host)}. {_IF_YOURS}")
            return notice("Please use the address that Angela's server printed.", 403)
        if not is_our_page(origin := request.headers.get("Origin"), request.host, self._addresses):
            self._report_refusal(f"it came from a page at {quoted(origin or '')}. {_IF_YOURS}")
            return notice("Angela answers only her own page.", 403)
        try:
            return await handler(request)
        except StorageError as error:
            self._report_refusal(str(error))
            return notice("Angela cannot read this class's file. Please tell your teacher.", 503)

    def _report_refusal(self, reason: str) -> None:
        """Tell the host why a request was refused, but only once for a run of the same."""
        if reason != self._last_refusal and not self._closing.is_set():
            self._last_refusal = reason
            self._say(f"Refused a request: {reason}")

    def _obstacle(self, visitor: Path) -> str:
        """Return why this visitor cannot come in now, or "" if they can."""
        if self._closing.is_set():
            return "The lesson is over."
        if visitor in self._visits:
            return ""
        if len(self._visits) >= self._seats:
            self._report_refusal("every place is taken. A larger --visitors makes more.")
            return _FULL
        if available_memory() < _SPARE_MEMORY:
            self._report_refusal("this computer is short of memory.")
            return _FULL
        known = {*visitor.parent.glob("*"), *self._visits}
        if visitor not in known and len(known) >= MOST_REMEMBERED:
            self._report_refusal(f"{visitor.parent} is full. Delete some visitors from it.")
            return "Sorry, there is no room for more machines. Please tell your teacher."
        return ""

    async def _app_page(self, request: web.Request) -> web.Response:
        if obstacle := self._obstacle(self._door.visitor(request)):
            return notice(obstacle, 503)
        return self._door.app_page(request)

    async def handle_websocket(self, request: web.Request) -> web.WebSocketResponse:
        visitor = self._door.visitor(request)
        socket = web.WebSocketResponse(heartbeat=15, max_msg_size=1_000_000, compress=False)
        await socket.prepare(request)
        await self._warm.wait()
        while earlier := self._visits.get(visitor):
            earlier.dismiss("Angela is now open in another tab.")
            await earlier.over.wait()
            if self._visits.get(visitor) is earlier:
                del self._visits[visitor]
        if obstacle := self._obstacle(visitor):
            await close_with_message(socket, obstacle, may_come_back=self._closing.is_set())
            return socket
        visit = Visit(socket, visitor, self._door.environment, self.download_manager, request.query)
        self._visits[visitor] = visit
        try:
            await visit.attend(request.query.get("width"), request.query.get("height"))
        finally:
            if self._visits.get(visitor) is visit:
                del self._visits[visitor]
        return socket

    async def _download(self, request: web.Request) -> web.StreamResponse:
        with suppress(KeyError):
            download = await self.download_manager.get_download_metadata(request.match_info["key"])
            if download.app_service is self._visits.get(self._door.visitor(request)):
                return await self._send_file(request, download)
        return notice("That file is no longer here. Please ask Angela for it again.", 404, "../")

    async def _send_file(self, request: web.Request, download: Download) -> web.StreamResponse:
        """Stream a download. textual-serve's own would put its name raw into an ASCII header."""
        disposition = f"attachment; filename*=UTF-8''{quote(download.file_name, safe='')}"
        headers = {"Content-Type": download.mime_type, "Content-Disposition": disposition}
        await (response := web.StreamResponse(headers=headers)).prepare(request)
        async for chunk in self.download_manager.download(download.delivery_key):
            await response.write(chunk)
        await response.write_eof()
        return response
