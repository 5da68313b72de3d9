"""The `angela` command. Each command imports what it needs when it runs, to start quickly."""

import errno
import os
import sys
from collections.abc import Callable, Sequence
from functools import partial
from typing import NoReturn

from angela_tui.cli.launch import open_app
from angela_tui.cli.muffling import games_muffled
from angela_tui.cli.output import complain, prepare_streams, use_ascii
from angela_tui.cli.signals import interrupt, status_after_signal, when_told_to_stop
from solvers.disk.files import cause_of
from solvers.disk.folders import keep_compiled_kernels_in_cache
from solvers.errors import AngelaError, InputError
from solvers.games.faults import blame


def main() -> NoReturn:
    # Textual reads this on import. At its own 60, a finished frame can wait 16 ms to be sent.
    os.environ.setdefault("TEXTUAL_FPS", "240")
    try:
        with when_told_to_stop(interrupt):
            status = _exit_status(_prepare) or run(sys.argv[1:])
    except BrokenPipeError:  # The reader, such as `head`, has seen enough.
        status = 0
    except KeyboardInterrupt:
        status = 130
    # A normal exit would tear LLVM down under any thread that is still compiling.
    os._exit(status_after_signal() or status)


def run(arguments: Sequence[str]) -> int:
    """Run one command line and return its exit status."""
    with games_muffled():
        if list(arguments) in ([], ["--ascii"]) and "_ANGELA_COMPLETE" not in os.environ:
            use_ascii(bool(arguments))
            return _exit_status(open_app)
        return _exit_status(partial(_run_command, list(arguments)))


def _prepare() -> int:
    prepare_streams()
    keep_compiled_kernels_in_cache()
    if os.environ.pop("NUMBA_DISABLE_JIT", "0") not in ("", "0"):
        complain("NUMBA_DISABLE_JIT is ignored: Angela's kernels run only when compiled.")
    return 0


def _exit_status(work: Callable[[], int]) -> int:
    """Run the work and return its exit status. Explain in one line any error that is not a bug."""
    try:
        return work()
    except AngelaError as error:
        complain(str(error))
        return 2 if isinstance(error, InputError) else 1
    except BrokenPipeError:
        raise
    except OSError as error:
        # Angela explains her own writes, so one with no name is the parser printing its help.
        unnamed = "standard output" if error.errno == errno.ENOSPC else "a file"
        complain(f"Cannot use {error.filename or unnamed}: {cause_of(error)}.")
        return 1
    except Exception as error:
        if not (mistake := blame(error)):
            raise
        complain(str(mistake))
        return 2


def _run_command(arguments: list[str]) -> int:
    import typer

    from angela_tui.cli.commands import commands

    try:
        return commands(arguments, prog_name="angela", standalone_mode=False) or 0
    except typer.TyperException as error:
        complain(f"{error.format_message().replace('Value error, ', '')} Try --help.")
        return error.exit_code
    except typer.Abort:
        return 130
    except SystemExit as stop:  # Typer's way of reporting a closed pipe.
        if isinstance(stop.__context__, BrokenPipeError):
            raise stop.__context__ from None
        return int(stop.code or 0)
