"""Keys take turns, so that each reaches the screen that the one before it opened.

Textual sends a key to whatever has the focus as it arrives. Typed quickly, or over a slow link,
`w` and then `quay` would not fill in the dialog that `w` opens: it would quit.
"""

import asyncio
from collections import deque
from contextlib import suppress
from typing import Any

from textual.app import App, ScreenStackError
from textual.events import Event
from textual.message_pump import MessagePump

_PATIENCE = 0.5  # A widget that is being removed may never answer.


class TypeAhead:
    def __init__(self, app: App[Any]) -> None:
        self._app = app
        self._waiting: deque[Event] = deque()
        self._admitted: Event | None = None
        self._settling: asyncio.Task[None] | None = None
        self.idle = asyncio.Event()
        """Set while every key has had its whole effect."""
        self.idle.set()

    def admits(self, event: Event) -> bool:
        """Say whether the event may be handled now. If not, it is posted again in its turn."""
        if not self.idle.is_set() and event is not self._admitted:
            self._waiting.append(event)
            return False
        self.idle.clear()
        self._settling = asyncio.create_task(self._admit_next())
        return True

    async def _admit_next(self) -> None:
        with suppress(ScreenStackError):  # The app has closed.
            await self._settle()
        if self._waiting:
            self._admitted = self._waiting.popleft()
            self._app.post_message(self._admitted)
        else:
            self.idle.set()

    async def _settle(self) -> None:
        """Wait until the key has bubbled up, and the screen and the focus have stopped changing."""
        app, quiet_rounds = self._app, 0
        while quiet_rounds < 2:
            screen, focused = app.screen, app.focused
            for pump in (focused or screen).ancestors_with_self:
                await _wait_for_queue(pump)
            quiet_rounds = quiet_rounds + 1 if (screen, focused) == (app.screen, app.focused) else 0


async def _wait_for_queue(pump: MessagePump) -> None:
    """Wait until a widget has handled all the messages that it has now."""
    reached = asyncio.Event()
    if pump.call_later(reached.set):
        with suppress(TimeoutError):
            await asyncio.wait_for(reached.wait(), _PATIENCE)
