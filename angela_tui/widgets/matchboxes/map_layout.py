"""The layout of a map: which places it has, what joins them, and where each goes."""

from collections import defaultdict
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from textual.geometry import Size

from solvers.exact import Graph
from solvers.games import Seat

Columns = list[list[int]]
"""Places, from the start to the endings. A place is a node, or `~edge` where a move is fatal."""
Places = dict[int, tuple[int, int]]

_MOST_BOXES = 70


class MapLink(NamedTuple):
    start: int
    end: int
    edge: int
    """One of her counters, or a reply of the other side's."""


def is_box(graph: Graph, seat: Seat, place: int) -> bool:
    return place >= 0 and bool(graph.seats[place] & int(seat))


def links_from(graph: Graph, seat: Seat, place: int) -> list[MapLink]:
    """Return a link for each counter in a box, or for each reply that leads to a box."""
    if place < 0:
        return []
    links = (
        MapLink(place, ~edge if graph.fatal[edge] else int(graph.target[edge]), edge)
        for edge in graph.edges(place)
    )
    return [link for link in links if is_box(graph, seat, place) or is_box(graph, seat, link.end)]


def whole_game(graph: Graph, seat: Seat) -> tuple[Columns, list[MapLink]] | None:
    """Return the columns and links of the whole game, or None if it has too many boxes."""
    if len(boxes := graph.boxes(seat).tolist()) > _MOST_BOXES:
        return None
    links = [link for box in boxes for link in links_from(graph, seat, box)]
    between = [
        end for end in dict.fromkeys(link.end for link in links) if not is_box(graph, seat, end)
    ]
    links += [link for place in between for link in links_from(graph, seat, place)]
    shared = graph.seats[0] == int(Seat.BOTH)
    columns = defaultdict(list)
    for place in boxes + between:
        if place < 0:
            columns[graph.depth[graph.source[~place]] + 1].append(place)
        else:
            columns[-graph.values.height[place] if shared else graph.depth[place]].append(place)
    return [columns[key] for key in sorted(columns)], links


def neighbourhood(graph: Graph, seat: Seat, box: int, most: int) -> tuple[Columns, list[MapLink]]:
    """Return the columns and links out to the boxes on either side, with `most` to a column."""
    columns, seen = [[box]], {box}
    links: list[MapLink] = []

    def extend(found: list[MapLink], forwards: bool) -> list[int]:
        if forwards:  # So that a crowded column has some from each.
            found.sort(key=lambda link: graph.kind(link.edge))
        far = [link.end if forwards else link.start for link in found]
        column = [place for place in dict.fromkeys(far) if place not in seen][:most]
        seen.update(column)
        links.extend(link for link, place in zip(found, far, strict=True) if place in seen)
        if column:
            columns.insert(len(columns) if forwards else 0, column)
        return [place for place in column if place >= 0 and not is_box(graph, seat, place)]

    ahead = behind = [box]
    for _ in range(2):
        ahead = extend([link for place in ahead for link in links_from(graph, seat, place)], True)
    for _ in range(2):
        edges = np.flatnonzero(np.isin(graph.target, behind) & ~graph.fatal).tolist()
        behind = extend(
            [MapLink(int(graph.source[e]), int(graph.target[e]), e) for e in edges], False
        )
    return columns, links


def arrange(columns: Columns, links: list[MapLink], room: Size, margin: int, polish: int) -> Places:
    """Return the cell of each place.

    Each column is put in the order of its neighbours. Then, `polish` times over, each place
    moves to the row where its lines are short, cross few others and run through no label.
    """
    places = [place for column in columns for place in column]
    index = {place: number for number, place in enumerate(places)}
    ends = np.array([(index[link.start], index[link.end]) for link in links], int).reshape(-1, 2)
    padding = 2 if room.width > 7 * len(columns) else 0
    span = min(room.width - 1 - 2 * margin - padding, 24 * (len(columns) - 1))
    steps = np.linspace((room.width - 1 - span) / 2, (room.width - 1 + span) / 2, len(columns))
    x = np.repeat(steps.round(), [len(column) for column in columns])
    y = np.full(len(places), room.height / 2)
    neighbours = [
        np.concatenate([ends[ends[:, 0] == n, 1], ends[ends[:, 1] == n, 0]])
        for n in range(len(places))
    ]
    for column in columns * 3:
        numbers = sorted(
            (index[place] for place in column),
            key=lambda n: y[neighbours[n]].mean() if len(neighbours[n]) else 0,
        )
        y[numbers] = (np.arange(len(numbers)) + 0.5) * room.height // len(numbers)
    rows = np.arange(room.height, dtype=float)
    for number in [*range(len(places))] * polish:
        y[number] = rows[np.argmin(_costs(number, rows, x, y, ends, neighbours[number], margin))]
    return {place: (int(x[number]), int(y[number])) for place, number in index.items()}


def _costs(
    number: int,
    rows: NDArray[np.float64],
    x: NDArray[np.float64],
    y: NDArray[np.float64],
    ends: NDArray[np.intp],
    neighbours: NDArray[np.intp],
    margin: int,
) -> NDArray[np.float64]:
    """Return the cost of putting one place in each row. Axes: rows, its links, other things."""
    here_x, here_y = x[number], rows[:, None, None]
    to_x, to_y = x[neighbours][None, :, None], y[neighbours][None, :, None]
    other_x, other_y = np.delete(x, number), np.delete(y, number)
    first, second = ends[(ends != number).all(axis=1)].T
    theirs = x[first], y[first], x[second], y[second]
    mine = here_x, here_y, to_x, to_y
    distances = (other_x - here_x) ** 2 / 6 + (other_y - here_y) ** 2
    overlaps = (abs(other_x - here_x) <= 2 * margin) & (other_y == here_y)
    crossings = (_side(mine, *theirs[:2]) * _side(mine, *theirs[2:]) < 0) & (
        _side(theirs, here_x, here_y) * _side(theirs, to_x, to_y) < 0
    )
    # A dead end keeps close to its box.
    is_dead_end = np.bincount(ends.ravel())[neighbours].clip(max=len(neighbours)) == 1
    pull = np.where(is_dead_end, 150, 4)[:, None]
    terms = (
        1000 * overlaps,
        24 / (distances + 1),
        4 * _runs_through(mine, other_x, other_y),
        4 * _runs_through(theirs, here_x, here_y),
        0.6 * crossings,
        pull * ((to_y - here_y) / len(rows)) ** 2,
    )
    return np.asarray(sum(term.sum(axis=(1, 2)) for term in terms))


def _side(line: tuple[Any, ...], x: Any, y: Any) -> Any:
    """Return a number whose sign says which side of a line a point is on."""
    x1, y1, x2, y2 = line
    return (x2 - x1) * (y - y1) - (y2 - y1) * (x - x1)


def _runs_through(line: tuple[Any, ...], x: Any, y: Any) -> Any:
    x1, y1, x2, y2 = line
    between = (x - x1) * (x - x2) < 0
    return between & (abs(_side(line, x, y)) < 0.9 * abs(x2 - x1) + 1.5 * abs(y2 - y1))
