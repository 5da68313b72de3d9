"""Handling Ctrl+C and `kill`, so that both end in the same tidy way."""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_received: list[int] = []


@contextmanager
def when_told_to_stop(react: Callable[[], None]) -> Iterator[None]:
    """Call `react` on SIGINT or SIGTERM, while this context lasts."""

    def handle(number: int, frame: object) -> None:
        _received.append(number)
        react()

    # A shell starts a background job deaf to Ctrl+C, and it must stay so.
    heard = [n for n in (signal.SIGINT, signal.SIGTERM) if signal.getsignal(n) != signal.SIG_IGN]
    previous = {number: signal.signal(number, handle) for number in heard}
    try:
        yield
    finally:
        for number, handler in previous.items():
            signal.signal(number, handler)


def interrupt() -> None:
    raise KeyboardInterrupt


def status_after_signal() -> int | None:
    """Return the exit status for the first signal, if any: 130 for Ctrl+C and 143 for `kill`."""
    return 128 + _received[0] if _received else None
