"""Checking a game's file in processes of its own.

Only another process can be stopped when a rule sleeps or sits in C, and only another run of Python
shows what changes from run to run. It starts in an empty folder, as the added copy will have
nothing beside it.
"""

import os
import re
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

import msgspec

from solvers.errors import printable, quoted
from solvers.games.faults import GameError
from solvers.games.loading import IMPORT_SECONDS
from solvers.threads import run_in_parallel

STUCK_SECONDS = IMPORT_SECONDS + 1
"""A call that cannot be interrupted ends its process after so long."""
_OTHER_RUNS = 3
REPORT, FAULT_LOG = "angela-report.json", "angela-faults.txt"
"""The files that a checking process leaves in its folder."""


class Checked(msgspec.Struct):
    """One game that passed, with its usual options."""

    name: str
    summary: str
    """Its size and who wins, in words."""
    signature: int
    texts: list[str]
    """The text of each position in its graph, in order."""


class CheckReport(msgspec.Struct):
    games: list[Checked] = []
    problem: str = ""


def check_file(file: str, source: str, shows_printing: bool) -> list[Checked]:
    """Check each game in a file, and return what was found, or raise `GameError`.

    If it `shows_printing`, whatever the game prints goes to standard error.
    """
    games = _run(file, source, 0, shows_printing)
    others = [partial(_run, file, source, run) for run in range(1, _OTHER_RUNS + 1)]
    for again in run_in_parallel(others):
        for game, same_game in zip(games, again, strict=False):
            _compare(file, game, same_game)
    return games


def _run(file: str, source: str, run: int, shows_printing: bool = False) -> list[Checked]:
    """Check in a new process, whose `run` seeds its hashing. Runs after 0 only unfold the games."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        printing = sys.__stderr__ if shows_printing else subprocess.DEVNULL
        ended = subprocess.run(
            [sys.executable, "-P", "-m", __name__, file, str(run), str(STUCK_SECONDS)],
            input=source.encode(),
            stdout=printing,
            stderr=printing,
            cwd=folder,
            env=os.environ | {"PYTHONHASHSEED": str(run + 1), **_home()},
            check=False,
        )
        if not (written := Path(folder, REPORT)).exists():
            raise _crash_error(file, Path(folder, FAULT_LOG), ended.returncode)
        report = msgspec.json.decode(written.read_bytes(), type=CheckReport)
    if report.problem:
        raise GameError(report.problem)
    return report.games


def _home() -> dict[str, str]:
    """Return ANGELA_HOME, if it is set, as an absolute path for another process's environment."""
    home = os.environ.get("ANGELA_HOME")
    return {"ANGELA_HOME": str(Path(home).expanduser().absolute())} if home else {}


def _crash_error(file: str, log: Path, status: int) -> GameError:
    """Explain a process that left no report, by the last of the game's lines in its log."""
    text = log.read_text("utf-8", errors="replace") if log.exists() else ""
    what = "never finishes" if text.startswith("Timeout") else f"ends Python with status {status}"
    # The log escapes what is not ASCII, so the file is known by the end of its name.
    ending = re.escape(re.split(r"[^ -~]", file)[-1])
    if not (place := re.search(rf'{ending}", line (\d+) in (\S+)', text)):
        return GameError(f"{printable(file, 300)} {what}.")
    rule = "the file" if place[2] == "<module>" else f"{place[2]}()"
    return GameError(f"{printable(file, 300)}, line {place[1]}: {rule} {what}.")


def _compare(file: str, first: Checked, second: Checked) -> None:
    """Refuse a game that differs between two runs, since a saved machine would never open again."""
    changed = [pair for pair in zip(first.texts, second.texts, strict=False) if pair[0] != pair[1]]
    if changed:
        one, other = changed[0]
        difference = f"has the position {quoted(one, 80)} where another has {quoted(other, 80)}"
    elif first.signature != second.signature:
        difference = "finds other moves or endings than another"
    else:
        return
    raise GameError(
        f"{printable(file, 300)}: one run of Python {difference}, so what she learns could not be "
        "opened again. Use no chance, and sort any set before you write it or return its moves."
    )
