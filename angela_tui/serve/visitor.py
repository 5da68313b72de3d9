"""The process of one visitor."""

import json
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

from textual import events, messages
from textual.drivers.web_driver import WebDriver
from textual.geometry import Region
from textual.widgets import Input

from angela_tui.app import AngelaApp
from angela_tui.console.interpreter import tune_interpreter
from angela_tui.screens.common.dialogs import Dialog
from angela_tui.serve.server_input import ServerInput
from angela_tui.storage.classes import ClassFile
from solvers.disk.folders import data_folder
from solvers.limits import CLASS_FOLDER, RETURNING

_FIELDS_CODE = 7701  # Of an escape sequence of our own, which page/tablet.js reads.


class Driver(WebDriver):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        vars(self).update(_input_reader=ServerInput(), _write=self._write_if_anyone_listens)
        self._server = os.fdopen(self.fileno, "wb", closefd=False)
        self._fields: list[Region] = []

    def start_application_mode(self) -> None:
        """Start in focus. Textual starts out of it, and would keep the keys from the board."""
        super().start_application_mode()
        self._app.call_later(self._app.post_message, events.AppFocus())

    def write(self, data: str) -> None:
        """Write to the page, and tell it where any text fields are, for a tablet's keyboard."""
        dialogs = (each for each in self._app.screen_stack[-1:] if isinstance(each, Dialog))
        fields = [field.region for dialog in dialogs for field in dialog.query(Input)]
        if fields != self._fields:
            self._fields = fields
            data += f"\x1b]{_FIELDS_CODE};{json.dumps(fields)}\x07"
        super().write(data)

    def _write_if_anyone_listens(self, data: bytes) -> None:
        """Write a whole packet to the server. The app must still save if that has gone.

        The screen and a download are written by different threads. A buffered file makes them take
        turns, where a bare pipe would mix their packets as soon as it was full.
        """
        with suppress(OSError):  # A closed pipe is EPIPE here, but EINVAL on Windows.
            self._server.write(data)
            self._server.flush()

    def run_input_thread(self) -> None:
        """Read input, and quit when it ends, so that a killed server leaves no process behind."""
        super().run_input_thread()
        self._app.post_message(messages.ExitApp())


def _make_app() -> AngelaApp:
    if not (folder := os.environ.get(CLASS_FOLDER)):
        return AngelaApp(returning=bool(os.environ.get(RETURNING)))
    from angela_tui.serve.pair_app import PairApp  # It brings numpy, which Home must not wait for.

    file = ClassFile(Path(folder))
    (pair,) = (each for each in file.pairs(lambda _: None) if file.folder_of(each) == data_folder())
    return PairApp(file, pair)


def main() -> None:
    tune_interpreter()
    try:
        (app := _make_app()).run()
        print(*(f"A visitor: {loss}\n" for loss in app.losses), sep="", end="", file=sys.stderr)
    finally:
        sys.stderr.flush()
        os._exit(0)  # A normal exit would wait for any thread that is still compiling.


if __name__ == "__main__":
    main()
