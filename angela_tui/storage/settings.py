"""Small things remembered between runs, such as the theme. Each is checked by its schema."""

from collections.abc import Callable
from typing import Annotated, Any, Literal, TypeVar, cast

import msgspec

from angela_tui.storage.database import Database, StorageError
from angela_tui.storage.earlier_attempts import EARLIER_SETTINGS
from solvers.disk.folders import data_folder

Value = TypeVar("Value")

_TABLES = ("CREATE TABLE setting (name TEXT PRIMARY KEY, json TEXT NOT NULL)",)
_Length = Annotated[int, msgspec.Meta(ge=2, le=26)]
_SCHEMAS: dict[str, Any] = {
    "light": bool,
    "reduced motion": bool,
    "speed": int,
    "screen": str,
    "backwords hide par": bool,
    "backwords ladder": _Length,
    "backwords recipe": tuple[Literal["random", "distance", "hardest", "ladder"], _Length, int],
    **EARLIER_SETTINGS,
}


class Settings:
    """Values by name. Trouble with the file goes to `warn`, and they then last until quitting."""

    def __init__(self, warn: Callable[[str], None], saving: bool = True) -> None:
        self._warn, self._saving = warn, saving
        self._database = Database(data_folder() / "settings.db", _TABLES)
        self.values: dict[str, object] = {}
        try:
            self._read()
        except StorageError as error:
            warn(str(error))

    def get(self, name: str, default: Value) -> Value:
        return cast(Value, self.values.get(name, default))

    def set(self, name: str, value: object) -> None:
        if value != self.values.get(name):
            self.values[name] = msgspec.convert(value, _SCHEMAS[name])
            text = msgspec.json.encode(value).decode()
            self._write("REPLACE INTO setting VALUES (?, ?)", name, text)

    def forget(self, name: str) -> None:
        del self.values[name]
        self._write("DELETE FROM setting WHERE name = ?", name)

    def _read(self) -> None:
        query = "SELECT rowid, CAST(name AS BLOB), CAST(json AS BLOB) FROM setting"
        with self._database.reading() as file:
            rows = file.execute(query).fetchall() if file else []
        bad = []
        for row_id, raw_name, text in rows:
            try:
                name = raw_name.decode()
                schema = _SCHEMAS.get(name) or _SCHEMAS[name.partition(" ")[0]]
                self.values[name] = msgspec.json.decode(text, type=schema)
            except (AttributeError, KeyError, TypeError, ValueError, msgspec.DecodeError):
                bad.append(row_id)
        if bad and self._saving:
            self._warn(self._database.set_rows_aside("setting", bad))

    def _write(self, statement: str, *values: str) -> None:
        try:
            if self._saving:
                with self._database.writing() as file:
                    file.execute(statement, values)
        except StorageError as error:
            self._warn(f"{error} Settings are not being saved.")
