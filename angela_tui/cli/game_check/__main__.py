"""The checking process. Its arguments are a file's name, a run's number and a time limit.

The file's source comes on standard input.
"""

import faulthandler
import os
import sys
import time
from pathlib import Path
from threading import main_thread
from typing import NoReturn, TextIO

import msgspec

from angela_tui.cli.game_check import FAULT_LOG, REPORT, Checked, CheckReport
from angela_tui.controllers.game_list import best_play, size_of
from solvers.errors import AngelaError
from solvers.exact import Graph
from solvers.exact.unfolding import unfold_unchecked
from solvers.games.catalogue import make
from solvers.games.faults import blame, outermost_game_frame
from solvers.games.loading import games_in_source
from solvers.matchbox.file_check import check_source
from solvers.threads import in_background


def main() -> NoReturn:
    (_, file, run, seconds), source = sys.argv, sys.stdin.buffer.read().decode()
    report, log = Path(REPORT).absolute(), Path(FAULT_LOG).open("w", encoding="utf-8")  # noqa: SIM115
    faulthandler.enable(log)
    in_background(lambda: _end_if_stuck(log, float(seconds)))
    report.write_bytes(msgspec.json.encode(_check(file, source, thoroughly=run == "0")))
    sys.stdout.flush()
    os._exit(0)  # The game may have left a thread running.


def _check(file: str, source: str, thoroughly: bool) -> CheckReport:
    try:
        if thoroughly:
            graphs = check_source(file, source)
        else:
            kinds = games_in_source(file, source, Path(file).name)
            graphs = [unfold_unchecked(make(kind, kind.name)) for kind in kinds]
        return CheckReport([_described(graph) for graph in graphs])
    except Exception as error:
        mistake = error if isinstance(error, AngelaError) else blame(error)
        return CheckReport(problem=str(mistake or f"{file} cannot be checked: {error!r}."))


def _described(graph: Graph) -> Checked:
    summary = f"It has {size_of(graph)}. {best_play(graph)}"
    texts = list(map(graph.text, range(len(graph.positions))))
    return Checked(graph.game.name, summary, graph.signature, texts)


def _end_if_stuck(log: TextIO, seconds: float) -> None:
    """End the process, and log where it was, if one call of the game's lasts `seconds`.

    This keeps putting off a timer that runs outside Python. So it works even if the call ignores
    being interrupted, or if this thread never gets another turn.
    """
    last = None
    while True:
        call = outermost_game_frame(main_thread().ident or 0)
        if call is None or call is not last:
            faulthandler.dump_traceback_later(seconds, file=log, exit=True)
        last = call
        time.sleep(0.05)


if __name__ == "__main__":
    main()
