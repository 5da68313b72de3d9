"""Slow work in a thread: hearing that it is done, or waiting behind a dialog that Esc closes."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import suppress
from contextvars import copy_context
from functools import partial
from typing import Any, Generic, TypeVar
from weakref import WeakSet

from textual.app import App, ComposeResult
from textual.geometry import Region
from textual.message_pump import MessagePump

from angela_tui.screens.common.dialogs import Dialog
from angela_tui.widgets.drawing.canvas import Canvas
from angela_tui.widgets.drawing.widget import Drawing
from solvers.errors import AngelaError
from solvers.threads import in_background

Result = TypeVar("Result")
Work = Callable[[Callable[[float], None]], Result]
"""Slow work. It is given a function to report its share done, which raises once cancelled."""

_UNNOTICED = 0.08  # Work this short needs no dialog.


class Jobs:
    """One widget's way to hear of background work. After each job ends, `changed` is called."""

    def __init__(self, node: MessagePump, changed: Callable[[], object]) -> None:
        self._node, self._changed = node, changed
        self._watched: WeakSet[Future[Any]] = WeakSet()

    def result(self, job: Future[Result]) -> Result | None:
        """Return a job's result, or None while it is still running."""
        if job.done():
            return job.result()
        self.watch(job)
        return None

    def start(self, work: Callable[[], Result], then: Callable[[Result], object]) -> None:
        """Do work in a thread, and pass its result to `then` on the screen's thread."""
        job = in_background(work)
        self.watch(job, lambda: then(job.result()))

    def watch(self, job: Future[Any], then: Callable[[], object] = lambda: None) -> None:
        """Call `then` on the screen's thread when the job ends, unless the widget has gone."""
        if job in self._watched:
            return
        self._watched.add(job)
        tell = partial(asyncio.get_running_loop().call_soon_threadsafe, context=copy_context())
        # A job keeps its callbacks for ever, and must not keep the screen with them.
        waiting = [partial(tell, self._node.call_later, self._ended, then)]

        def done(_job: Future[Any]) -> None:
            with suppress(RuntimeError):  # The app has closed.
                waiting.pop()()

        job.add_done_callback(done)

    def _ended(self, then: Callable[[], object]) -> None:
        then()
        self._changed()


def after_waiting(
    app: App[Any],
    title: str,
    work: Work[Result],
    then: Callable[[Result], object],
    unwanted: Callable[[Result], object] = lambda result: None,
    refused: Callable[[str], object] | None = None,
) -> None:
    """Do work in a thread, behind a dialog if it takes long, and pass its result to `then`.

    A result that comes after Esc goes to `unwanted`. An `AngelaError` is shown, unless there is a
    `refused` to take its message.
    """
    dialog = _Waiting(title, work)

    def deliver(finished: bool | None) -> None:
        if not finished:
            dialog.abandoned = True
            dialog.job.add_done_callback(lambda job: job.exception() or unwanted(job.result()))
            return
        try:
            result = dialog.job.result()
        except AngelaError as error:
            (refused or partial(app.notify, severity="error", timeout=10, markup=False))(str(error))
        else:
            then(result)

    if wait([dialog.job], _UNNOTICED).done:
        deliver(True)
    else:
        app.push_screen(dialog, deliver)


class _Waiting(Dialog[bool], Generic[Result]):
    """A dialog with a progress bar, drawn by hand because Textual's relies on colour."""

    DEFAULT_CSS = "_Waiting #bar { height: 1; }"

    def __init__(self, title: str, work: Work[Result]) -> None:
        super().__init__(title, accept="")
        self.abandoned = False
        self._share: float | None = None
        self._frames = 0
        self._bar = Drawing(self._draw_bar, id="bar")
        self.job: Future[Result] = in_background(lambda: work(self._report))

    def body(self) -> ComposeResult:
        yield self._bar

    def on_mount(self) -> None:
        self.set_interval(0.05, self._animate_bar)

    def on_screen_resume(self) -> None:
        Jobs(self, partial(self.finish, True)).watch(self.job)

    def _report(self, share: float) -> None:
        if self.abandoned:
            raise AngelaError("Cancelled.")
        self._share = share

    def _animate_bar(self) -> None:
        if self.app.animation_level != "none":
            self._frames += 1
        self._bar.redraw()

    def _draw_bar(self, canvas: Canvas) -> None:
        canvas.write(0, 0, "░" * canvas.width, "line")
        if self._share is None:
            canvas.write(self._frames * 2 % canvas.width, 0, "█" * 8, "accent")
        else:
            canvas.bar(Region(0, 0, canvas.width, 1), self._share, "accent")
