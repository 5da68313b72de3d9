"""Workarounds for where real terminals differ from what Textual expects of them."""

import codecs
import os
import signal
import sys
from functools import partial

from textual import events

# Under the kitty protocol the keypad's keys have names of their own.
_KEYPAD = {
    "add": ("plus", "+"),
    "subtract": ("minus", "-"),
    "decimal": ("full_stop", "."),
    "separator": ("comma", ","),
    "divide": ("slash", "/"),
    "multiply": ("asterisk", "*"),
    "equal": ("equals_sign", "="),
}


def prepare_terminal() -> None:
    """Correct Textual's handling of NO_COLOR, stderr and bad input. Call before making the app."""
    if os.environ.get("NO_COLOR") == "":  # By its own convention, that is the same as unset.
        del os.environ["NO_COLOR"]
    if sys.platform != "win32":
        from textual.drivers import linux_driver

        # Textual draws on stderr, which may be a log.
        sys.__stderr__ = sys.__stdout__  # type: ignore[misc]
        # It also dies of a byte that is not UTF-8, as in an old-style mouse report.
        forgiving = partial(codecs.getincrementaldecoder(sys.stdin.encoding), "replace")
        vars(linux_driver)["getincrementaldecoder"] = lambda encoding: forgiving


def translate_keypad(key: events.Key) -> None:
    """Rename a key of the keypad, in place, as the ordinary key with the same sign."""
    if key.key in _KEYPAD:
        key.key, character = _KEYPAD[key.key]
        key.character = key.character or character


def stop_job() -> None:
    """Suspend as Ctrl+Z does, until `fg`. The whole job stops, or `make` would keep the tty."""
    if sys.platform != "win32":
        handler = signal.signal(signal.SIGTERM, signal.SIG_DFL)  # `kill %1` needs no terminal.
        os.killpg(os.getpgrp(), signal.SIGTSTP)
        signal.signal(signal.SIGTERM, handler)
