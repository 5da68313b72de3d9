"""The published figures of the five further games."""

import pytest

from solvers.api import Outcome, best_moves, make_game, value
from tests.support import graph_of


@pytest.mark.parametrize("size", ["2x1", "1x4", "3x2", "4x3", "7x4"])
def test_the_first_player_wins_chomp(size):
    game = make_game(f"chomp:size={size}")
    assert value(game, game.start) is Outcome.WIN


@pytest.mark.parametrize("side", [2, 3, 5])
def test_a_square_bar_is_won_only_by_leaving_an_l(side):
    game = make_game(f"chomp:size={side}x{side}")
    assert best_moves(game, game.start) == [(1, 1)]


def test_subtraction_repeats_in_sevens():
    lost = [pile for pile in range(41) if value("subtraction:pile=40", pile) is Outcome.LOSS]
    assert lost == [pile for pile in range(41) if pile % 7 in (0, 2)]


@pytest.mark.parametrize(
    ("game_id", "fewest", "routes"),
    [
        ("ferry", 7, 2),
        ("jugs", 6, 1),
        ("jugs:sizes=4,6:want=3", None, 0),
        *((f"hanoi:discs={discs}", 2**discs - 1, 1) for discs in range(1, 8)),
    ],
)
def test_the_shortest_routes(game_id, fewest, routes):
    found = graph_of(game_id).routes
    assert (found.distance(), found.count) == (fewest, routes)
