import numpy as np
import pytest

from solvers.errors import InputError
from solvers.matchbox.goals import Goal, train_until
from solvers.matchbox.kernels import engine
from solvers.matchbox.kernels.dice import dice_for
from solvers.matchbox.lab.conclusion import conclusion, labels
from solvers.matchbox.lab.experiment import Lab, setups_for
from solvers.matchbox.lab.results import Results
from solvers.matchbox.opponents import Opponent
from solvers.seeds import MOST_SEED
from tests.support import fresh, graph_of, play_on, state_of


def run(game_id, rules, opponents, machines, games, seed=1, cores=None, seat=None):
    lab = Lab(setups_for(graph_of(game_id), rules, opponents, seat), machines, games, seed)
    lab.finish(cores=cores)
    return lab


def test_the_published_means_within_sampling_error():
    lab = run("nim", ["discard"], ["perfect", "random"], 2000, 1000)
    for results, published in zip(lab.results, (50.1, 159.6), strict=True):
        spread = results.games_to_unbeatable
        # The published means are themselves from 2,000 runs, so both sides have this margin.
        assert spread.mean == pytest.approx(published, abs=2 * spread.margin)
        assert results.unbeatable == 2000


def test_a_seed_gives_the_same_result_on_any_number_of_cores():
    one, three = (run("noughts", ["reward"], ["random"], 900, 500, cores=n).runs() for n in (1, 3))
    assert one == three != run("noughts", ["reward"], ["random"], 900, 500, seed=2).runs()


def test_a_failed_worker_is_not_mistaken_for_a_finished_run(monkeypatch):
    def exhausted(*arguments):
        raise MemoryError

    lab = Lab(setups_for(graph_of("nim"), ["discard"], ["random"]), 10, 10, 1)
    monkeypatch.setattr(Results, "of", exhausted)
    with pytest.raises(MemoryError):
        lab.finish()


@pytest.mark.parametrize("game_id", ["nim", "hexapawn", "noughts"])
@pytest.mark.parametrize("rule", ["discard", "reward"])
@pytest.mark.parametrize("opponent", list(Opponent))
def test_the_kernel_and_the_narrated_machine_play_the_same_games(
    game_id, rule, opponent, monkeypatch
):
    games, seed = 300, dice_for(1, 0) % MOST_SEED
    lab = run(game_id, [rule], [opponent], 1, games).results[0]
    compiled = fresh(game_id, rule, opponent=opponent, seed=seed)
    compiled.trainer.start_compiling()
    engine.wait()
    train_until(compiled, Goal(games))

    monkeypatch.setattr(engine, "_compilations", {})
    narrated, lost = fresh(game_id, rule, opponent=opponent, seed=seed), []
    while narrated.games < games and not narrated.verdict.gave_up:
        record = narrated.trainer.preview_game(narrated.games)
        lost.append(int(record.result < 0))
        play_on(narrated, 1)

    assert state_of(narrated.machine) == state_of(compiled.machine)
    assert lab.losses[: len(lost)].tolist() == lost
    assert lab.games_played == narrated.games
    unbeatable = [moment.game for moment in narrated.moments() if moment.what == "unbeatable"]
    assert np.flatnonzero(lab.unbeatable_after).tolist() == unbeatable[:1]


def test_a_machine_that_gives_up_forfeits_its_remaining_games():
    results = run("nim", ["discard"], ["perfect"], 100, 1000, seat="second").results[0]
    assert (results.gave_up, results.unbeatable, results.games_to_unbeatable) == (100, 0, None)
    assert results.games_played < 100 * 1000
    assert results.loss_rate[-1] == 1


def test_the_spread_is_that_of_the_machines_that_got_there():
    at = np.array([*range(1, 11), -1])
    spread = Results.of(np.zeros(10, int), at, np.full(11, -1)).games_to_unbeatable
    assert spread[:4] == (5.5, 5, 1, 9)


def test_the_finding_claims_only_what_the_sample_supports():
    lab = run("nim", ["discard"], ["random", "perfect"], 500, 600)
    names = labels(lab.setups)
    assert "games against perfect, clearly sooner than" in conclusion(names, lab.results)
    assert "too close to tell" in conclusion(names, [lab.results[0]] * 2)
    assert "Too few" in conclusion(names[:1], run("nim", ["discard"], ["random"], 5, 10).results)


def test_a_cancelled_lab_keeps_what_it_has():
    lab = Lab(setups_for(graph_of("nim"), ["discard"], ["random"]), 10**7, 1000, 1)
    lab.finish(lambda share: share and lab.cancel())
    assert 0 < lab.progress < 1


@pytest.mark.parametrize(
    ("game_id", "machines", "games", "cause"),
    [
        ("nim", 1, 10**7, "1,000,000 games a machine"),
        ("nim", 10**9, 1000, "100,000,000,000 in all"),
        ("nim", 0, 10, "at least one"),
        ("lift", 10, 10, "two-player"),
    ],
)
def test_impossible_work_is_refused_at_once(game_id, machines, games, cause):
    with pytest.raises(InputError, match=cause):
        run(game_id, ["discard"], ["random"], machines, games)
