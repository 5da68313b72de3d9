"""Reviews and challenges, against a plain search of the real positions."""

from functools import cache
from itertools import pairwise
from random import Random
from statistics import mean

import pytest

from solvers.errors import InputError
from solvers.exact.challenges import challenge
from solvers.exact.review import best_edge, judge, turning_point
from solvers.games import read_game
from tests.support import graph_of, random_game

GAMES = ["nim", "nim:piles=2,7:last=wins:take=3", "hexapawn", "noughts"]


@cache
def searched(game_id, position):
    """Its value, and the moves that it lasts if the winner hurries and the loser holds out."""
    game = graph_of(game_id).game
    if ending := game.ending(position):
        return ending.outcome, 0
    onward = (searched(game_id, game.after(position, move)) for move in game.moves(position))
    outcomes = [(-value, length + 1) for value, length in onward]
    return max(outcomes, key=lambda each: (each[0], -each[1] if each[0] > 0 else each[1]))


@pytest.mark.parametrize("game_id", GAMES)
def test_the_finest_move_wins_soonest_or_loses_last(game_id):
    graph = graph_of(game_id)
    for node, position in enumerate(graph.positions):
        value, length = searched(game_id, position)
        assert graph.values.length[node] == length
        if value and graph.edges(node):
            reached = graph.positions[graph.target[best_edge(graph, node)]]
            assert searched(game_id, reached) == (-value, length - 1)


@pytest.mark.parametrize("game_id", GAMES)
def test_every_move_is_judged_and_the_last_slip_decides(game_id):
    graph = graph_of(game_id)
    for seed in range(30):
        positions, moves = random_game(graph, seed).on_board(graph)
        judged = judge(graph, positions, moves)
        for move, (before, after) in zip(judged, pairwise(positions), strict=True):
            assert move.before == searched(game_id, before)[0]
            assert move.after == -searched(game_id, after)[0]
            assert -searched(game_id, graph.game.after(before, move.best))[0] == move.before
        turn = turning_point(judged)
        settled = positions[turn.number if turn else 0 :]
        ending = graph.game.ending(positions[-1]).outcome
        assert searched(game_id, settled[0])[0] == ending * (-1) ** (len(settled) - 1)


@pytest.mark.parametrize("game_id", [*GAMES, "nim:piles=9:take=1"])
def test_a_challenge_can_be_won_and_can_be_thrown_away_and_they_grow_harder(game_id):
    lengths = []
    for level in (0, 2, 7):
        made = [challenge(read_game(game_id), level, Random(seed)) for seed in range(4)]
        for graph, position in made:
            worths = set(graph.worth[graph.edges(graph.node_of(position))].tolist())
            assert 1 in worths and len(worths) > 1
        lengths.append(mean(int(g.values.length[g.node_of(position)]) for g, position in made))
    assert lengths[0] < lengths[-1]


@pytest.mark.parametrize("last", ["wins", "loses"])
def test_one_pile_grows_before_there_are_two(last):
    nim = read_game(f"nim:piles=6:last={last}:take=2")
    made = [challenge(nim, level, Random(level)) for level in range(6)]
    assert [len(piles) for _, piles in made] == [1] * 5 + [2]
    assert [piles for _, piles in made[:5]] == sorted({piles for _, piles in made[:5]})
    assert all(graph.values.value[graph.node_of(piles)] > 0 for graph, piles in made)


def test_nim_grows_to_more_and_larger_piles():
    nim = read_game("nim:last=wins")
    rungs = [nim.rung(level, Random(1)) for level in (0, 4, 99)]
    assert [(len(piles), max(piles)) for _, piles in rungs] == [(2, 4), (3, 7), (5, 11)]
    assert all("last=wins" in game_id for game_id, _ in rungs)


def test_a_game_with_no_choice_has_no_challenge(monkeypatch):
    game = read_game("nim:piles=9:take=1")
    monkeypatch.setattr(game, "rung", lambda level, dice: (game.id, None))
    with pytest.raises(InputError, match="no win to find"):
        challenge(game, 0, Random(1))
