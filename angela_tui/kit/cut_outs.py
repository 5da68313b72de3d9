"""The board, and all that is cut out: pieces and counters."""

from collections import Counter
from collections.abc import Iterable
from functools import partial
from math import ceil

import numpy as np

from angela_tui.kit.paper import Area, Paper
from angela_tui.kit.tabletop import Piece, Tabletop
from angela_tui.style.colours import HUES
from solvers.english import counted
from solvers.matchbox.life import Life

_BOARD_HEIGHT = 150
_COUNTER = 13
_MOST_PRINTED = 5000
_SPARES = 14


def board_and_pieces(paper: Paper, table: Tabletop) -> None:
    board, rest = paper.start_page("The board", table.set_up()).above(_BOARD_HEIGHT)
    table.board(paper, board)
    heading = "Pieces to cut out", "Cut along the dashes, and keep the board whole."
    _lay_out(paper, paper.section(rest, 38, *heading), table.pieces(), heading)


def counters_to_cut(paper: Paper, life: Life, room: Area) -> Area:
    """Print how many counters she needs, and them too unless too many. Return the room left."""
    graph, machine = life.graph, life.machine
    edges = np.flatnonzero(graph.kinds(life.training.seat))
    kinds = edges - graph.first[graph.source[edges]]
    totals = np.bincount(kinds, machine.counters[edges]).astype(np.int64).tolist()
    is_printed = sum(totals) <= _MOST_PRINTED
    note = f"Her boxes hold {counted(sum(totals), 'counter')}. "
    if machine.rule.shows_counts:
        note += "She gains more as she wins, so keep some spare. "
    if is_printed:
        note += "Cut along the dashes, so that they all feel alike. Beads of these colours will do."
    else:
        note += "That is too many to print: use beads, or slips marked like these."
    heading = f"Counters to {'cut out' if is_printed else 'fetch'}", note
    rows = ceil(sum(totals) / (room.width // _COUNTER or 1)) if is_printed else 0
    room = paper.section(room, 20 + _COUNTER * (rows if rows <= 8 else 2), *heading)
    stock = [
        Piece(partial(_draw_total, kind, total), 1, room.width / 5.01, 7)
        for kind, total in enumerate(totals)
    ]
    room = _lay_out(paper, room, stock, heading, dashes=False).above(3)[1]
    if is_printed:
        spares = _SPARES if machine.rule.shows_counts else 0
        counts: Counter[tuple[int, str]] = Counter()
        for edge in edges.tolist():
            counts[graph.kind(edge), graph.counter_name(edge)] += int(machine.counters[edge])
        counts.update({(kind, ""): spares for kind in range(len(totals))})
        counters = (
            Piece(partial(_draw_counter, kind, name), count, _COUNTER, _COUNTER)
            for (kind, name), count in counts.items()
        )
        room = _lay_out(paper, room, counters, heading)
    return room


def _draw_total(kind: int, total: int, paper: Paper, area: Area) -> None:
    paper.counter(area.x + 2, area.middle[1], 2.6, kind)
    words = f"{total:,} {HUES[kind % len(HUES)]}"
    paper.put(area.x + 6.5, area.middle[1], words, 10, room=area.width - 7)


def _draw_counter(kind: int, name: str, paper: Paper, area: Area) -> None:
    """Draw a counter's shape, over the name that it has on screen and on its box's label."""
    picture, words = area.above(0.58 * area.height) if name else (area, None)
    paper.counter(*picture.middle, picture.height / 2.1, kind)
    if words:
        paper.centred(words, name, 11, bold=True)


def _lay_out(
    paper: Paper, room: Area, pieces: Iterable[Piece], heading: tuple[str, str], dashes: bool = True
) -> Area:
    """Draw pieces in rows, on as many pages as they take. Return the room that is left."""
    x = tallest = 0.0
    for draw, count, width, height in pieces:
        for _ in range(count):
            if x + width > room.width:
                room, x, tallest = room.above(tallest)[1], 0, 0
            if height > room.height:
                room, x, tallest = paper.start_page(*heading), 0, 0
            area = Area(room.x + x, room.y, width, height)
            if dashes:
                paper.cut_out(area)
            draw(paper, area.inset(1.5))
            x, tallest = x + width, max(tallest, height)
    return room.above(tallest)[1]
