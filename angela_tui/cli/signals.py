"""Being told to stop. Ctrl+C and `kill` both end in the same tidy way."""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_received: list[int] = []


@contextmanager
def when_told_to_stop(react: Callable[[], None]) -> Iterator[None]:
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
    """As a shell reports it: 130 for Ctrl+C and 143 for `kill`."""
    return 128 + _received[0] if _received else None
