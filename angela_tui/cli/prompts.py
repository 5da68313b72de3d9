"""Asking before something is lost. A script has nobody to ask."""

import os
import sys
from contextlib import suppress
from pathlib import Path

import typer

from angela_tui.cli.output import emit, on_a_terminal, say
from solvers.disk.files import STANDARD_STREAM, would_overwrite, write_file


def confirm(question: str, yes: bool) -> None:
    if not yes and on_a_terminal():
        typer.confirm(question, abort=True)


def deliver(path: Path, data: bytes, yes: bool, remark: str = ".") -> None:
    """Write the file that was asked for, and say so, unless the words would end up in it."""
    if is_standard_output(path):
        emit(data)
        return
    if would_overwrite(path):
        confirm(f"Overwrite {path}?", yes)
    write_file(path, data)
    say(f"Wrote {path}{remark}")


def is_standard_output(path: Path) -> bool:
    with suppress(OSError):
        if os.path.samestat(path.stat(), os.fstat(sys.stdout.fileno())):
            return True
    return path == STANDARD_STREAM
