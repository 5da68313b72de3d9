import csv
import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from angela_tui.storage.csv_exports import boxes_csv, curve_csv
from solvers.errors import InputError
from solvers.matchbox.machine_json import MOST_MEGABYTES, export_json, import_json
from tests.support import (
    eventful_life,
    fresh,
    play_a_person,
    play_on,
    random_game,
    state_of,
    trained,
)


@pytest.fixture
def file(tmp_path):
    return tmp_path / "ada.json"


def small_export():
    life = fresh("nim:piles=2,3")
    play_a_person(life)
    play_on(life, 6)
    life.refill()
    return json.loads(export_json("Ada", life))


def by_hand():
    life = fresh("lift")
    while not life.verdict.solved:
        play_a_person(life)
    return life


def with_real_moves(game="noughts"):
    life = fresh(game, "reward:start=9")
    for seed in range(4):
        life.learn_from(random_game(life.graph, seed))
    return life


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda table: table.pop(), "as long as its positions"),
        (lambda table: table.__setitem__(1, "3,3,3"), "part at 3,3,3"),
        (lambda table: table.__setitem__(1, "three"), "not a position"),
    ],
)
def test_real_moves_that_are_not_the_games_are_refused(file, spoil, cause):
    document = json.loads(export_json("Ada", with_real_moves("nim")))
    spoil(document["history"][0]["table"])
    file.write_text(json.dumps(document))
    with pytest.raises(InputError, match=cause):
        import_json(file)


@pytest.mark.parametrize(
    "make", [eventful_life, with_real_moves, fresh, by_hand, lambda: trained("lift")]
)
def test_a_machine_survives_export_and_import(file, make):
    life = make()
    file.write_text(export_json("Ада", life), encoding="utf-8")
    name, back = import_json(file)
    assert (name, state_of(back.machine), back.training) == (
        "Ада",
        state_of(life.machine),
        life.training,
    )
    assert back.history.chapters == life.history.chapters
    assert back.history.checkpoints == life.history.checkpoints


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_a_file_saved_again_by_an_editor(file, encoding):
    document = small_export() | {"name": "Zoé", "games": 7.0}
    text = json.dumps(document, indent="\t", sort_keys=True, ensure_ascii=False)
    file.write_bytes((text + "  \n\n").replace("\n", "\r\n").encode(encoding))
    name, life = import_json(file)
    assert (name, life.games) == ("Zoé", 7)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda d: d.update(format="other"), "not an exported machine"),
        (lambda d: d.update(version=99), "Upgrade"),
        (lambda d: d.pop("rule"), "missing required field `rule`"),
        (lambda d: d.update(game="chess"), "no game called"),
        (lambda d: d.update(games=8), "claims 8 games"),
        (lambda d: d.update(wins=99), "claims 99 wins"),
        (lambda d: d["boxes"].pop(), "is missing"),
        (lambda d: d["boxes"].append(d["boxes"][0]), "twice"),
        (lambda d: d["boxes"][0]["counters"].update({"1,3": 5}), "Box 2,3 lists 5 for '1,3'"),
        (lambda d: d["boxes"][0]["counters"].update({"1,3": -1}), r"boxes\[0\].counters"),
        (lambda d: d["history"][0]["positions"].insert(1, "1,1"), "Entry 1 .* No legal move"),
        (lambda d: d["history"][0]["positions"].pop(), "not over"),
        (lambda d: d["history"][1].update(games=10**15), r"history\[1\].games"),
    ],
)
def test_import_names_what_is_wrong(file, spoil, cause):
    spoil(document := small_export())
    file.write_text(json.dumps(document))
    with pytest.raises(InputError, match=cause):
        import_json(file)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda d: d.update(wins=0, losses=0), "but 0 wins, draws and losses"),
        (lambda d: d.update(boxes=[]), "is missing"),
        (lambda d: d.update(name=""), "1 to 60 characters"),
        (lambda d: d["boxes"][0]["counters"].update({"9,9": 1}), "no move to '9,9'"),
        (lambda d: d["boxes"][0]["counters"].update({"1,3": 2}), "which discard never gives"),
        (lambda d: d["history"][0]["positions"].insert(1, "1,1"), "No legal move"),
    ],
)
def test_what_can_be_refused_without_a_replay_is(file, spoil, cause):
    document = small_export()
    for counted in (document, document["history"][1]):
        counted["games"] += 9 * 10**9
    document["wins"] += 9 * 10**9
    spoil(document)
    document["history"].reverse()  # The ten minutes of training now come first.
    file.write_text(json.dumps(document))
    with pytest.raises(InputError, match=cause):
        import_json(file, lambda share: pytest.fail("the replay began"))


def test_a_replay_ends_once_it_has_passed_the_claimed_score(file):
    document = json.loads(export_json("Ada", trained(games=5)))
    document["history"][0]["games"] = 10**10
    file.write_text(json.dumps(document | {"games": 10**10, "wins": 10**10, "losses": 0}))
    with pytest.raises(InputError, match="more losses than the 0 claimed"):
        import_json(file)


def test_games_by_hand_report_progress_too(file):
    life, shares = by_hand(), []
    file.write_text(export_json("Ada", life))
    import_json(file, shares.append)
    assert shares == [game / life.games for game in range(1, life.games + 1)]


def test_an_oversized_file_is_refused(file):
    with file.open("wb") as huge:
        huge.truncate(MOST_MEGABYTES * 10**7)
    with pytest.raises(InputError, match=f"limit is {MOST_MEGABYTES} MB"):
        import_json(file)


ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=4,
)


@st.composite
def mangled_exports(draw):
    place = document = small_export()
    while True:
        key = draw(st.sampled_from(list(place) if isinstance(place, dict) else range(len(place))))
        if not isinstance(place[key], dict | list) or draw(st.integers(0, 4)) == 0:
            place[key] = draw(ANY_JSON)
            return json.dumps(document).encode()
        place = place[key]


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=300)
@given(mangled_exports() | st.binary() | st.just(b"[" * 100_000))
def test_any_file_gives_a_machine_or_a_one_line_error(file, contents):
    file.write_bytes(contents)
    try:
        _, life = import_json(file)
    except InputError as error:
        assert str(error).isprintable()
    else:
        assert life.games == 7


def test_her_boxes_as_csv_with_a_name_that_a_spreadsheet_would_run():
    life = trained(games=20)
    rows = list(csv.DictReader(boxes_csv('=1+1,"x"', life).splitlines()))
    assert {row["machine"] for row in rows} == {'\'=1+1,"x"'}
    assert len(rows) == 60
    assert sum(bool(row["gone_in_game"]) for row in rows) == life.machine.tally.discards


def test_a_position_is_not_left_for_a_spreadsheet_to_read_as_a_decimal():
    rows = list(csv.DictReader(boxes_csv("Ada", fresh("nim:piles=1,10")).splitlines()))
    assert {"'1,10", "'1,1"} <= {row["position"] for row in rows}
    assert all(row["leads_to"].startswith("'") for row in rows)


@pytest.mark.parametrize(
    ("name", "marked"),
    [(name, True) for name in ("0231", "1e23", "10 200", "3/4", "9:30", "1.5", "1,234,567")]
    + [(name, False) for name in ("3,3,3", "3421", "Ada 1,10", "3 1 2")],
)
def test_only_text_that_a_spreadsheet_would_rewrite_is_marked(name, marked):
    row = next(csv.DictReader(curve_csv(name, fresh()).splitlines()))
    assert row["machine"] == "'" * marked + name


def test_her_curve_as_csv_falls_to_zero():
    life = trained(opponent="perfect")
    rows = list(csv.DictReader(curve_csv("Ada", life).splitlines()))
    assert [int(row["games"]) for row in rows] == list(range(life.games + 1))
    assert float(rows[0]["chance_of_losing"]) > 0.9
    assert float(rows[-1]["chance_of_losing"]) == 0
