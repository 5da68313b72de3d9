"""The process of one visitor."""

import os
import sys
from contextlib import suppress
from typing import Any

from textual import events, messages
from textual.drivers.web_driver import WebDriver

from angela_tui.app import AngelaApp
from angela_tui.console.interpreter import tune_interpreter
from angela_tui.serve.server_input import ServerInput
from solvers.limits import RETURNING


class Driver(WebDriver):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        vars(self).update(_input_reader=ServerInput(), _write=self._write_if_anyone_listens)

    def start_application_mode(self) -> None:
        """Start in focus. Textual starts out of it, and would keep the keys from the board."""
        super().start_application_mode()
        self._app.call_later(self._app.post_message, events.AppFocus())

    def _write_if_anyone_listens(self, data: bytes) -> None:
        """Write to the server. The app must still save if that has gone."""
        with suppress(OSError):  # A closed pipe is EPIPE here, but EINVAL on Windows.
            os.write(self.fileno, data)

    def run_input_thread(self) -> None:
        """Read input, and quit when it ends, so that a killed server leaves no process behind."""
        super().run_input_thread()
        self._app.post_message(messages.ExitApp())


def main() -> None:
    tune_interpreter()
    try:
        (app := AngelaApp(returning=bool(os.environ.get(RETURNING)))).run()
        print(*(f"A visitor: {loss}\n" for loss in app.losses), sep="", end="", file=sys.stderr)
    finally:
        sys.stderr.flush()
        os._exit(0)  # A normal exit would wait for any thread that is still compiling.


if __name__ == "__main__":
    main()
