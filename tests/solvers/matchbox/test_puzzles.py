from statistics import mean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solvers.errors import InputError
from solvers.games.catalogue import built_in
from solvers.matchbox.goals import Goal, train_until
from tests.support import fresh, play_a_person, trained

PUZZLES = [preset.game for preset in built_in("lift").presets] + ["backwords:word=cebda"]


@given(st.sampled_from(PUZZLES), st.integers(0, 2**53))
def test_she_finds_a_safe_route_exactly_when_there_is_one(game_id, seed):
    life = fresh(game_id, seed=seed, rewindable=False)
    stopped, graph = train_until(life, Goal()), life.graph
    assert stopped == ("impossible" if graph.routes.distance() is None else "solved")
    assert life.machine.tally.discards == life.games - (stopped == "solved")
    if route := life.route():
        positions, moves = route.on_board(graph)
        assert not any(map(graph.game.peril, positions, moves))
        assert graph.game.ending(positions[-1])
        assert len(set(positions)) == len(positions) > graph.routes.distance()


def test_the_classic_puzzle_takes_about_31_attempts():
    attempts = [trained("lift", seed=seed, rewindable=False).games for seed in range(300)]
    assert mean(attempts) == pytest.approx(31, abs=1)


def test_attempts_made_by_hand_end_in_a_route_too():
    life = fresh("lift")
    while not life.verdict.solved:
        record = play_a_person(life)
    assert life.route() == record
    assert record.texts(life.graph)[-1] == "0,0,up"


def test_a_puzzle_has_no_reward_rule_and_no_audit_to_train_for():
    with pytest.raises(InputError, match="puzzle"):
        fresh("lift", "reward")
    with pytest.raises(InputError, match="solved"):
        trained("lift", until="clean")
