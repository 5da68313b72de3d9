from statistics import mean

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solvers.errors import InputError
from solvers.games import Outcome, Seat
from solvers.matchbox.audit import chances_of_losing, losing_counters
from solvers.matchbox.goals import Goal, train_until
from solvers.matchbox.kernels.dice import below, dice_for, roll
from solvers.matchbox.learning_rules import read_rule
from solvers.matchbox.opponents import USUAL, Opponent
from tests.support import fresh, graph_of, play_a_person, play_on, trained

SMALL = ["nim", "nim:piles=2,3", "nim:piles=8:last=wins:take=3", "nim:piles=1", "hexapawn"]
lives = st.builds(
    fresh,
    st.sampled_from(SMALL),
    seat=st.sampled_from(["first", "second", "both"]),
    seed=st.integers(0, 2**53),
    opponent=st.sampled_from(USUAL),
    anywhere=st.booleans(),
    rewindable=st.just(False),
)


@given(lives)
def test_a_winning_counter_is_never_discarded(life):
    play_on(life, 300)
    assert life.machine.counters[life.graph.worth >= 0].all()


@given(lives)
def test_discards_are_the_counters_missing_from_her_seat(life):
    play_on(life, 100)
    hers = life.machine.counters[life.graph.kinds(life.training.seat)]
    assert life.machine.tally.discards == (hers == 0).sum()


@settings(max_examples=40)
@given(lives)
def test_the_verdict_is_exact_at_every_game(life):
    seat, stalled_with = life.training.seat, None
    judged = life.graph.favoured_seat if seat is Seat.BOTH else seat
    for _ in range(150):
        chance = chances_of_losing(life.machine, Opponent.RANDOM).of(judged)
        assert life.verdict.unbeatable == (chance == 0)
        assert life.verdict.clean == (len(losing_counters(life.machine, seat)) == 0)
        if life.verdict.stalled and stalled_with is None:
            stalled_with = life.machine.counters.copy()
        play_on(life, 1)
    assert stalled_with is None or (stalled_with == life.machine.counters).all()


@settings(max_examples=40)
@given(lives)
def test_training_always_ends_by_stalling_at_the_last_discard(life):
    while not life.verdict.stalled and life.games < 100_000:
        life.train(100_000)
    assert life.verdict.stalled
    assert life.games == life.machine.gone_at.max()


def plain_search(life, node, is_hers):
    """Return whether some game from here ends in her defeat."""
    graph, counters = life.graph, life.machine.counters
    edges = [
        edge for edge in graph.edges(node) if not is_hers or counters[edge] or not graph.seats[node]
    ]
    if not graph.edges(node):
        return graph.outcome[node] == (Outcome.LOSS if is_hers else Outcome.WIN)
    return not edges or any(plain_search(life, graph.target[edge], not is_hers) for edge in edges)


@settings(max_examples=150)
@given(st.sampled_from(SMALL), st.sampled_from(["first", "second"]), st.randoms(), st.floats(0, 1))
def test_every_verdict_is_true_of_any_boxes_at_all(game, seat, dice, share):
    life = fresh(game, seat=seat, rewindable=False)
    graph, counters, is_first = life.graph, life.machine.counters, seat == "first"
    for edge in range(len(counters)):  # Bad counters go more often, or none would be unbeatable.
        if dice.random() < (share / 4 if graph.worth[edge] >= 0 else 2 * share):
            life.change_by_hand(edge, -1)
    verdict, hers = life.verdict, graph.boxes(life.training.seat)
    first_boxes = [0] if is_first else [n for n in graph.target[graph.edges(0)] if graph.edges(n)]
    held = [edge for box in hers for edge in graph.edges(box) if counters[edge]]
    assert verdict.unbeatable == (not plain_search(life, 0, is_first))
    assert verdict.clean == all(graph.values.value[graph.target[edge]] <= 0 for edge in held)
    assert verdict.gave_up == any(not counters[graph.edges(box)].any() for box in first_boxes)
    openings = [edge for box in first_boxes for edge in graph.edges(box) if counters[edge]]
    assert verdict.stalled == (
        not any(plain_search(life, graph.target[e], False) for e in openings)
    )
    risk = chances_of_losing(life.machine, Opponent.RANDOM).of(life.training.seat)
    assert (risk == 0) == verdict.unbeatable


def test_only_the_last_counter_goes_and_only_on_a_loss():
    life = fresh(seed=4)
    for _ in range(100):
        record, expected = life.trainer.preview_game(life.games), life.machine.counters.copy()
        if record.result is Outcome.LOSS:
            expected[record.her_draws(life.graph)[-1]] = 0
        play_on(life, 1)
        assert (life.machine.counters == expected).all()


def test_reward_changes_every_counter_that_she_drew():
    life, results = fresh("noughts", "reward"), set()
    for _ in range(200):
        record, expected = life.trainer.preview_game(life.games), life.machine.counters.copy()
        expected[record.her_draws(life.graph)] += {1: 3, 0: 1, -1: -1}[record.result]
        results.add(record.result)
        play_on(life, 1)
        assert (life.machine.counters == expected).all()
    assert results == set(Outcome)


def test_menace_starts_with_8_4_2_1_and_other_games_with_4():
    life = fresh("noughts", "reward")
    graph, hers = life.graph, life.graph.kinds(Seat.FIRST)
    stocks = zip(graph.depth[graph.source[hers]], life.machine.counters[hers], strict=True)
    assert set(stocks) == {(0, 8), (2, 4), (4, 2), (6, 1)}
    assert set(fresh("hexapawn", "reward").machine.counters) == {4}


def test_counts_stop_at_zero():
    life = fresh("nim", "reward:start=2:loss=-5", opponent="perfect")
    play_on(life, 50)
    assert life.machine.counters.min() == 0


@pytest.mark.parametrize("rule", ["punish", "discard:win=1", "reward:start=0", "reward:win=x"])
def test_bad_rules_are_refused(rule):
    with pytest.raises(InputError):
        read_rule(rule, graph_of("nim").game)


@pytest.mark.parametrize("opponent", USUAL, ids=str)
def test_clean_takes_exactly_43_discards(opponent):
    life = trained(until="clean", anywhere=True, opponent=opponent)
    assert life.verdict.clean
    assert life.machine.tally.discards == 43


def test_the_usual_start_leaves_her_unbeatable_but_not_clean():
    verdict = trained().verdict
    assert verdict.unbeatable
    assert not verdict.clean


def test_against_herself_she_stalls_in_seven_runs_of_ten():
    stops = [
        train_until(fresh(opponent="self", seed=s, rewindable=False), Goal()) for s in range(400)
    ]
    assert stops.count("stalled") / 400 == pytest.approx(0.7, abs=0.07)


def test_against_perfect_play_noughts_and_crosses_stalls_at_no_chance_of_losing():
    life = fresh("noughts", opponent="perfect", rewindable=False)
    assert train_until(life, Goal()) == "stalled"
    assert chances_of_losing(life.machine).first == 0
    assert not life.verdict.unbeatable


def test_in_a_lost_seat_she_gives_up_and_can_be_refilled():
    life = fresh(seat="second")
    assert train_until(life, Goal(games=100_000)) == "gave-up"
    life.refill()
    assert not life.verdict.gave_up


def test_in_both_seats_only_the_winning_one_is_judged():
    assert train_until(fresh(seat="both"), Goal()) == "unbeatable"


@pytest.mark.parametrize(
    ("goal", "rule", "stopped", "games"),
    [
        (Goal(games=0), "discard", "games", 0),
        (Goal(games=2000), "discard", "games", 2000),
        (Goal(most_games=5), "discard", "limit", 5),
        (Goal(games=10, most_games=5), "discard", "limit", 5),
        (Goal(), "reward", "games", 1000),
    ],
)
def test_a_course_stops_for_the_first_reason_that_holds(goal, rule, stopped, games):
    life = fresh(rule=rule)
    assert (train_until(life, goal), life.games) == (stopped, games)


@pytest.mark.parametrize("opponent", USUAL, ids=str)
def test_the_chance_of_losing_is_what_play_shows(opponent):
    life = fresh("hexapawn", opponent=opponent)
    play_on(life, 5)
    lost = mean(life.trainer.preview_game(game).result is Outcome.LOSS for game in range(3000))
    assert lost == pytest.approx(chances_of_losing(life.machine, opponent).second, abs=0.03)


def test_a_person_teaches_her_by_the_same_rule():
    life = fresh("nim:piles=3")
    record = play_a_person(life)
    assert record.texts(life.graph) == ["3", "2", "1", "0"]
    assert life.machine.contents(Seat.FIRST)["1"] == {"0": 0}


def test_the_dice_are_even():
    faces = np.bincount([below(roll(dice_for(3, game)), 6) for game in range(30_000)])
    assert faces == pytest.approx([5000] * 6, abs=250)


@pytest.mark.parametrize("slips", [0.1, 0.5])
def test_the_exact_chance_against_slips_is_what_training_meets(slips):
    rule, rival = "reward:win=0:draw=0:loss=0", f"perfect:slips={slips}"  # She never changes.
    life = fresh("nim", rule, opponent=rival)
    chance = chances_of_losing(life.machine, Opponent.named(rival)).first
    play_on(life, 20_000)
    assert life.machine.tally.losses / 20_000 == pytest.approx(chance, abs=0.01)


def test_slips_run_from_perfect_to_random():
    machine = trained(games=20).machine
    never, always = (chances_of_losing(machine, Opponent("perfect", each)) for each in (0, 1))
    assert never == chances_of_losing(machine, Opponent.PERFECT)
    assert always == chances_of_losing(machine, Opponent.RANDOM) != never
    assert str(Opponent.named("Perfect:slips=0.0")) == "perfect"
    assert str(Opponent.named("perfect:slips=.20")) == "perfect:slips=0.2"


def test_slips_teach_her_where_a_perfect_player_stalls():
    stalled, taught = (
        trained("noughts", opponent=each).verdict for each in ("perfect", "perfect:slips=0.5")
    )
    assert (stalled.unbeatable, taught.unbeatable) == (False, True)
