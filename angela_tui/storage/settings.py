"""Small things remembered between runs: preferences and Backwords progress."""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from angela_tui.storage.database import Database, StorageError
from solvers.disk.folders import data_folder

Value = TypeVar("Value")

_SCHEMA = ("CREATE TABLE setting (name TEXT PRIMARY KEY, json TEXT NOT NULL)",)


class Settings:
    """Values by name. Trouble with the file goes to `warn`, and they then last until quitting."""

    def __init__(self, warn: Callable[[str], None], saving: bool = True) -> None:
        self._warn, self._saving = warn, saving
        self._database = Database(data_folder() / "settings.db", _SCHEMA)
        self._values: dict[str, object] = {}
        try:
            with self._database.reading() as file:
                for name, text in file.execute("SELECT name, json FROM setting") if file else ():
                    with suppress(ValueError, TypeError):
                        self._values[name] = json.loads(text)
        except StorageError as error:
            warn(str(error))

    def get(self, name: str, default: Value) -> Value:
        """Return the stored value if it is of the default's type, and otherwise the default."""
        value = self._values.get(name)
        return value if isinstance(value, type(default)) else default

    def set(self, name: str, value: object) -> None:
        text = json.dumps(value)
        if text == json.dumps(self._values.get(name)):
            return
        self._values[name] = json.loads(text)
        if not self._saving:
            return
        try:
            with self._database.writing() as file:
                file.execute("REPLACE INTO setting VALUES (?, ?)", (name, text))
        except StorageError as error:
            self._warn(f"{error} Settings are not being saved.")
