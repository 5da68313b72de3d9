"""The kit's instructions, in words for a twelve-year-old, and only those for this machine."""

from itertools import islice

from angela_tui.kit.tabletop import Tabletop
from solvers.english import counted, listed
from solvers.exact import Graph
from solvers.games import Seat
from solvers.games.grid import GridGame
from solvers.matchbox.life import Life

_SEATS = {
    Seat.FIRST: "Angela moves first",
    Seat.SECOND: "You move first",
    Seat.BOTH: "Take turns to start",
}
_PLAINLY = {
    "sorted": "in another order",
    "turned": "turned",
    "mirrored": "mirrored",
    "upside": "mirrored",
}
_EDGES_LOOKED_AT = 3000


def the_game(life: Life, table: Tabletop) -> str:
    game, seat = life.graph.game, life.training.seat
    if life.graph.is_puzzle:
        return table.rules()
    sides = ""
    if isinstance(game, GridGame) and seat is not Seat.BOTH:
        piece = game.pieces[1 if seat is Seat.SECOND else 0]
        sides = f", and she plays { {'w': 'white', 'b': 'black'}.get(piece, piece.upper()) }"
    return f"{table.rules()} {_SEATS[seat]}{sides}. Always play to win."


def finding_the_box(graph: Graph) -> str:
    game = graph.game
    moves = islice(zip(graph.source.tolist(), graph.moves, strict=True), _EDGES_LOOKED_AT)
    ways = {game.likeness(game.after(graph.positions[node], move)) for node, move in moves} - {""}
    words = "Find the box for what is on the board."
    ways = {_PLAINLY.get(way.partition(" ")[0], way) for way in ways}
    if ways == {"mirrored"}:
        words += " If its label has left and right swapped, swap them in her move too."
    elif ways:
        words += f" Its label may show that {listed(sorted(ways), 'or')}: change the move to match."
    if (graph.seats[graph.source] == 0).any():
        words += " When only one move is left there is no box, so just make it."
    return words


def building(life: Life) -> list[str]:
    graph, machine, seat = life.graph, life.machine, life.training.seat
    filling = "one of each counter that its label lists"
    if machine.rule.shows_counts:
        filling = "as many of each counter as follow the × on its label"
    if not machine.counters[graph.kinds(seat)].all():
        filling += ", but none that is crossed out"
    return [
        f"Find {counted(len(graph.boxes(seat)), 'matchbox')} (cups or envelopes will do), "
        "scissors, glue and a pencil. Cut out the labels, stick one on each box, and lay the boxes "
        "out in order.",
        f"Cut out the pieces and the counters. Into each box put {filling}.",
    ]


def playing(life: Life) -> dict[str, list[str]]:
    """Return the steps of play, under their headings."""
    if life.graph.is_puzzle:
        return _solving(life.graph)
    return {
        "On her turn": [
            finding_the_box(life.graph),
            "Shake the box, and draw one counter without looking. Leave it on top of the box.",
            "Make the move that the label gives for that counter. Then it is your turn.",
            "If the box is empty, she resigns, and you have won.",
        ],
        "After each game": [
            *_learning(life),
            "Fill in the score sheet, and play again until you can no longer beat her.",
        ],
    }


def _learning(life: Life) -> list[str]:
    graph, rule = life.graph, life.machine.rule
    if not rule.shows_counts:
        return [
            "If she lost, throw away the last counter that she drew; if she resigned, it came from "
            "the box before. She will never make that move again.",
            "Put every other counter back in its own box.",
        ]
    changes = {"won": rule.on_win, "tied": rule.on_draw, "lost": rule.on_loss}
    if graph.outcome[graph.first[:-1] == graph.first[1:]].all():
        del changes["tied"]
    told = (
        f"if she {result}, {f'add {n} more' if n > 0 else f'take {-n} out' if n else 'do nothing'}"
        for result, n in changes.items()
    )
    return [
        "Put each counter that she drew back in its own box.",
        f"Then, for that kind of counter in that box: {'; '.join(told)}.",
    ]


def failures(graph: Graph, visited: str) -> str:
    """List in words the ways in which an attempt at a puzzle can end badly."""
    fatal = ["breaks the rules"] if graph.fatal.any() else []
    stuck = ["leaves her stuck"] if (graph.outcome < 0).any() else []
    return listed([*fatal, *stuck, "leads to an empty box", f"leads to a box {visited}"], "or")


def _solving(graph: Graph) -> dict[str, list[str]]:
    return {
        "An attempt": [
            f"Set up the board, and go to box {graph.box_name(0)}.",
            "Draw a counter without looking, and leave it on top of the box. Make its move on the "
            "board, go to the box for the new position, and draw again.",
            f"Stop if the move {failures(graph, 'with a counter on top already')}. Throw away the "
            "last counter that she drew.",
            "Put the other counters back, fill in the score sheet, and start again.",
        ],
        "The end": [
            "When she reaches the goal, the counters on top of the boxes are her route. If the "
            "first box is ever empty, she has proved that there is no route."
        ],
    }
