"""Asking for a file to read or write."""

import re
from collections.abc import Callable
from itertools import chain, count
from pathlib import Path
from typing import Any

from textual.app import App

from angela_tui.screens.dialogs import Ask
from angela_tui.screens.waiting import after_waiting
from solvers.errors import InputError, quoted


def read_path(text: str) -> Path:
    """Quotes are dropped: a file dragged on to a terminal arrives in them."""
    typed = text.strip().strip("\"'")
    if not typed:
        raise InputError("Type a file's name, such as angela.json.")
    try:
        if typed.isprintable():
            return Path(typed).expanduser().absolute()
    except (RuntimeError, OSError):
        pass
    raise InputError(f"{quoted(typed)} is not a file's name. Type one, such as angela.json.")


def read_new_path(text: str) -> Path:
    path = read_path(text)
    if _exists(path):
        raise InputError(f"{path} exists already. Choose another name.")
    if not _exists(path.parent):
        raise InputError(f"There is no folder {path.parent}.")
    return path


def suggest_name(name: str, ending: str) -> str:
    """A machine's name, made safe as a file's and different from any that is there."""
    stem = re.sub(r"\W+", "-", name.lower()).strip("-") or "angela"
    names = chain([stem + ending], (f"{stem}-{number}{ending}" for number in count(2)))
    return next(name for name in names if not _exists(Path(name)))


def write_then_say(app: App[Any], path: Path, write: Callable[[Path], object]) -> None:
    after_waiting(
        app, "Writing", lambda _: write(path), lambda _: app.notify(f"Wrote {path}", markup=False)
    )


def ask_where_to_write(
    app: App[Any], title: str, name: str, ending: str, write: Callable[[Path], object]
) -> None:
    prompt = "The file to write. A plain name goes in the folder where you started Angela."
    dialog = Ask(title, prompt, read_new_path, suggest_name(name, ending))
    app.push_screen(dialog, lambda path: write_then_say(app, path, write) if path else None)


def _exists(path: Path) -> bool:
    try:
        return path.exists()
    except OSError:  # Writing to it will say what is wrong.
        return False
