"""A real program in a real pseudo-terminal, with an emulator to read its screen."""

import os
import signal
import sys
import time
from pathlib import Path

import pexpect
import pyte

ANGELA = str(Path(sys.executable).with_name("angela"))
ON_HOME = "the lab, your"
"""Words that Home shows, whatever has been played."""
# Root can read and write anywhere, unless it gives up the right to.
BOUND_BY_PERMISSIONS = (
    ["setpriv", "--bounding-set=-dac_override,-dac_read_search"] if os.geteuid() == 0 else []
)


class Terminal:
    def __init__(self, *command, size=(80, 24), **environment):
        self._screen = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self._screen)
        self.raw, self._fed = bytearray(), 0
        inherited = {k: v for k, v in os.environ.items() if k not in ("COLUMNS", "LINES")}
        usual = {"TERM": "xterm-256color", "COLORTERM": "truecolor", "LC_ALL": "C.UTF-8"}
        self.started = time.perf_counter()
        self.process = pexpect.spawn(
            command[0],
            list(command[1:]),
            dimensions=size[::-1],
            env=inherited | usual | environment,
            # Tests that are run in a shell's background would pass on a deaf Ctrl+C.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        self.process.delaybeforesend = self.process.delayafterread = None

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.close(force=True)

    @property
    def text(self):
        self._stream.feed(bytes(self.raw[self._fed :]))
        self._fed = len(self.raw)
        return "\n".join(self._screen.display)

    def send(self, keys):
        self.process.send(keys)

    def read(self, seconds):
        """Whatever comes first, if anything does in this time."""
        try:
            self.raw += self.process.read_nonblocking(1 << 16, seconds)
        except pexpect.TIMEOUT:
            return

    def watch(self, seconds):
        end = time.perf_counter() + seconds
        while (left := end - time.perf_counter()) > 0:
            self.read(left)

    def shows(self, *choices):
        """Wait for any of these words to be on the screen, and return those that are."""
        self.until(lambda: any(words in self.text for words in choices))
        return next(words for words in choices if words in self.text)

    def paints(self, words, keys=""):
        """Seconds from sending the keys to these words being written. No emulator is in the way."""
        start, began = len(self.raw), time.perf_counter()
        self.send(keys)
        self.until(lambda: self.raw.find(words.encode(), start) >= 0)
        return time.perf_counter() - began

    def resize(self, width, height):
        self._screen.resize(height, width)
        self.process.setwinsize(height, width)

    def finish(self, keys="q"):
        """Returns the exit status. The end of output means that no process has the terminal."""
        self.send(keys)
        try:
            self.until(lambda: False)
        except pexpect.EOF:
            return self.process.wait()

    @property
    def restored(self):
        """The ordinary screen is back, with a cursor and without mouse reports."""
        undone = ((b"?1049l", b"?1049h"), (b"?25h", b"?25l"), (b"?1003l", b"?1003h"))
        return all(self.raw.rfind(off) > self.raw.rfind(on) >= 0 for off, on in undone)

    def until(self, condition, patience=60):
        end = time.perf_counter() + patience
        while not condition():
            assert time.perf_counter() < end, self.text
            self.read(0.05)
