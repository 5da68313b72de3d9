"""Each thing that docs/lesson-plan.md says to expect."""

import numpy as np
import pytest

from solvers.api import Angela, find_rule, lab
from solvers.games import read_game
from solvers.games.catalogue import built_in

GAME, PUPIL = "nim:piles=6:last=wins:take=2", "perfect:slips=0.2"
PAIRS, CLASSES, GAMES = 14, 200, 25


def simulated(opponent, games=GAMES):
    machines = PAIRS * CLASSES
    return lab(GAME, opponents=opponent, machines=machines, games=games, seed=1, each_machine=True)


@pytest.fixture(scope="module")
def finishes():
    """The game that made each unbeatable, a row for each class."""
    (run,) = simulated(PUPIL, games=300)
    return np.reshape([each["unbeatable_at"] for each in run.each_machine], (CLASSES, PAIRS))


def test_the_game_is_the_preset_and_she_moves_second():
    presets = {each.name: read_game(each.game).id for each in built_in("nim").presets}
    assert presets["The lesson's pile of 6"] == GAME
    assert Angela(GAME).seat == "second"
    assert str(find_rule(GAME)).endswith("is a multiple of 3.")


def test_her_losses_fall():
    (run,) = simulated(PUPIL)
    assert np.mean(run.loss_rate[:5]) == pytest.approx(0.5, abs=0.05)
    assert np.mean(run.loss_rate[-5:]) < 0.05


def test_nine_in_ten_finish_but_seldom_a_whole_class(finishes):
    assert np.mean(finishes <= GAMES) == pytest.approx(0.9, abs=0.04)
    assert np.mean(finishes.max(axis=1) > GAMES) > 0.5


def test_pairs_finish_at_different_times(finishes):
    assert np.median(finishes) == pytest.approx(13, abs=1)
    assert np.mean(finishes.min(axis=1) <= 9) > 0.9
    assert np.mean(finishes.max(axis=1) < 20) < 0.1


def test_which_counters_go():
    winning = {("5", "3"), ("4", "3"), ("2", "0"), ("1", "0")}
    gone = set()
    for seed in range(10 * PAIRS):
        (angela := Angela(GAME, seed=seed)).train(GAMES, opponent=PUPIL)
        boxes = angela.boxes()
        gone |= {(box, to) for box in boxes for to, held in boxes[box].items() if not held}
        assert not (angela.audit().unbeatable and any(boxes["3"].values()))
    never = {(box, to) for box in boxes for to in boxes[box]} - gone
    assert never == winning | {("6", "5"), ("6", "4")}


def test_good_play_teaches_faster():
    perfect, pupil, blind = simulated(["perfect", PUPIL, "random"], games=400)
    means = [run.games_to_unbeatable.mean for run in (perfect, pupil, blind)]
    assert means == sorted(means)
    assert means[2] / means[1] == pytest.approx(2, abs=0.3)
    assert simulated("random")[0].unbeatable < 0.5 * blind.machines


def test_what_comes_after():
    assert Angela(GAME, seat="first", seed=1).train(opponent=PUPIL).stopped == "gave-up"
    (pawns,) = lab("hexapawn", opponents="perfect", machines=2000, games=2000, seed=1)
    assert pawns.games_to_unbeatable.median == pytest.approx(70, abs=5)
