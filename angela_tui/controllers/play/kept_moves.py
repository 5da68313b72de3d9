"""A game's moves as an attempt keeps them: the text of the position after each."""

from collections.abc import Sequence

from angela_tui.controllers.play.scene import BoardScene
from angela_tui.storage.attempt import BoardAttempt, TeachHerAttempt
from angela_tui.storage.requests import Request
from solvers.errors import InputError
from solvers.exact import Graph
from solvers.games import Seat
from solvers.matchbox.life import Life


def moves_as_text(board: BoardScene) -> list[str]:
    reached = (*(each.before for each in board.played), board.position)[1:]
    return list(map(board.graph.game.text, reached))


def node_named(graph: Graph, text: str) -> int | None:
    """Find a stored position, or return None if someone's game has changed and no longer has it."""
    try:
        return graph.node_of(graph.game.parse(text))
    except (InputError, KeyError):
        return None


def make_again(board: BoardScene, texts: Sequence[str]) -> None:
    """Make the move that leads to each position in turn. Stop at one that the rules now forbid."""
    graph, game = board.graph, board.graph.game
    for text in texts:
        position = board.position
        legal = game.moves(position) if graph.edges(graph.node_of(position)) else ()
        leading = [move for move in legal if game.text(game.after(position, move)) == text]
        if not leading:
            break
        board.make_at_once(leading[0])


def her_draws_in(attempt: BoardAttempt, graph: Graph) -> list[int]:
    """List the counters that she has drawn in a game from the usual start."""
    board = BoardScene(graph, graph.game.start, she_opens=attempt.she_opens)
    make_again(board, attempt.moves)
    return board.record().her_draws(graph)


def taught_so_far(graph: Graph, attempt: TeachHerAttempt) -> Life:
    """Make the Angela of a series again, by teaching a fresh one its finished games."""
    life = Request(seed=attempt.seed).fresh(graph)
    for texts in attempt.games:
        board = BoardScene(graph, graph.game.start, she_opens=life.training.seat is Seat.FIRST)
        make_again(board, texts)
        life.learn_from(board.record().checked(life.machine))
    return life
