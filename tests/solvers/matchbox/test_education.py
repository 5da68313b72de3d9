import pytest

from solvers.games import read_game
from solvers.matchbox.education import boxes_in_use, costs, counters_by_destination, trained_clean
from tests.support import fresh, state_of, trained


def ignore(share):
    pass


def test_every_counter_of_a_finished_copy_leads_to_an_empty_box():
    life = trained()
    before, ways = (
        state_of(life.machine),
        counters_by_destination(trained_clean(life.machine, 1, ignore)),
    )
    assert sorted(map(life.graph.text, ways)) == ["0,0,1", "0,2,2", "0,3,3", "1,1,1", "1,2,3"]
    assert sum(map(len, ways.values())) == 17
    assert state_of(life.machine) == before


@pytest.mark.parametrize("game_id", ["nim", "nim:piles=3,4,5:last=wins", "nim:piles=5,6,9:take=3"])
def test_the_columns_of_an_empty_box_pair_off_unless_it_is_the_exception(game_id):
    machine = trained_clean(fresh(game_id).machine, 1, ignore)
    graph = machine.graph
    for box in (machine.totals == 0).nonzero()[0]:
        if graph.edges(box):
            working = graph.game.theory().working(graph.positions[box])
            columns = zip(*(marks for _, marks in working.rows), strict=True)
            assert sum(column.count("●") % 2 for column in columns) == working.is_exception


@pytest.mark.parametrize(
    ("options", "rule"),
    [
        ("take=3:last=wins", "Leave a multiple of four."),
        ("take=2", "Leave one more than a multiple of three."),
        ("last=wins", "Take them all."),
    ],
)
def test_one_pile_has_a_plain_rule(options, rule):
    assert read_game(f"nim:piles=8:{options}").theory().rule == rule


def test_costs_grow_with_the_piles():
    found = list(costs(read_game("nim").theory().larger[:3], 1, ignore))
    assert [cost.boxes for cost in found] == [19, 83, 219]
    assert 43 <= found[0].games < found[1].games < found[2].games


def test_her_strategy_is_the_boxes_that_training_goes_on_opening():
    life = trained("hexapawn")
    games = (life.trainer.preview_game(game) for game in range(3000))
    opened = {int(life.graph.source[edge]) for game in games for edge in game.her_draws(life.graph)}
    assert opened == set(boxes_in_use(life))
    assert len(opened) < 19
