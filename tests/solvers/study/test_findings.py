from random import Random

import pytest

from solvers.exact import unfold
from solvers.games import Seat
from solvers.matchbox.machine import Machine
from solvers.study.findings import study
from solvers.study.larger import larger_games
from tests.solvers.study import games
from tests.solvers.study.games import game_from
from tests.support import fresh, graph_of, state_of, trained


def ignore(share):
    pass


def studied(game):
    graph = graph_of(game) if isinstance(game, str) else unfold(game)
    return study(Machine(graph), graph.favoured_seat, 1, ignore)


def damaged_by_hand():
    life = fresh()
    for edge in life.graph.edges(0):
        life.change_by_hand(edge, -1)
    return life


@pytest.mark.parametrize("make", [trained, lambda: trained(rule="reward"), damaged_by_hand])
def test_her_empty_boxes_are_the_lost_positions_and_she_is_left_as_she_was(make):
    life = make()
    before, found = state_of(life.machine), study(life.machine, Seat.FIRST, 1, ignore)
    assert list(map(life.graph.text, found.empty)) == ["0,0,1", "1,1,1", "0,2,2", "0,3,3", "1,2,3"]
    assert (len(found.trial.tried), found.trial.wrong) == (815 - 19, [])
    assert state_of(life.machine) == before


def test_a_rule_that_fits_by_luck_breaks_on_the_larger_game():
    trial = studied(game_from(21, games.squares)).trial
    assert trial.graph.positions[trial.wrong[0]] == 25


def fails_when_large(pile):
    most = ([2] * 13)[pile]
    return range(max(pile - most, 0), pile)


@pytest.mark.parametrize(
    "game", [game_from(0, games.counting_up), game_from(12, fails_when_large)], ids=["up", "fails"]
)
def test_some_games_have_a_rule_but_no_larger_game(game):
    found = studied(game)
    assert found.rule
    assert (found.larger, found.trial) == ([], None)


def test_only_sizes_grow():
    def onward(at):
        pile, turn, most = at
        return [(pile - n, 1 - turn, most) for n in range(1, min(pile, most) + 1)]

    assert next(larger_games(unfold(game_from((12, 1, 3), onward)))).positions[0] == (24, 1, 3)


@pytest.mark.parametrize("game", ["nim", "subtraction", "noughts", game_from(0, games.counting_up)])
def test_the_guesses_are_lost_or_won_and_leave_most_of_the_evidence(game):
    found = studied(game)
    for seed in range(10):
        graph, nodes = found.to_guess(Random(seed))
        assert 4 <= len(set(nodes)) == len(nodes) <= 5
        assert set(graph.values.value[nodes]) == {-1, 1}
        if found.larger:
            assert not any(graph.positions[node] in found.graph.nodes for node in nodes)
        else:
            assert len(set(nodes) & set(found.empty)) <= len(found.empty) / 3


def test_costs_grow_with_the_piles():
    costs = list(studied("nim").costs(1, ignore))
    assert [cost.boxes for cost in costs] == [19, 83, 219, 815]
    assert 43 <= costs[0].games < costs[1].games < costs[2].games
