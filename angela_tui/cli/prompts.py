"""Asking before something is lost, and writing a command's output file."""

import os
import sys
from contextlib import suppress
from pathlib import Path

import typer

from angela_tui.cli.output import emit, on_a_terminal, say
from solvers.disk.files import STANDARD_STREAM, would_overwrite, write_file


def confirm(question: str, yes: bool) -> None:
    """Ask, and abort on a no. Nothing is asked after --yes, or without a terminal."""
    if not yes and on_a_terminal():
        typer.confirm(question, abort=True)


def deliver(path: Path, data: bytes, yes: bool, remark: str = ".") -> None:
    """Write the data to stdout, or to a file and then print its name and the `remark`."""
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
