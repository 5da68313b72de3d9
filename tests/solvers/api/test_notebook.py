"""What a person in a notebook reaches for: text, rows, pictures, and a hand in her boxes."""

import json
from html.parser import HTMLParser
from pathlib import Path

import pytest

from solvers import api, backwords
from solvers.api import Angela, InputError, audit_player, best_moves, lab, solve, table, value
from solvers.matchbox.machine_json import import_json
from solvers.matchbox.replay import Past
from tests.solvers.study.games import game_from
from tests.support import BUILT_IN, state_of, store, trained


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_positions_text_does_for_the_position(name):
    angela = Angela("backwords:word=cabd" if name == "backwords" else name, seed=1)
    game = angela.game
    for text in list(angela.boxes())[:20]:
        position = game.parse(text)
        assert (value(game, text), best_moves(game, text)) == (
            value(game, position),
            best_moves(game, position),
        )
        assert angela.move(text) in list(game.moves(position))


def test_a_game_can_be_learned_from_its_texts_and_wrong_text_is_refused():
    assert Angela("nim:piles=2").learn(["2", "0"]).discards == 1
    with pytest.raises(InputError, match="can reach"):
        value("nim", "0,2,9")
    with pytest.raises(InputError, match="written like 3,3,3"):
        value("nim", "two")


def test_counters_go_and_come_back_by_hand():
    angela = Angela("nim", seed=1)
    angela.discard((3, 0, 2), (0, 1))
    assert angela.boxes()["0,2,3"]["0,2,2"] == 0
    with pytest.raises(InputError, match="no counter left that leads to 0,2,2"):
        angela.discard("0,2,3", "0,2,2")
    angela.restore("0,2,3", (2, 1))
    assert angela.boxes() == Angela("nim").boxes()
    with pytest.raises(InputError, match="already has"):
        angela.restore("0,2,3", (2, 1))
    with pytest.raises(InputError, match="not a legal move"):
        angela.discard("0,2,3", (0, 1))
    with pytest.raises(InputError, match="no box for"):
        angela.discard("0,0,0", (0, 1))
    with pytest.raises(InputError, match="puzzle"):
        (solver := Angela("hanoi")).discard(solver.game.start, solver.move(solver.game.start))


def test_taking_out_the_moves_that_the_audit_names_makes_her_clean():
    angela = Angela("nim", seed=1)
    losing = angela.audit().losing_moves
    assert len(losing) == 43
    for position, move in losing:
        angela.discard(position, move)
    assert (audit := angela.audit()).unbeatable
    assert (audit.clean, audit.losing_moves) == (True, [])


def test_a_players_audit_names_its_losing_moves():
    audit = audit_player("nim:piles=7:take=2:last=wins", lambda piles: (0, 1))
    assert audit.losing_moves == [((2,), (0, 1)), ((5,), (0, 1))]


@pytest.mark.parametrize("rule", ["discard", "reward"])
def test_changes_by_hand_are_saved_exported_and_replayed(rule):
    angela = Angela("nim", rule=rule, seed=1)
    angela.discard("3,3,3", "1,3,3")
    angela.train(60, opponent="perfect")
    gone = next(row for row in angela.rows()[3:] if not row["counters"] or rule == "reward")
    angela.restore(gone["position"], gone["leads_to"])
    angela.train(20)
    angela.save("hand.json")
    _, life = import_json(Path("hand.json"))
    store("Handy", life)
    opened = Angela.open("handy")
    assert opened.boxes() == angela.boxes()
    assert opened._life.history == life.history
    assert (past := Past(opened._life, life.games)).seek()
    assert state_of(past.machine) == state_of(life.machine)


def test_an_export_with_an_impossible_change_by_hand_is_refused():
    (angela := Angela("nim")).discard("3,3,3", "1,3,3")
    angela.save("hand.json")
    export = json.loads(Path("hand.json").read_text("utf-8"))
    export["history"][0]["leads_to"] = "0,0,0"
    Path("hand.json").write_text(json.dumps(export))
    with pytest.raises(InputError, match=r"Entry 1 of its history is wrong\. No box"):
        Angela.load("hand.json")


def test_a_saved_machine_opens_by_name_as_a_copy():
    path = store("Ada", trained(games=9))
    before, angela = path.read_bytes(), Angela.open("Ada")
    assert (angela.name, angela.train().stopped) == ("Ada", "unbeatable")
    assert path.read_bytes() == before
    with pytest.raises(InputError, match="no machine called 'Bea'"):
        Angela.open("Bea")


class Page(HTMLParser):
    def __init__(self, thing):
        super().__init__()
        self.texts, self.tags = [], set()
        self.feed(thing._repr_html_())

    def handle_data(self, data):
        self.texts.append(data)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)


def test_things_draw_themselves():
    (angela := Angela("nim", seed=1)).train(until="clean")
    assert {"3,3,3", "1,2,3 (empty)", "take 3 of 3"} <= set(Page(angela).texts)
    assert Page(solve("abcdefgih")).texts == [
        *("3 flips: the fewest possible", "flip 9", "flip 2", "flip 9")
    ]
    assert Page(table(3)).texts[-4:] == ["2", "2", "3", "1"]
    assert len(Angela("noughts")._repr_html_()) < 100_000


def test_a_games_own_text_stays_text():
    game = game_from("<script>", lambda text: [text[1:]] if text else [])
    assert "<script>" in (page := Page(Angela(game))).texts
    assert "script" not in page.tags


def test_results_print_briefly_and_give_flat_rows():
    runs = lab("nim", machines=50, opponents=["perfect", "random"], seed=1)
    assert len(repr(runs)) < 1500
    assert [row["loss_rate"] for row in runs[0].rows()] == runs[0].loss_rate
    for thing, count in ((runs[0], 500), (Angela(), 60), (solve("ba"), 1), (table(4), 5)):
        assert len(rows := thing.rows()) == count
        assert json.loads(json.dumps(rows)) == rows


def test_the_apis_table_serves_wherever_a_table_is_wanted():
    six = table(6)
    assert backwords.Guide(six).best_flips((1, 0, 2)) == api.best_flips("bac", table=six) == (2,)
    assert six.distance(backwords.word_at_distance(six, 7, seed=1)) == 7
    assert api.all_solutions("cab", table=backwords.build_table(3)).solutions == ((3, 2),)


@pytest.mark.parametrize(
    "name", ["best_flips", "all_solutions", "gaps", "gap_flips", "simple_flips"]
)
def test_each_question_about_a_word_takes_it_in_any_form(name):
    ask = getattr(api, name)
    assert ask("cadb") == ask([30, 10, 40, 20]) == ask("3 1 4 2")
    for wrong in ("", [2, -1, 3], None):
        with pytest.raises(InputError):
            ask(wrong)
