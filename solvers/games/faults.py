"""Reports a mistake in someone's own game by its file, line and position, with no traceback."""

import ctypes
import inspect
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, get_ident
from traceback import walk_stack, walk_tb
from types import FrameType
from typing import Any

from solvers.errors import InputError, printable
from solvers.games.positions import written
from solvers.games.rules import AnyGame, Game
from solvers.threads import in_background

MODULE_PREFIX = "angela_games."
"""How the name of each module that was loaded from a game's file begins."""
PACKAGES: set[str] = set()
"""The installed packages whose games have been asked for."""
NOWHERE = object()  # The position of a mistake that has none.
_LOOKS = 10  # A call is endless if it is still running at so many looks in a row.
_ONE_FILE = (
    "A game is one file, and nothing beside it is added with it. Put what it needs into that file, "
    "or install it as a package"
)
_HINTS = {
    r"AttributeError: (.*'Outcome'|[A-Z]+$)": "An Outcome is WIN, DRAW or LOSS",
    r"Ending\.__new__": 'Write it as Ending(Outcome.LOSS, "the reason")',
    r"takes \d+ positional argument": "A method's first argument is self",
}


class GameError(InputError):
    pass


class _EndlessError(BaseException):
    """Interrupts a rule that never returns. The rule's `except Exception` cannot catch it."""


FAULTS = Exception, SystemExit, _EndlessError


def is_built_in(game: AnyGame) -> bool:
    return type(game).__module__.startswith("solvers.")


def fault(game: Any, rule: str, words: str, position: object = NOWHERE) -> GameError:
    """Make the error for a rule's wrong answer. It points at the `def`, or else the class."""
    kind = game if isinstance(game, type) else type(game)
    member = inspect.unwrap(getattr(kind, rule, None))  # type: ignore[arg-type]
    code = getattr(member, "__code__", None)
    if code and not str(member.__module__).startswith("solvers."):
        return _error_at(code.co_filename, code.co_firstlineno, position, words)
    return _error_at(*_line_of(kind, rule), position, words)


def _line_of(kind: type, name: str) -> tuple[str, int | None]:
    try:
        (lines, first), file = inspect.getsourcelines(kind), inspect.getfile(kind)
    except (OSError, TypeError):  # It was typed at a prompt.
        return kind.__name__, None
    setting = (n for n, line in enumerate(lines) if line.strip().startswith(f"{name} ="))
    return file, first + next(setting, 0)


def blame(error: BaseException, position: object = NOWHERE) -> GameError | None:
    """Make an error that points at the game's line. Return None if no game's code was running."""
    steps = list(walk_tb(error.__traceback__))
    if (outermost := next((frame for frame, _ in steps if _is_game_code(frame)), None)) is None:
        return None
    code = outermost.f_code
    line = [line for frame, line in steps if frame.f_code.co_filename == code.co_filename][-1]
    if position is NOWHERE:
        position = outermost.f_locals.get("position", NOWHERE)
    rule = "the file" if code.co_name == "<module>" else f"{code.co_name}()"
    words = f"{rule} {what_happened(error)}"
    is_a_file = outermost.f_globals.get("__name__", "").startswith(MODULE_PREFIX)
    if is_a_file and isinstance(error, ImportError | FileNotFoundError):
        words += f". {_ONE_FILE}"
    return _error_at(code.co_filename, line, position, words)


def what_happened(error: BaseException) -> str:
    if isinstance(error, _EndlessError):
        return "never finishes"
    words = f"raised {type(error).__name__}: {printable(str(error), 200)}".rstrip(": .")
    return ". ".join([words, *(cure for sign, cure in _HINTS.items() if re.search(sign, words))])


def _is_game_code(frame: FrameType) -> bool:
    module = str(frame.f_globals.get("__name__"))
    if module.startswith(("solvers.", "angela_tui.")):
        return False
    if module.startswith(MODULE_PREFIX) or module.partition(".")[0] in PACKAGES:
        return True
    return "self" in frame.f_code.co_varnames and isinstance(frame.f_locals.get("self"), Game)


def _error_at(file: str, line: int | None, position: object, words: str) -> GameError:
    at = "" if position is NOWHERE else f"at position {shown(position)}, "
    return GameError(f"{printable(file, 300)}{f', line {line}' if line else ''}: {at}{words}.")


def shown(value: object) -> str:
    """Write any value of a game's briefly and safely, for a message."""
    try:
        return printable(written(value, inner=True), 60)
    except Exception:  # Its class is the game's too.
        return f"<{type(value).__name__}>"


def outermost_game_frame(thread: int) -> FrameType | None:
    """Find the outermost call of someone's own code that this thread is in, if it is in one."""
    # No list of the frames is kept: it would hold this one, and so keep all of them alive.
    outermost = None
    for frame, _ in walk_stack(sys._current_frames()[thread]):
        outermost = frame if _is_game_code(frame) else outermost
    return outermost


@contextmanager
def time_limit(seconds: float) -> Iterator[None]:
    """Interrupt any one call of a game's own code, in this thread, that lasts this long."""
    thread, done = get_ident(), Event()

    def watch() -> None:
        last, looks = None, 0
        while looks < _LOOKS and not done.wait(seconds / _LOOKS):
            call = outermost_game_frame(thread)
            last, looks = call, looks + 1 if call and call is last else 0
        if looks == _LOOKS:
            interrupt = ctypes.pythonapi.PyThreadState_SetAsyncExc
            interrupt(ctypes.c_ulong(thread), ctypes.py_object(_EndlessError))

    in_background(watch)
    try:
        yield
    finally:
        done.set()
