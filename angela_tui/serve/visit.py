"""One open tab, and the process that runs the app for it."""

import asyncio
import json
import os
import re
import subprocess
import sys
import time
from asyncio.subprocess import PIPE, Process
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import psutil
from aiohttp import WSCloseCode, WSMsgType, web
from textual_serve.app_service import AppService
from textual_serve.download_manager import DownloadManager

from angela_tui.console.today import MINUTES_EAST
from solvers.limits import RETURNING, VISITOR_FOLDER
from solvers.options import whole

MOST_MEMORY = 500_000_000
_LARGEST = 260, 80
_BUSY_SHARE, _BUSY_CHECKS = 30, 3
SAVING_SECONDS = 10
_LONGEST_PASTE = 2000  # Longer than any field takes, so one that is cut is still refused.
_END_OF_PASTE = "\x1b[201~"
_INPUT_A_SECOND, _INPUT_AT_ONCE = 2000, 8000  # In characters, with some for each message.


class Visit(AppService):
    def __init__(
        self,
        socket: web.WebSocketResponse,
        folder: Path,
        environment: Mapping[str, str],
        downloads: DownloadManager,
        query: Mapping[str, str],
    ) -> None:
        super().__init__(
            "",
            write_bytes=self._send_screen,
            write_str=self._send_text,
            close=self._hang_up,
            download_manager=downloads,
        )
        self._socket, self._folder, self._query = socket, folder, query
        self._environment, self._may_come_back = environment, False
        self._watched: psutil.Process | None = None
        self._heard_at, self._busy_checks, self._farewell = time.monotonic(), 0, ""
        self._reading: asyncio.Task[None] | None = None
        self.over = asyncio.Event()

    async def attend(self, width: object, height: object) -> None:
        """Run the app until the tab closes or the visit is dismissed, and wait for it to save."""
        try:
            await self.start(*_clamped_size(width, height))
            assert self._task is not None
            if not self._farewell:
                self._reading = asyncio.create_task(self._listen())
                await asyncio.wait([self._reading, self._task], return_when="FIRST_COMPLETED")
        finally:
            has_quit = self._task is not None and self._task.done()
            self.dismiss("Your games, machines and record are saved.", may_come_back=not has_quit)
            await self._end_process()
            self.over.set()
        await close_with_message(self._socket, self._farewell, self._may_come_back)

    def dismiss(self, farewell: str, may_come_back: bool = False) -> None:
        """End the visit. If the page `may_come_back`, it keeps trying to by itself."""
        if not self._farewell:
            self._farewell, self._may_come_back = farewell, may_come_back
        if self._reading:
            self._reading.cancel()

    def inspect(self, idle_seconds: float) -> None:
        """Dismiss an idle or oversized visit, and slow a busy one. Call every few seconds."""
        if time.monotonic() - self._heard_at > idle_seconds:
            self.dismiss("You were away for a while, so your place was freed. All is saved.")
        if not (process := self._watched):
            return
        with suppress(psutil.Error):
            if process.memory_info().rss > MOST_MEMORY:
                self.dismiss(
                    "That took more than one visitor's share of memory. Try a smaller one."
                )
            is_busy = process.cpu_percent() > _BUSY_SHARE
            self._busy_checks = self._busy_checks + 1 if is_busy else 0
            if self._busy_checks == _BUSY_CHECKS:
                lower_priority(process)

    async def _open_app_process(self, width: int = 80, height: int = 24) -> Process:
        environment = self._build_environment(width, height) | {
            **self._environment,
            VISITOR_FOLDER: str(self._folder),
            "TEXTUAL_DRIVER": "angela_tui.serve.visitor:Driver",
            RETURNING: "1" if "returning" in self._query else "",
            MINUTES_EAST: _time_zone(self._query.get("east", "")),
            "TEXTUAL_FPS": "30",
            "PYTHONUTF8": "1",
            "OPENBLAS_NUM_THREADS": "1",
        }
        for hosts_own in ("NO_COLOR", "ANGELA_REDUCED_MOTION"):
            environment.pop(hosts_own, None)
        self._process = await run_module("visitor", environment, stderr=PIPE)
        self._stdin, self._watched = self._process.stdin, psutil.Process(self._process.pid)
        return self._process

    async def _end_process(self) -> None:
        """Ask the app to save and quit, and kill it if it has not done so in time."""
        if not (process := self._process):
            return
        # textual-serve swallows a cancellation, so a timeout cannot be put round its `stop`.
        stopping = asyncio.create_task(self._stop_and_wait(process))
        await asyncio.wait([stopping], timeout=SAVING_SECONDS)
        if not stopping.done():
            self._farewell = "Angela was stuck, and had to be stopped. Your last moves may be lost."
            with suppress(ProcessLookupError):
                process.kill()
            stopping.cancel()
            await process.wait()

    async def _stop_and_wait(self, process: Process) -> None:
        await self.stop()
        await process.communicate()

    async def _listen(self) -> None:
        """Pass the tab's messages on to the app, at a limited rate."""
        allowance: float = _INPUT_AT_ONCE
        last = time.monotonic()
        async for message in self._socket:
            if message.type is not WSMsgType.TEXT:
                continue
            with suppress(ValueError, RecursionError):
                await self._handle_message(json.loads(message.data))
            earned, last = (time.monotonic() - last) * _INPUT_A_SECOND, time.monotonic()
            spent = min(len(message.data), _LONGEST_PASTE)
            allowance = min(allowance + earned, _INPUT_AT_ONCE) - spent
            await asyncio.sleep(max(-allowance, 0) / _INPUT_A_SECOND)

    async def _handle_message(self, order: object) -> None:
        match order:
            case ["stdin", str(keys)]:
                self._heard_at = time.monotonic()
                if len(keys) > _LONGEST_PASTE:
                    keys = keys[:_LONGEST_PASTE] + _END_OF_PASTE
                await self.send_bytes(keys.encode(errors="replace"))
            case ["are you there?"]:
                await self._send_text('["here"]')
            case ["resize", {"width": width, "height": height}]:
                await self.set_terminal_size(*_clamped_size(width, height))

    async def _send_screen(self, data: bytes) -> None:
        """Send the app's output to the tab. Drop it if the tab has gone, so the app can save."""
        with suppress(ConnectionError):
            if not self._farewell:
                await self._socket.send_bytes(data)

    async def _send_text(self, text: str) -> None:
        with suppress(ConnectionError):
            await self._socket.send_str(text)

    async def _hang_up(self) -> None:
        """Do nothing: `attend` closes the socket, once the process has ended."""


async def close_with_message(
    socket: web.WebSocketResponse, words: str, may_come_back: bool = False
) -> None:
    """Close the socket, with words for the page to show."""
    code = WSCloseCode.GOING_AWAY if may_come_back else WSCloseCode.OK
    with suppress(ConnectionError, TimeoutError):
        await asyncio.wait_for(socket.close(code=code, message=words.encode()), 2)


async def run_module(name: str, environment: Mapping[str, str], **options: Any) -> Process:
    """Start one of this package's modules, out of reach of the server's own Ctrl+C."""
    python = sys.executable
    if sys.platform == "win32":
        # A venv's python.exe is only a launcher, whose memory and time are not the ones to watch.
        # So start the real one, and tell it of the venv, as `multiprocessing` does.
        python, environment = sys._base_executable, {**environment, "__PYVENV_LAUNCHER__": python}
        options["creationflags"] = subprocess.CREATE_NEW_PROCESS_GROUP
    else:
        options["process_group"] = 0
    module = f"angela_tui.serve.{name}"
    return await asyncio.create_subprocess_exec(
        python, "-P", "-m", module, stdin=PIPE, stdout=PIPE, env=environment, **options
    )


def lower_priority(process: psutil.Process) -> None:
    if sys.platform == "win32":
        process.nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
        return
    # On Linux each thread has a priority of its own.
    ids = [thread.id for thread in process.threads()] if sys.platform == "linux" else [process.pid]
    for each in ids:
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, each, 10)


def _clamped_size(width: object, height: object) -> tuple[int, int]:
    across, down = (
        min(max(whole(str(size), 0, 10**6) or usual, 1), most)
        for size, usual, most in zip((width, height), (80, 24), _LARGEST, strict=True)
    )
    return across, down


def _time_zone(minutes_east: str) -> str:
    """Pass on a page's offset from UTC if some place has it, and otherwise leave the server's."""
    is_number = re.fullmatch(r"-?[0-9]{1,3}", minutes_east)
    return minutes_east if is_number and -12 * 60 <= int(minutes_east) <= 14 * 60 else ""
