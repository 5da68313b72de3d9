"""Asking for a file to read or write."""

import os
import re
import shlex
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import chain, count
from pathlib import Path
from typing import Any

from textual.app import App

from angela_tui.screens.common.background import after_waiting
from angela_tui.screens.common.dialogs import Ask, Confirm
from solvers.disk.files import would_overwrite
from solvers.errors import InputError, quoted


def read_path(text: str) -> Path:
    if not (typed := _undragged(text.strip())):
        raise InputError("Type a file's name, such as angela.json.")
    with suppress(RuntimeError, OSError):
        if typed.isprintable():
            return Path(typed).expanduser().absolute()
    raise InputError(f"{quoted(typed)} is not a file's name. Type one, such as angela.json.")


def _undragged(typed: str) -> str:
    """A file dragged on to a terminal arrives quoted for the shell, or with backslashes."""
    if os.name == "posix" and ("\\" in typed or typed.startswith(("'", '"'))):
        with suppress(ValueError):
            (name,) = shlex.split(typed)
            return name
    return typed.strip("\"'")


def read_destination(text: str) -> Path:
    """Refuses what it can while the name is still there to be corrected."""
    path = read_path(text)
    would_overwrite(path)
    if path.is_dir():
        raise InputError(f"{path} is a folder. Add a name for the file.")
    if not _exists(path.parent):
        raise InputError(f"There is no folder {path.parent}.")
    return path


def suggest_name(name: str, ending: str) -> str:
    """A machine's name, made safe as a file's and different from any that is there."""
    stem = re.sub(r"\W+", "-", name.lower()).strip("-") or "angela"
    names = chain([stem + ending], (f"{stem}-{number}{ending}" for number in count(2)))
    return next(name for name in names if not _exists(Path(name)))


def write_then_say(
    app: App[Any],
    path: Path,
    write: Callable[[Path], object],
    then: Callable[[], object] = lambda: None,
    refused: Callable[[str], object] | None = None,
) -> None:
    def written(_result: object) -> None:
        app.notify(f"Wrote {path}", markup=False)
        then()

    def start(agreed: bool | None) -> None:
        if agreed:
            after_waiting(app, "Writing", lambda _: write(path), written, refused=refused)

    if path.is_file():
        app.push_screen(Confirm("Overwrite?", f"{path} exists already.", "Overwrite"), start)
    else:
        start(True)


def ask_where_to_write(
    app: App[Any],
    title: str,
    name: str,
    ending: str,
    write: Callable[[Path], object],
    then: Callable[[], object] = lambda: None,
) -> None:
    """A write that fails brings the question back, with the cause."""
    prompt = "The file to write. A plain name goes in the folder where you started Angela."

    def ask(text: str, problem: str = "") -> None:
        dialog = Ask(title, prompt, read_destination, text)
        dialog.complain(problem)
        app.push_screen(dialog, answered)

    def answered(path: Path | None) -> None:
        if path:
            write_then_say(app, path, write, then, refused=partial(ask, str(path)))

    ask(suggest_name(name, ending))


def _exists(path: Path) -> bool:
    try:
        return path.exists()
    except OSError:  # Writing to it will say what is wrong.
        return False
