from solvers.games import Seat
from solvers.matchbox.kernels import engine
from solvers.matchbox.opponents import Opponent
from solvers.matchbox.replay import Past, discard_games
from solvers.matchbox.training import Training
from tests.support import eventful_life, fresh, play_a_person, play_on, state_of


def past(life, game):
    then = Past(life, game)
    assert then.seek()
    return then


def test_every_game_of_a_life_can_be_seen_as_it_was():
    life = fresh("hexapawn", seat="first")
    states, records = [state_of(life.machine)], [None]
    for game in range(1100):
        if game in (40, 512, 777):
            life.refill()
        if game in (
            0,
            40,
            64,
            300,
            777,
        ):  # One counter goes by hand, and one that had gone returns.
            counters = life.machine.counters
            life.change_by_hand(int(counters.nonzero()[0][-1]), -1)
            life.change_by_hand(int((counters == 0).nonzero()[0][0]), 1)
        if game == 600:
            life.training = Training(Seat.BOTH, 3, Opponent.SELF)
        if game % 97 == 0:
            records.append(play_a_person(life))
        else:
            records.append(life.trainer.preview_game(game))
            play_on(life, 1)
        states.append(state_of(life.machine))
    assert len(life.history.interludes()) == 13
    for game, (state, record) in enumerate(zip(states, records, strict=True)):
        then = past(life, game)
        assert (state_of(then.machine), then.record) == (state, record)


def test_a_seek_can_be_made_in_slices():
    life = eventful_life()
    then = Past(life, 1299)
    assert not then.seek(-1)
    while not then.seek(0.0001):
        pass
    assert state_of(then.machine) == state_of(past(life, 1299).machine)


def test_playing_on_from_the_past_leaves_the_original_alone():
    life = fresh("noughts", "reward")
    play_on(life, 2000)
    before, copy = state_of(life.machine), past(life, 1234).fork()
    assert copy.games == 1234
    play_on(copy, 766)
    assert state_of(copy.machine) == before == state_of(life.machine)
    assert state_of(past(copy, 1500).machine) == state_of(past(life, 1500).machine)


def test_departures_include_counters_that_were_later_refilled():
    life = eventful_life()
    assert (
        len(discard_games(life)) == life.machine.tally.discards > (life.machine.counters == 0).sum()
    )


def test_checkpoints_stay_bounded():
    life = fresh("nim:piles=2,3")
    life.trainer.start_compiling()
    engine.wait()
    play_on(life, 20_000_000)
    assert 1000 <= len(life.history.checkpoints) <= 2500
    assert len(life.history.chapters) == 1


def test_a_large_machine_takes_few_checkpoints_and_still_rewinds_exactly():
    life = fresh("nim:piles=50,50", "reward")
    play_on(life, 777)
    then = state_of(life.machine)
    life.trainer.start_compiling()
    engine.wait()
    play_on(life, 1_000_000)
    assert len(life.history.checkpoints) < 200
    assert state_of(past(life, 777).machine) == then
