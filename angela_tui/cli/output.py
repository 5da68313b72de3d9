"""Printing and progress bars for every command. Rich is imported only if a person will read it."""

import errno
import io
import json
import locale
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from angela_tui.style.glyphs import to_ascii
from solvers.disk.files import cause_of
from solvers.errors import AngelaError

if TYPE_CHECKING:
    from rich.console import RenderableType

Result = TypeVar("Result")

_ascii_only = False


def use_ascii(wanted: bool) -> None:
    """Print only ASCII from now on, if that is `wanted` or the terminal cannot read UTF-8."""
    global _ascii_only
    encodings = [sys.stdout.encoding or "utf-8"]
    if os.name == "posix":  # Python writes UTF-8 in the C locale, but the terminal may not read it.
        encodings.append(locale.getencoding())
    _ascii_only = wanted or not all(name.lower().startswith("utf") for name in encodings)


def ascii_only() -> bool:
    return _ascii_only


def prepare_streams() -> None:
    """Make the standard streams safe to use. A closed one is None, which misleads `print`."""
    sys.stdin = sys.stdin or Path(os.devnull).open(encoding="utf-8")  # noqa: SIM115
    sys.stderr = sys.stderr or Path(os.devnull).open("w", encoding="utf-8")  # noqa: SIM115
    if sys.stdout is None:
        raise AngelaError("Cannot write to standard output: it is closed.")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def say(line: str = "") -> None:
    emit((to_ascii(line) if _ascii_only else line) + "\n")


def emit(output: str | bytes) -> None:
    """Write to stdout, and flush. All output goes through here, so that failures are explained."""
    try:
        if isinstance(output, str):
            sys.stdout.write(output)
        else:
            sys.stdout.buffer.write(output)
        sys.stdout.flush()
    except BrokenPipeError:
        raise
    except OSError as error:
        if sys.platform == "win32" and error.errno == errno.EINVAL:  # Its word for a closed pipe.
            raise BrokenPipeError from error
        raise AngelaError(f"Cannot write to standard output: {cause_of(error)}.") from error


def on_a_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def show(*renderables: "RenderableType") -> None:
    """Print Rich tables and text. Plain strings are never read as markup."""
    from rich.console import Console

    console = Console(markup=False, highlight=False, emoji=False)
    with console.capture() as capture:
        for renderable in renderables:
            console.print(renderable)
    say(capture.get().removesuffix("\n"))


def print_json(document: object) -> None:
    emit(json.dumps(document) + "\n")


def complain(message: str) -> None:
    """Print an error or a warning on stderr."""
    message = to_ascii(message) if _ascii_only else message
    with suppress(OSError):  # There is nowhere left to say it, but the exit status still tells.
        print(f"angela: {message}", file=sys.stderr, flush=True)


@contextmanager
def progress(label: str, measured: bool = True) -> Iterator[Callable[[float], None]]:
    """Yield a function to call with the share done. A bar shows only if the work drags on."""
    started = time.monotonic()
    update: Callable[[float], None] | None = None

    def report(share: float) -> None:
        nonlocal update
        if update is None and time.monotonic() - started > 0.7 and sys.stderr.isatty():
            update = _start_bar(label, measured, cleanup)
        if update is not None:
            update(share)

    with ExitStack() as cleanup:
        yield report


def wait_for(work: Callable[[], Result], tick: Callable[[], None]) -> Result:
    """Run the work in a thread, and call `tick` until it ends, so that Ctrl+C is still felt."""
    from concurrent.futures import wait

    from solvers.threads import in_background

    job = in_background(work)
    tick()
    while not wait([job], timeout=0.1).done:
        tick()
    return job.result()


def making_boxes(work: Callable[[], Result]) -> Result:
    """Run work that unfolds a game, with a bar that only pulses, as the size is not yet known."""
    with progress("Making the matchboxes", measured=False) as report:
        return wait_for(work, lambda: report(0))


def _start_bar(label: str, measured: bool, cleanup: ExitStack) -> Callable[[float], None]:
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn

    bar = Progress(
        TextColumn("{task.description}", markup=False),
        *([] if _ascii_only else [BarColumn()]),
        TaskProgressColumn(),
        TimeElapsedColumn(),
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=False,
    )
    task = cleanup.enter_context(bar).add_task(label, total=1 if measured else None)
    return lambda share: bar.update(task, completed=share)
