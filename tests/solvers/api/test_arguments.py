import doctest
import subprocess
import sys

import numpy as np
import pytest

from solvers import api


def test_the_examples_in_its_docstring():
    outcome = doctest.testmod(api)
    assert outcome.attempted > 0
    assert outcome.failed == 0


def test_importing_it_imports_no_screens_and_no_compiler():
    code = "import sys, solvers.api; print(*{'textual', 'rich', 'numba'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == ""


@pytest.mark.parametrize(
    "call",
    [
        lambda: api.make_game("chess"),
        lambda: api.Angela(seat="third"),
        lambda: api.Angela(seed=-1),
        lambda: api.Angela().train(opponent="me"),
        lambda: api.Angela().train(5, until="clean"),
        lambda: api.Angela("lift").audit(),
        lambda: api.lab(rules=[]),
        lambda: api.solve("1213"),
        lambda: api.solve("cab", time_limit=float("nan")),
        lambda: api.solve("cab", time_limit="soon"),
        lambda: api.solve(3421),
        lambda: api.solve({3, 1, 2}),
        lambda: api.solve([1.5, 1]),
        lambda: api.solve([]),
        lambda: api.make_game(None),
        lambda: api.Angela(5),
        lambda: api.Angela(rule=None),
        lambda: api.Angela(seat=1),
        lambda: api.Angela(seed=7.5),
        lambda: api.Angela(seed="7"),
        lambda: api.Angela().audit(3),
        lambda: api.lab(machines=float("inf")),
        lambda: api.lab(rules=None),
    ],
)
def test_bad_input_is_an_input_error(call):
    with pytest.raises(api.InputError):
        call()


@pytest.mark.parametrize(
    ("word", "flips"),
    [
        ([21], ()),
        ([21, 3], (2,)),
        (np.array([2.0, 1.0, 3.0]), (2,)),
        (iter([0, -1]), (2,)),
        (["b", "a"], (2,)),
    ],
)
def test_a_list_holds_sizes(word, flips):
    assert api.solve(word) == api.Solution(flips, True, len(flips))


@pytest.mark.parametrize("seed", [np.int32(1), np.uint8(1), np.int64(1), 1.0])
def test_a_seed_means_its_value_whatever_its_type(seed):
    assert api.Angela(seed=seed).train() == api.Angela(seed=1).train()
    assert api.lab(machines=20, seed=seed) == api.lab(machines=20, seed=1)
    assert api.make_game("backwords", seed).id == api.make_game("backwords", 1).id


def test_a_count_means_its_value_whatever_its_type():
    assert api.Angela(seed=1).train(1e3) == api.Angela(seed=1).train(1000)
    assert api.Angela(seed=1).train(max_games=np.int8(9)).games == 9
    (run,) = api.lab(machines=np.int8(100), games=1e2, seed=1)
    assert run.games_played == 10_000


@pytest.mark.parametrize("options", [{"games": 10.5}, {"max_games": "9"}, {"games": float("nan")}])
def test_a_refused_training_changes_nothing(options):
    angela = api.Angela(seed=1)
    with pytest.raises(api.InputError):
        angela.train(**options)
    assert angela.train() == api.Angela(seed=1).train()


def test_one_rule_or_opponent_needs_no_list():
    (run,) = api.lab(machines=5, rules="reward:win=2", opponents="perfect")
    assert (run.rule, run.opponent) == ("reward", "perfect")
    assert run.rule_id == "reward:start=4:win=2:draw=1:loss=-1"


def test_signs_that_may_mean_burnt_pancakes_must_be_explained():
    for ambiguous in ([2, -1, 3], "2 -1 3"):
        with pytest.raises(api.InputError, match="burnt=False"):
            api.solve(ambiguous)
    assert api.solve([2, -1, 3], burnt=False).flips == (2,)
    assert len(api.solve([2, -1, 3], burnt=True).flips) == 2
    with pytest.raises(api.InputError, match="one pancake or 3"):
        api.solve("-312", burnt=True)
    assert api.solve([-312], burnt=True).flips == (1,)
