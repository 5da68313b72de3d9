"""Background threads, parallel jobs, and deadlines that stop long work.

All threads are daemons: any other kind would keep a program alive after it has been told to quit.
"""

import os
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future, wait
from functools import cache, partial
from queue import SimpleQueue
from threading import Event, Thread
from typing import Any, TypeVar

from solvers.errors import AngelaError
from solvers.limits import LIMITS

Result = TypeVar("Result")

_ALL = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
CORES = min(_ALL, LIMITS.cores)

_Inbox = SimpleQueue[tuple[Callable[[], Any], Future[Any]]]
_idle: list[_Inbox] = []
if hasattr(os, "register_at_fork"):  # A forked child has none of its parent's threads.
    os.register_at_fork(after_in_child=_idle.clear)


class UnfinishedError(AngelaError):
    """The work was cancelled, or ran out of time, before it had an answer."""


class Deadline:
    """A time limit and a way to cancel, together."""

    def __init__(self, seconds: float = float("inf"), cancel: Event | None = None) -> None:
        self._end = time.monotonic() + seconds
        self._cancel = cancel or Event()

    @property
    def passed(self) -> bool:
        return self._cancel.is_set() or time.monotonic() >= self._end

    def check(self) -> None:
        """Raise UnfinishedError if the work is cancelled or out of time."""
        if self.passed:
            raise UnfinishedError(
                "Cancelled." if self._cancel.is_set() else "The time limit was reached."
            )

    def share(self, parts: int) -> "Deadline":
        """Return a deadline that allows one of so many equal parts of the time left."""
        return Deadline((self._end - time.monotonic()) / parts, self._cancel)

    def compiled(self, compiler: Callable[[], Result]) -> Result:
        """Return the result of `compiler`, which runs only once and is not counted as time spent.

        Compiling cannot be interrupted, so it gets a thread, and only the wait is cancelled.
        """
        future = _start_once(compiler)
        if not future.done():
            started = time.monotonic()
            while not wait([future], timeout=0.05).done:
                if self._cancel.is_set():
                    self.check()
            self._end += time.monotonic() - started
        result: Result = future.result()
        return result


def run_in_parallel(jobs: Sequence[Callable[[], Result]]) -> list[Result]:
    """Run jobs at the same time, the first of them in this thread."""
    others = [in_background(job) for job in jobs[1:]]
    return [jobs[0](), *(other.result() for other in others)]


def in_background(job: Callable[[], Result]) -> Future[Result]:
    """Start a job in a spare thread.

    Threads are reused, because a new one would at first share its parent's core, and slow it.
    """
    future: Future[Result] = Future()
    try:
        inbox = _idle.pop()
    except IndexError:
        inbox = SimpleQueue()
        Thread(target=_serve, args=(inbox,), daemon=True).start()
    inbox.put((job, future))
    return future


def _serve(inbox: _Inbox) -> None:
    while True:
        job, future = inbox.get()
        try:
            finish = partial(future.set_result, job())
        except Exception as error:
            finish = partial(future.set_exception, error)
        _idle.append(inbox)
        finish()
        del job, future, finish  # They may hold gigabytes.


_start_once = cache(in_background)
