"""What every game in the catalogue must do."""

from collections import deque
from functools import cache

import pytest

from solvers.errors import InputError
from solvers.exact.unfolding import unfold_checked
from solvers.games import Outcome, Puzzle, read_game
from tests.support import BUILT_IN, graph_of

GAMES = sorted({read_game(preset.game).id for game in BUILT_IN.values() for preset in game.presets})
pytestmark = pytest.mark.parametrize("game_id", [*GAMES, "lift:vampires=3:maidens=5:capacity=3"])


@cache
def plain_search(game_id):
    """Every real position, with no symmetry and no arrays, and the fewest moves to it."""
    game = read_game(game_id)
    depth, waiting = {game.start: 0}, deque([game.start])
    while waiting:
        position = waiting.popleft()
        for move in () if game.ending(position) else game.moves(position):
            after = game.after(position, move)
            if after not in depth and not game.peril(position, move):
                depth[after] = depth[position] + 1
                waiting.append(after)
    return game, depth


def test_the_id_reads_back(game_id):
    game = read_game(game_id)
    assert game.id == game_id
    assert read_game(game_id.upper()).id == game_id


def test_positions_go_to_text_and_back(game_id):
    game, positions = plain_search(game_id)
    assert all(game.parse(game.text(position)) == position for position in positions)
    with pytest.raises(InputError):
        game.parse("nonsense!")


def test_a_game_has_moves_until_it_ends_and_says_why(game_id):
    game, positions = plain_search(game_id)
    for position in positions:
        if ending := game.ending(position):
            assert ending.reason
        else:
            moves = list(game.moves(position))
            assert len({game.describe(position, move) for move in moves}) == len(moves) > 0
            assert position not in [game.after(position, move) for move in moves]


def test_the_graph_has_the_positions_of_a_plain_search(game_id):
    _, depth = plain_search(game_id)
    graph = graph_of(game_id)
    safely_reached = {0, *graph.target[~graph.fatal].tolist()}
    assert {graph.node_of(position) for position in depth} == safely_reached
    soonest = {graph.node_of(position): depth[position] for position in reversed(depth)}
    assert all(graph.depth[node] == moves for node, moves in soonest.items())


def test_every_counter_is_the_right_move_on_the_real_board(game_id):
    game, positions = plain_search(game_id)
    graph = graph_of(game_id)
    for position in (position for position in positions if not game.ending(position)):
        edges, legal = graph.edges(graph.node_of(position)), list(game.moves(position))
        assert {graph.edge_of(position, move) for move in legal} == set(edges)
        for edge in edges:
            move = graph.move_of(position, edge)
            assert move in legal
            assert graph.node_of(game.after(position, move)) == graph.target[edge]
        assert bool(game.likeness(position)) == (game.canonical(position) != position)


def test_symmetry_preserves_what_a_plain_search_finds(game_id):
    game, depth = plain_search(game_id)
    graph = graph_of(game_id)
    if isinstance(game, Puzzle):
        goals = [depth[position] for position in depth if game.ending(position)]
        assert graph.routes.distance() == min(goals, default=None)
        return

    @cache
    def value(position):
        if ending := game.ending(position):
            return ending.outcome
        return Outcome(max(-value(game.after(position, move)) for move in game.moves(position)))

    assert all(graph.values.value[graph.node_of(position)] == value(position) for position in depth)


def test_it_passes_the_checks_that_anyones_game_must(game_id):
    if len(graph_of(game_id).positions) > 1000:
        pytest.skip("A smaller preset of the same game is checked.")
    assert unfold_checked(read_game(game_id), True).signature == graph_of(game_id).signature
