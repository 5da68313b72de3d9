"""A game's moves as an attempt keeps them: the text of the position after each."""

from collections.abc import Sequence
from typing import Any

from angela_tui.controllers.play.scene import HER, RIVAL, BoardScene
from angela_tui.storage.attempt import BoardAttempt, TeachHerAttempt
from angela_tui.storage.requests import Request
from solvers.errors import InputError
from solvers.exact import Graph
from solvers.games import Seat
from solvers.matchbox.life import Life
from solvers.matchbox.record import GameRecord


def moves_as_text(board: BoardScene) -> list[str]:
    reached = (*(each.before for each in board.played), board.position)[1:]
    return list(map(board.graph.game.text, reached))


def node_named(graph: Graph, text: str) -> int | None:
    """Find a stored position, or return None if someone's game has changed and no longer has it."""
    try:
        return graph.node_of(graph.game.parse(text))
    except (InputError, KeyError):
        return None


def read_moves(graph: Graph, start: Any, texts: Sequence[str]) -> list[Any]:
    """Find the move that leads to each position in turn. Stop at one that the rules now forbid."""
    game, position, moves = graph.game, start, []
    for text in texts:
        legal = game.moves(position) if graph.edges(graph.node_of(position)) else ()
        leading = [move for move in legal if game.text(game.after(position, move)) == text]
        if not leading:
            break
        moves.append(leading[0])
        position = game.after(position, leading[0])
    return moves


def make_again(board: BoardScene, texts: Sequence[str], all_hers: bool = False) -> None:
    """Make these moves on a board that has just been cleared. In a puzzle, one side made them."""
    for index, move in enumerate(read_moves(board.graph, board.position, texts)):
        is_hers = all_hers if board.graph.is_puzzle else board.she_opens == (index % 2 == 0)
        board.make(move, HER if is_hers else RIVAL, glides=False)


def her_draws_in(attempt: BoardAttempt, graph: Graph) -> list[int]:
    """List the counters that she has drawn in a game from the usual start."""
    board = BoardScene(graph, graph.game.start, she_opens=attempt.she_opens)
    make_again(board, attempt.moves)
    return GameRecord.of(graph, attempt.she_opens, board.trail).her_draws(graph)


def taught_so_far(graph: Graph, attempt: TeachHerAttempt) -> Life:
    """Make the Angela of a series again, by teaching a fresh one its finished games."""
    life = Request(seed=attempt.seed).fresh(graph)
    for texts in attempt.games:
        board = BoardScene(graph, graph.game.start, she_opens=life.training.seat is Seat.FIRST)
        make_again(board, texts)
        moves = [each.move for each in board.played]
        record = GameRecord.of(graph, board.she_opens, board.trail, moves)
        life.learn_from(record.checked(life.machine))
    return life
