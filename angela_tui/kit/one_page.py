"""A small machine on one page: her boxes are printed, a die draws, and a pencil discards."""

from functools import partial
from math import ceil
from typing import TYPE_CHECKING

from solvers.english import counted
from solvers.errors import InputError
from solvers.exact import Graph
from solvers.matchbox.life import Life

if TYPE_CHECKING:  # The dialog checks the fit before the PDF's library is loaded.
    from angela_tui.kit.paper import Paper
    from angela_tui.kit.tabletop import Tabletop

MOST_BOXES = 28
_FACES = 6
_SMALL, _LARGE = 8.5, 11
_FEW = 9  # So few boxes leave room for larger words, and a larger board.


def check_fit(life: Life) -> None:
    graph = life.graph
    boxes = graph.boxes(life.training.seat).tolist()
    most = max((len(graph.edges(node)) for node in boxes), default=0)
    if life.machine.rule.shows_counts:
        problem = "A pencil cannot add counters, so a sheet is for the discard rule alone"
    elif len(boxes) > MOST_BOXES:
        problem = f"A sheet holds {MOST_BOXES} boxes, and {graph.game.title} needs {len(boxes):,}"
    elif most > _FACES:
        problem = f"A die has {_FACES} faces, and {graph.game.title} has a box of {most} counters"
    else:
        return
    raise InputError(f"{problem}. Choose a smaller game, such as nim, or print the whole kit.")


def one_page(paper: "Paper", life: Life, table: "Tabletop") -> None:
    from angela_tui.kit import steps
    from angela_tui.kit.instructions import numbered
    from angela_tui.kit.labels import Labels

    graph = life.graph
    pieces = counted(sum(piece.copies for piece in table.pieces()), "scrap")
    about = (
        "Angela is a computer made of this page, and you move for her. You need a pencil, an "
        f"eraser, a die, and {pieces} of paper to stand for the pieces."
    )
    names, room = paper.start_page(f"Angela learns {paper.caption}", about).above(6, gap=2)
    width = paper.put(names.x, names.bottom - 1.5, "Names", _LARGE, bold=True)
    paper.pen(0.15)
    paper.line(names.x + width + 2, names.bottom, names.x + names.width, names.bottom)
    is_roomy = len(graph.boxes(life.training.seat)) <= _FEW
    size, board_width = (_LARGE, 76) if is_roomy else (_SMALL, 56)
    words, board = room.beside(room.width - board_width, gap=4)
    rules = f"{steps.the_game(life, table)} {table.set_up()} {table.reading()}"
    words = numbered(paper, words, "The rules", [rules], size)
    table.board(paper, board.above(max(words.y - room.y - 2, 44))[0])
    room = room.above(max(words.y - room.y, 46))[1]
    room = numbered(paper, room, "How to play", _steps(life), size)
    labels = Labels(paper, life, table, partial(die_faces, graph))
    across = 2 if len(labels.boxes) <= 6 else 3 if len(labels.boxes) <= 12 else 4
    down = max(ceil(len(labels.boxes) / across), 3)
    for index, node in enumerate(labels.boxes):
        labels.draw(room.cell(index % across, index // across, across, down).inset(0.6), node)


def die_faces(graph: Graph, edge: int) -> str:
    """Write the die's faces that draw a counter. A small box shares them out, to save rolls."""
    each, kind = _FACES // len(graph.edges(graph.source[edge])), graph.kind(edge)
    return f"[{kind * each + 1}-{(kind + 1) * each}]" if each > 1 else f"[{kind + 1}]"


def _steps(life: Life) -> list[str]:
    from angela_tui.kit.steps import failures, finding_the_box

    graph = life.graph
    rolling = (
        "Roll the die. The counter with that number in [brackets] is her draw; roll again if it is "
        "missing or crossed out. Put a light dot by it, and make its move."
    )
    if graph.is_puzzle:
        return [
            f"Set up the board, and start at box {graph.box_name(0)}. A box is empty when all of "
            "it is crossed out.",
            f"{rolling} Go on to the box for the new position.",
            f"Stop if the move {failures(graph, 'that has a dot')}. Cross out the counter that you "
            "dotted last, rub out the dots, tick a square on page 2, and start again.",
            "When she reaches the goal, the dots are her route. If the first box empties, there is "
            "none.",
        ]
    return [
        f"Her turn. {finding_the_box(graph)} If all of it is crossed out, she resigns: you win.",
        f"{rolling} Then it is your turn.",
        "After the game: if she lost, cross out the counter that you dotted last. Rub out the "
        "dots, note who won on page 2, and play again until you can no longer beat her.",
    ]
