"""A label for each box: its position, and which counter means which move."""

from math import ceil, floor
from typing import NamedTuple

from angela_tui.kit.sheet import BLACK, GREY, MARGIN, PALE, POINT, WHITE, Sheet
from solvers.games.grid import EMPTY, GridGame
from solvers.matchbox.life import Life

_PADDING = 1.3
_SIZES = (10, 9, 8, 7, 6, 5, 4.5)


class _Area(NamedTuple):
    x: float
    y: float
    width: float
    height: float


def labels(sheet: Sheet, life: Life, width: float, height: float) -> list[int]:
    """Returns the boxes that have more counters than a label of this size can list."""
    across, down = floor(sheet.epw / width), floor((sheet.bottom - MARGIN - 15) / height)
    crowded, top = [], 0.0
    for index, node in enumerate(life.graph.boxes(life.training.seat).tolist()):
        row, column = divmod(index % (across * down), across)
        if row == column == 0:
            size = f"Print at actual size: each is {width:g} × {height:g} mm."
            top = sheet.start_page("Labels", f"{size} A crossed-out counter stays out of its box.")
        x, y = MARGIN + column * width, top + row * height
        sheet.pen(0.15, GREY)
        sheet.rect(x, y, width, height)
        inside = _Area(x + _PADDING, y + _PADDING, width - 2 * _PADDING, height - 2 * _PADDING)
        if not _label(sheet, life, node, inside):
            crowded.append(node)
    return crowded


def key(sheet: Sheet, life: Life, boxes: list[int]) -> None:
    """The counters of the boxes whose labels are too small for them."""
    y, line = sheet.bottom, 4.4
    for node in boxes:
        entries = _entries(life, node, moves=True)
        pitch = max(sheet.width_of(text, 8) for text in entries) + 9
        across = floor(sheet.epw / pitch)
        for first in range(0, len(entries), across):
            if y + 3 * line > sheet.bottom:
                y = sheet.start_page(
                    "Key to the labels", "For boxes with more counters than a label holds."
                )
            if first == 0:
                sheet.put(MARGIN, y + line, f"Box {_title(life, node)}", 10, bold=True)
                y += 2 * line
            for kind, text in enumerate(entries[first : first + across], first):
                _entry(sheet, life, node, kind, text, (MARGIN + (kind - first) * pitch, y), 8)
            y += line


def _title(life: Life, node: int) -> str:
    graph = life.graph
    return graph.box_name(node) if isinstance(graph.game, GridGame) else graph.text(node)


def _label(sheet: Sheet, life: Life, node: int, area: _Area) -> bool:
    graph, pictured = life.graph, isinstance(life.graph.game, GridGame)
    title = _title(life, node)
    if isinstance(graph.game, GridGame):
        square = min(area.height / graph.game.height, 0.52 * area.width / graph.game.width)
        _board(sheet, life, node, area, square)
        taken = square * graph.game.width + _PADDING
        area = _Area(area.x + taken, area.y, area.width - taken, area.height)
        title = f"Box {title} · turn {graph.depth[node] // 2 + 1}"
    size = min(area.height * 0.24, 7) / POINT
    heading = size * POINT * (0.8 if pictured else 1.1)
    sheet.put(
        area.x,
        area.y + heading / 2,
        title,
        size * (0.7 if pictured else 1),
        bold=True,
        room=area.width,
    )
    area = _Area(area.x, area.y + heading, area.width, area.height - heading)
    # The picture already shows the moves, so beside one their names can be spared.
    if _list(sheet, life, node, area, moves=True):
        return True
    if pictured and _list(sheet, life, node, area, moves=False):
        return True
    sheet.put(area.x, area.y + area.height / 2, "Counters: see the key", 8, room=area.width)
    return False


def _entries(life: Life, node: int, moves: bool) -> list[str]:
    graph, machine = life.graph, life.machine
    entries = []
    for edge in graph.edges(node):
        move = graph.game.describe_counter(graph.positions[node], graph.moves[edge])
        if graph.is_puzzle or graph.game.caption(graph.positions[node]):
            move += f", to {graph.text(graph.target[edge])}"
        count = f"×{machine.counters[edge]:,}" if machine.rule.shows_counts else ""
        entries.append(f"{move} {count}".strip() if moves else count)
    return entries


def _list(sheet: Sheet, life: Life, node: int, area: _Area, moves: bool) -> bool:
    """In the largest type that fits. False if none does."""
    entries = _entries(life, node, moves)
    widest = max(sheet.width_of(text, 10) for text in entries) / 10
    for size in _SIZES:
        line = 1.35 * size * POINT
        down, pitch = floor(area.height / line), widest * size + 1.3 * line
        if down and ceil(len(entries) / down) * pitch <= area.width:
            for kind, text in enumerate(entries):
                column, row = divmod(kind, down)
                place = (area.x + column * pitch, area.y + (row + 0.5) * line)
                _entry(sheet, life, node, kind, text, place, size)
            return True
    return False


def _entry(
    sheet: Sheet, life: Life, node: int, kind: int, text: str, at: tuple[float, float], size: float
) -> None:
    (x, y), radius = at, 0.62 * size * POINT
    gone = not life.machine.counters[life.graph.edges(node)[kind]]
    sheet.counter(x + radius, y, radius, kind, gone)
    sheet.put(x + 2.4 * radius, y, text, size, shade=150 if gone else BLACK)


def _board(sheet: Sheet, life: Life, node: int, area: _Area, side: float) -> None:
    graph, game = life.graph, life.graph.game
    assert isinstance(game, GridGame)
    top = area.y + (area.height - side * game.height) / 2

    def middle(square: int) -> complex:
        row, column = divmod(square, game.width)
        return complex(area.x + (column + 0.5) * side, top + (row + 0.5) * side)

    placing = graph.moves[0].source is None
    for square, piece in enumerate(graph.positions[node].squares):
        x, y = middle(square).real, middle(square).imag
        sheet.pen(
            0.15, GREY, PALE + 15 if sum(divmod(square, game.width)) % 2 and not placing else WHITE
        )
        sheet.rect(x - side / 2, y - side / 2, side, side, style="DF")
        if piece != EMPTY and placing:
            sheet.put(x, y, piece.upper(), 0.85 * side / POINT, bold=True, anchor=0.5)
        elif piece != EMPTY:
            sheet.pen(side / 25, BLACK, WHITE if piece == game.pieces[0] else BLACK)
            sheet.circle(x, y, 0.24 * side, style="DF")
    for kind, edge in enumerate(graph.edges(node)):
        source, target = graph.moves[edge]
        at, gone = middle(target), not life.machine.counters[edge]
        if source is not None:
            way = (at - middle(source)) / abs(at - middle(source))
            tail, tip = (
                middle(source) + 0.26 * side * way,
                at - (0.26 if way.real else -0.2) * side * way,
            )
            sheet.pen(side / 22, 170 if gone else BLACK)
            for end in (tail, *(tip - 0.2 * side * way * turn for turn in (1 + 0.5j, 1 - 0.5j))):
                sheet.line(tip.real, tip.imag, end.real, end.imag)
            at = tail + 0.22 * side * way
        sheet.counter(at.real, at.imag, side * (0.3 if placing else 0.19), kind, gone)
