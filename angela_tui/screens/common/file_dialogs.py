"""Asking for a file to read or write."""

import os
import shlex
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from io import BytesIO
from itertools import chain, count
from pathlib import Path
from typing import Any

from textual.app import App

from angela_tui.screens.common.background import after_waiting
from angela_tui.screens.common.dialogs import Ask, Confirm
from solvers.disk.files import would_overwrite, write_file
from solvers.disk.folders import data_folder
from solvers.errors import InputError, quoted
from solvers.limits import IS_VISITOR


def read_path(text: str) -> Path:
    if not (typed := _unquoted(text.strip())):
        raise InputError("Type a file's name, such as angela.json.")
    with suppress(RuntimeError, OSError):
        if typed.isprintable():
            return Path(typed).expanduser().absolute()
    raise InputError(f"{quoted(typed)} is not a file's name. Type one, such as angela.json.")


def _unquoted(typed: str) -> str:
    """Remove the quotes or backslashes with which a file dragged on to a terminal arrives."""
    if os.name == "posix" and ("\\" in typed or typed.startswith(("'", '"'))):
        with suppress(ValueError):
            (name,) = shlex.split(typed)
            return name
    return typed.strip("\"'")


def read_destination(text: str) -> Path:
    """Read a path to write to, refusing a bad one while it can still be corrected."""
    path = read_path(text)
    would_overwrite(path)
    if path.is_dir():
        raise InputError(f"{path} is a folder. Add a name for the file.")
    if not _exists(path.parent):
        raise InputError(f"There is no folder {path.parent}.")
    return path


def suggest_name(name: str, ending: str) -> str:
    """Make a machine's name into a safe file name that is not yet taken."""
    import regex  # Unlike `re`, it counts a letter's marks as part of a word.

    stem = regex.sub(r"\W+", "-", name.lower()).strip("-") or "angela"
    if IS_VISITOR:  # The browser keeps names apart.
        return stem + ending
    names = chain([stem + ending], (f"{stem}-{number}{ending}" for number in count(2)))
    return next(name for name in names if not _exists(Path(name)))


def deliver(
    app: App[Any],
    path: Path,
    make: Callable[[], bytes],
    then: Callable[[], object] = lambda: None,
    refused: Callable[[str], object] | None = None,
) -> None:
    """Write the file, and say so. A visitor's is downloaded, and only its name is used."""

    def written(_result: object) -> None:
        app.notify(f"Wrote {path}", markup=False)
        then()

    def download(data: bytes) -> None:
        app.deliver_binary(BytesIO(data), save_directory=data_folder(), save_filename=path.name)
        app.notify(f"{path.name} is in your browser's downloads.", markup=False)
        then()

    def start(agreed: bool | None) -> None:
        if agreed:
            after_waiting(
                app, "Writing", lambda _: write_file(path, make()), written, refused=refused
            )

    if IS_VISITOR:
        after_waiting(app, "Making it", lambda _: make(), download)
    elif path.is_file():
        app.push_screen(Confirm("Overwrite?", f"{path} exists already.", "Overwrite"), start)
    else:
        start(True)


def ask_where_to_write(
    app: App[Any],
    title: str,
    name: str,
    ending: str,
    make: Callable[[], bytes],
    then: Callable[[], object] = lambda: None,
) -> None:
    """Ask for a path and write to it, asking again if that fails. A visitor gets a download."""
    prompt = "The file to write. A plain name goes in the folder where you started Angela."

    def ask(text: str, problem: str = "") -> None:
        dialog = Ask(title, prompt, read_destination, text)
        dialog.complain(problem)
        app.push_screen(dialog, answered)

    def answered(path: Path | None) -> None:
        if path:
            deliver(app, path, make, then, refused=partial(ask, str(path)))

    if IS_VISITOR:
        answered(Path(suggest_name(name, ending)))
    else:
        ask(suggest_name(name, ending))


def _exists(path: Path) -> bool:
    try:
        return path.exists()
    except OSError:  # Writing to it will say what is wrong.
        return False
