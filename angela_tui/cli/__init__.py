"""The `angela` command. Each command imports what it needs when it runs, to start quickly."""

import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from angela_tui.cli.launch import open_app
from angela_tui.cli.output import complain, tolerate_any_encoding, use_ascii
from angela_tui.storage.folders import keep_compiled_kernels_in_cache
from solvers.errors import AngelaError, InputError

__all__ = ["main"]


def main() -> NoReturn:
    tolerate_any_encoding()
    keep_compiled_kernels_in_cache()
    # Textual reads this on import. At its own 60, a finished frame can wait 16 ms to be sent.
    os.environ.setdefault("TEXTUAL_FPS", "240")
    try:
        status = run(sys.argv[1:])
        sys.stdout.flush()
    except BrokenPipeError:  # The reader, such as `head`, has seen enough.
        status = 0
    except KeyboardInterrupt:
        status = 130
    # A normal exit would tear LLVM down under any thread that is still compiling.
    os._exit(status)


def run(arguments: Sequence[str]) -> int:
    """Run one command line and return its exit status."""
    try:
        if list(arguments) in ([], ["--ascii"]) and "_ANGELA_COMPLETE" not in os.environ:
            use_ascii(bool(arguments))
            return open_app()
        return _run_command(list(arguments))
    except AngelaError as error:
        complain(str(error))
        return 2 if isinstance(error, InputError) else 1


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
