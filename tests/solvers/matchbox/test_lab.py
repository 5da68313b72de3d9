import numpy as np
import pytest

from solvers.errors import InputError
from solvers.matchbox.audit import chances_of_losing, openings
from solvers.matchbox.goals import Goal, train_until
from solvers.matchbox.kernels import engine
from solvers.matchbox.kernels.dice import dice_for
from solvers.matchbox.lab.conclusion import conclusion
from solvers.matchbox.lab.experiment import Lab, setups_for
from solvers.matchbox.lab.results import Results, Spread
from solvers.matchbox.opponents import USUAL, Opponent
from solvers.seeds import MOST_SEED
from tests.support import fresh, graph_of, play_on, state_of


def run(game_id, rules, opponents, machines, games, seed=1, cores=None, seat=None, **more):
    lab = Lab(setups_for(graph_of(game_id), rules, opponents, seat), machines, games, seed, **more)
    lab.finish(cores=cores)
    return lab


def test_the_published_means_within_sampling_error():
    lab = run("nim", ["discard"], ["perfect", "random"], 2000, 1000)
    for results, published in zip(lab.results, (50.1, 159.6), strict=True):
        spread = results.spread
        # The published means are themselves from 2,000 runs, so both sides have this margin.
        assert spread.mean == pytest.approx(published, abs=2 * spread.margin)
        assert results.succeeded == 2000


def test_a_seed_gives_the_same_result_on_any_number_of_cores():
    one, three = (run("noughts", ["reward"], ["random"], 900, 500, cores=n).runs() for n in (1, 3))
    assert one == three != run("noughts", ["reward"], ["random"], 900, 500, seed=2).runs()


def test_a_failed_worker_is_not_mistaken_for_a_finished_run(monkeypatch):
    def exhausted(*arguments):
        raise MemoryError

    lab = Lab(setups_for(graph_of("nim"), ["discard"], ["random"]), 10, 10, 1)
    monkeypatch.setattr(Results, "__add__", exhausted)
    with pytest.raises(MemoryError):
        lab.finish()


@pytest.mark.parametrize("game_id", ["nim", "hexapawn", "noughts"])
@pytest.mark.parametrize("rule", ["discard", "reward"])
@pytest.mark.parametrize("opponent", USUAL, ids=str)
def test_the_kernel_and_the_narrated_machine_play_the_same_games(
    game_id, rule, opponent, monkeypatch
):
    games, seed = 300, dice_for(1, 0) % MOST_SEED
    lab = run(game_id, [rule], [opponent], 1, games).results[0]
    compiled = fresh(game_id, rule, opponent=opponent, seed=seed)
    compiled.trainer.start_compiling()
    engine.wait()
    train_until(compiled, Goal(games))

    monkeypatch.setattr(engine, "run", lambda kernel, *given: kernel(*map(engine.plain, given)))
    narrated, lost = fresh(game_id, rule, opponent=opponent, seed=seed), []
    while narrated.games < games and not narrated.verdict.gave_up:
        record = narrated.trainer.preview_game(narrated.games)
        lost.append(int(record.result < 0))
        play_on(narrated, 1)

    assert state_of(narrated.machine) == state_of(compiled.machine)
    assert lab.losses[: len(lost)].tolist() == lost
    assert lab.games_played == narrated.games
    unbeatable = [moment.game for moment in narrated.milestones() if moment.what == "unbeatable"]
    assert np.flatnonzero(lab.succeeded_after).tolist() == unbeatable[:1]


def test_a_machine_that_gives_up_forfeits_its_remaining_games():
    results = run("nim", ["discard"], ["perfect"], 100, 1000, seat="second").results[0]
    assert (results.stopped, results.succeeded, results.spread) == (100, 0, None)
    assert results.games_played < 100 * 1000
    assert results.loss_rate[-1] == 1


def test_the_spread_is_that_of_the_machines_that_got_there():
    assert Spread.of(np.array([0, *[1] * 10]))[:4] == (5.5, 5, 1, 9)


def test_the_finding_claims_only_what_the_sample_supports():
    lab = run("nim", ["discard"], ["random", "perfect"], 500, 600)
    assert "games if trained against perfect, clearly sooner than" in conclusion(
        lab.setups, lab.results
    )
    assert "too close to tell" in conclusion(lab.setups, [lab.results[0]] * 2)
    few = run("nim", ["discard"], ["random"], 5, 10)
    assert "Too few" in conclusion(few.setups, few.results)


@pytest.mark.parametrize(
    ("game_id", "rule", "seat"),
    [
        ("nim", "discard", "second"),
        ("nim", "reward", "both"),
        ("hexapawn", "discard", "second"),
        ("noughts", "reward", "first"),
    ],
)
def test_the_exam_is_the_audit_of_the_same_machine(game_id, rule, seat):
    exam = run(game_id, [rule], ["perfect"], 1, 150, seat=seat).results[0].exam
    life = fresh(game_id, rule, seat, dice_for(1, 0) % MOST_SEED, "perfect")
    train_until(life, Goal(150))
    audits = (
        chances_of_losing(life.machine, examiner).of(life.training.seat)
        for examiner in (Opponent.PERFECT, Opponent.RANDOM)
    )
    assert exam == pytest.approx((*audits, 1))


def test_a_weak_trainer_does_not_pass_for_a_good_one():
    lab = run("nim:piles=3,5,7", ["discard"], ["random", "perfect"], 2000, 600)
    weak, strong = lab.results
    assert weak.loss_rate[-1] < strong.loss_rate[-1]
    assert weak.exam.perfect > strong.exam.perfect
    assert (weak.exam.machines, weak.succeeded, strong.succeeded) == (1000, 0, 0)
    assert "if trained against perfect, clearly less than" in conclusion(lab.setups, lab.results)


def test_who_teaches_faster_goes_by_who_is_unbeatable():
    lab = run("noughts", ["discard"], ["perfect", "random"], 40, 30_000)
    assert lab.results[0].succeeded == 0 < lab.results[1].succeeded
    assert "against random, clearly more than 0% " in conclusion(lab.setups, lab.results)
    asked = conclusion(lab.setups, lab.results, "who loses least")
    assert asked.startswith("Tested by a perfect player")


def test_the_finding_says_when_a_seat_cannot_be_won():
    lab = run("nim", ["discard"], ["random", "perfect"], 100, 100, seat="second")
    words = conclusion(lab.setups, lab.results, cure="Refill.")
    assert words.startswith("Moving second, she cannot win")
    assert "Tested by a random player" in words
    assert "Refill" not in words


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
    ],
)
def test_impossible_work_is_refused_at_once(game_id, machines, games, cause):
    with pytest.raises(InputError, match=cause):
        run(game_id, ["discard"], ["random"], machines, games)


@pytest.mark.parametrize(("game_id", "seat"), [("noughts", "first"), ("hexapawn", "second")])
def test_one_machine_refilled_in_the_lab_lives_as_she_does_alone(game_id, seat):
    rule, seed = "reward:start=1:win=1:draw=0", dice_for(1, 0) % MOST_SEED
    lab = run(game_id, [rule], ["perfect"], 1, 200, seat=seat, refill=True, each_machine=True)
    life, held, refills = fresh(game_id, rule, seat, seed, "perfect"), [], 0
    for _ in range(200):
        play_on(life, 1)
        held.append(life.machine.totals[openings(life.graph, life.training.seat)].sum())
        if life.verdict.gave_up:
            life.refill()
            refills += 1
    (found,) = lab.runs()
    (own,) = found["each_machine"]
    assert found["first_box"] == held
    assert own["refills"] == refills > 0
    assert tuple(own.values())[1:6] == life.machine.tally
    assert (found["playing"], found["gave_up"], found["refilled"]) == ([1] * 200, 0, 1)


def test_the_finding_says_how_many_gave_up():
    lab = run("noughts", ["reward", "reward:start=4,3,2,1"], ["perfect"], 2000, 500)
    words = conclusion(lab.setups, lab.results, cure="Refill.")
    for part in lab.results:
        assert f"{part.exam.perfect:.1%}" in words
        assert f"{part.stopped / part.machines:.0%}" in words
        assert part.loss_rate + part.win_rate + part.draw_rate == pytest.approx(1)
        assert part.playing[-1] == part.machines - part.stopped < part.machines
    assert words.endswith("Refill.")


def test_a_puzzle_is_solved_or_proved_impossible():
    (classic,) = run("lift", ["discard"], ["random", "perfect"], 500, 100).runs()
    assert (classic["solved"], classic["impossible"]) == (500, 0)
    assert classic["attempts"].mean == pytest.approx(31, abs=1)
    (hopeless,) = run("lift:vampires=4:maidens=4", ["discard"], ["random"], 50, 100).runs()
    assert (hopeless["solved"], hopeless["impossible"], hopeless["first_box"][-1]) == (0, 50, 0)


@pytest.mark.parametrize(
    ("pairs", "ending"),
    [
        ([3], "(95% confidence)."),
        ([2, 3], "(95% confidence)."),
        ([3, 4], "It is impossible with 4 and 4, a lift for 2, and she proves it."),
        ([4, 5], "It is impossible, and she proves it."),
    ],
)
def test_the_finding_names_the_impossible_puzzles_and_no_others(pairs, ending):
    games = [f"lift:vampires={count}:maidens={count}" for count in pairs]
    labs = [run(game, ["discard"], ["random"], 50, 200) for game in games]
    setups, results = [lab.setups[0] for lab in labs], [lab.results[0] for lab in labs]
    assert conclusion(setups, results).endswith(ending)
