"""The kit's first page: all the rules, and one turn in pictures."""

from angela_tui.kit import steps
from angela_tui.kit.labels import Labels
from angela_tui.kit.paper import GREY, Area, Paper, leading
from angela_tui.kit.tabletop import Tabletop
from solvers.english import counted
from solvers.games import Seat
from solvers.matchbox.life import Life

_SIZE = 11
_FRESH = "She starts out knowing nothing, and learns by her mistakes."
_TURN_HEIGHT = 52


def instructions(paper: Paper, life: Life, table: Tabletop, labels: Labels) -> None:
    graph = life.graph
    state = f"She is as she stood after {counted(life.games, graph.game_noun)}."
    about = f"Angela is a computer made of matchboxes. {state if life.games else _FRESH}"
    room = paper.start_page(f"Angela learns {paper.caption}", about)
    sections = {
        "The puzzle" if graph.is_puzzle else "The game": [
            f"{steps.the_game(life, table)} {table.set_up()}"
        ],
        "Build her": [*steps.building(life), table.reading()],
        **steps.playing(life),
    }
    for title, lines in sections.items():
        room = numbered(paper, room, title, lines, _SIZE)
    waits = life.training.seat is Seat.SECOND  # Then the start is never hers.
    if boxes := [
        node for node in labels.boxes if life.machine.totals[node] and (node or not waits)
    ]:
        room = _titled(paper, room, "One turn", _TURN_HEIGHT, _SIZE)
        _one_turn(paper, room, life, table, labels, boxes[0])


def numbered(paper: Paper, room: Area, title: str, lines: list[str], size: float) -> Area:
    """Write a title and its steps, numbered if there are several. Return the room that is left."""
    indent = 0.6 * size if len(lines) > 1 else 0
    room = _titled(paper, room, title, 3 * leading(size), size)
    for number, line in enumerate(lines, 1):
        for row, text in enumerate(paper.wrapped(line, size, room.width - indent)):
            if room.height < leading(size):
                room = paper.start_page(f"{title}, continued")
            strip, room = room.above(leading(size))
            if indent and not row:
                paper.put(strip.x, strip.middle[1], f"{number}.", size, bold=True)
            paper.put(strip.x + indent, strip.middle[1], text, size, room=strip.width - indent)
        room = room.above(size / 12)[1]
    return room.above(size / 6)[1]


def _titled(paper: Paper, room: Area, title: str, needed: float, size: float) -> Area:
    """Write a title, on a new page unless `needed` fits under it. Return the room under it."""
    strip, rest = room.above(leading(size + 3))
    if rest.height < needed:
        return paper.start_page(title)
    paper.put(strip.x, strip.middle[1], title, size + 2, bold=True)
    return rest


def _one_turn(
    paper: Paper, room: Area, life: Life, table: Tabletop, labels: Labels, node: int
) -> None:
    graph, game, position = life.graph, life.graph.game, life.graph.positions[node]
    held = [edge for edge in graph.edges(node) if life.machine.counters[edge]]
    edge = next((each for each in held if not graph.fatal[each]), held[0])
    move = graph.moves[edge]
    captions = (
        "1. She is to move, and the board is like this.",
        f"2. So open box {graph.box_name(node)}.",
        f"3. Say that she draws counter {graph.counter_name(edge)}."
        if graph.counter_name(edge)
        else "3. Say that this is the counter drawn.",
        f"4. Make its move: {game.describe(position, move)}.",
    )
    panels: list[Area] = []
    for width, caption in zip((38, 56, 28, 46), captions, strict=True):
        column, room = room.beside(width, 6)
        panel, words = column.above(38, gap=1)
        paper.paragraph(words, caption, 9)
        if panels:
            paper.put(panel.x - 3, panel.middle[1], "→", 12, shade=GREY, anchor=0.5)
        panels.append(panel)
    table.picture(paper, panels[0].inset(2), position)
    labels.draw(panels[1].inset(1), node)
    paper.counter(*panels[2].middle, 9, graph.kind(edge))
    table.picture(paper, panels[3].holding(1, 1).inset(2), game.after(position, move))
