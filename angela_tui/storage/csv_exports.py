"""CSV for spreadsheets: her boxes, her learning curve, the lab's curves and a class's results."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import numpy as np

from angela_tui.storage.classes import Pair
from solvers.matchbox.audit import chances_of_losing
from solvers.matchbox.lab.experiment import Lab
from solvers.matchbox.lab.results import Results
from solvers.matchbox.life import Life
from solvers.matchbox.machine import Tally

Row = Sequence[object]

# What a spreadsheet, in one country or another, would run or rewrite.
_NOT_LEFT_AS_TEXT = re.compile(
    r"""[-=+@].*                          # a formula
      | \d*[.,]\d+                        # a decimal: the position 1,10 would become 1,1
      | \d{1,3}([ .,]\d{3})+([.,]\d+)?    # thousands
      | \d+([-/.:]\d+){1,2}               # a date or a time
      | 0\d+ | \d{16,} | \d+[eE][-+]?\d+  # a number that would lose digits
    """,
    re.VERBOSE,
)


def boxes_csv(name: str, life: Life) -> str:
    graph, machine = life.graph, life.machine

    def rows() -> Iterator[Row]:
        yield "machine", "position", "move", "leads_to", "counters", "gone_in_game"
        for node in graph.boxes(life.training.seat):
            for edge in graph.edges(node):
                move = graph.game.describe(graph.positions[node], graph.moves[edge])
                held = machine.counters[edge], machine.gone_at[edge] or ""
                yield name, graph.text(node), move, graph.text(graph.target[edge]), *held

    return _as_csv(rows())


def curve_csv(name: str, life: Life) -> str:
    """Write her learning curve, with a row for each checkpoint and one for the present."""
    seat, puzzle = life.training.seat, life.graph.is_puzzle
    points = {
        kept.tally: kept.chances for kept in life.history.checkpoints if kept.game < life.games
    }
    rows: list[Row] = [("machine", *Tally._fields, "chance_of_losing")]
    rows += [
        (name, *tally, "" if puzzle else chances.of(seat)) for tally, chances in points.items()
    ]
    now = "" if puzzle else chances_of_losing(life.machine).of(seat)
    return _as_csv([*rows, (name, *life.machine.tally, now)])


def lab_csv(lab: Lab) -> str:
    """Write the lab's results, with a row for each game, or for each machine if they were kept."""

    def rows() -> Iterator[Row]:
        for index, setup in enumerate(lab.setups):
            opponent = "" if setup.graph.is_puzzle else str(setup.opponent)
            who = {"game_id": setup.graph.game.id, "rule": setup.rule.id, "opponent": opponent}
            lines = lab.own_results(index) if lab.each_machine else _by_game(lab.results[index])
            for number, figures in enumerate(lines):
                row = {**who, **figures, "seat": str(setup.seat)}
                if not (index or number):
                    yield list(row)
                yield list(row.values())

    return _as_csv(rows())


def _by_game(results: Results) -> Iterator[dict[str, Any]]:
    endings = ("solved", "impossible") if results.is_puzzle else ("unbeatable", "gave_up")
    columns = {
        "loss_rate": results.loss_rate,
        endings[0]: np.cumsum(results.succeeded_after)[1:],
        endings[1]: np.cumsum(results.stopped_after)[1:],
        "playing": results.playing,
        "win_rate": results.win_rate,
        "draw_rate": results.draw_rate,
        "first_box": results.first_box,
    }
    for game, figures in enumerate(zip(*columns.values(), strict=True), 1):
        yield {"machines": results.machines, "game": game} | dict(
            zip(columns, figures, strict=True)
        )


def class_csv(pairs: Sequence[Pair]) -> str:
    return _as_csv([Pair.RESULTS, *(pair.results().values() for pair in pairs)])


def encoded(text: str) -> bytes:
    """Encode as UTF-8, with the byte-order mark that Excel needs unless the text is all ASCII."""
    return text.encode("utf-8" if text.isascii() else "utf-8-sig")


def _as_csv(rows: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(map(_kept_as_text, row) for row in rows)
    return text.getvalue()


def _kept_as_text(cell: object) -> object:
    """Put an apostrophe before any text that a spreadsheet would run or rewrite."""
    return f"'{cell}" if isinstance(cell, str) and _NOT_LEFT_AS_TEXT.fullmatch(cell) else cell
