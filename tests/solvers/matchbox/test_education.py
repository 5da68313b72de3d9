from solvers.games import Seat
from solvers.matchbox.education import (
    boxes_in_use,
    boxes_that_settle_for_a_tie,
    counters_by_destination,
    first_replies,
    trained_clean,
)
from tests.support import state_of, trained


def ignore(share):
    pass


def test_every_counter_of_a_finished_copy_leads_to_an_empty_box():
    life = trained()
    before, ways = (
        state_of(life.machine),
        counters_by_destination(trained_clean(life.machine, Seat.BOTH, 1, ignore)),
    )
    assert sorted(map(life.graph.text, ways)) == ["0,0,1", "0,2,2", "0,3,3", "1,1,1", "1,2,3"]
    assert sum(map(len, ways.values())) == 17
    assert state_of(life.machine) == before


def test_her_strategy_is_the_boxes_that_training_goes_on_opening():
    life = trained("hexapawn")
    games = (life.trainer.preview_game(game) for game in range(3000))
    opened = {int(life.graph.source[edge]) for game in games for edge in game.her_draws(life.graph)}
    assert opened == set(boxes_in_use(life))
    assert len(opened) < 19


def test_she_has_a_reply_to_each_opening():
    life = trained("hexapawn")
    assert set(first_replies(life)) == set(life.graph.target[life.graph.edges(0)].tolist())


def test_never_losing_at_noughts_lets_some_wins_go():
    life = trained("noughts")
    graph, boxes = life.graph, boxes_that_settle_for_a_tie(life)
    assert boxes
    for box in boxes:
        held = [graph.worth[edge] for edge in graph.edges(box) if life.machine.counters[edge]]
        assert (graph.values.value[box], min(held)) == (1, 0)
    assert boxes_that_settle_for_a_tie(trained("hexapawn")) == []
