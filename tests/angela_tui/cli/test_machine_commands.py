import csv
import json

import pytest

from angela_tui.storage.library import Library
from tests.support import store, trained


def printed(ran):
    assert ran.status == 0, ran.err
    return json.loads(ran.out)


def test_train_prints_the_documented_keys(angela):
    run = printed(angela("train", "--seed", 7, "--json"))
    assert run.keys() >= {"game", "seed", "seat", "stopped", "games", "wins", "draws", "losses"}
    assert (run["game"], run["seed"], run["seat"]) == (
        "nim:piles=3,3,3:last=loses:take=any",
        7,
        "first",
    )
    assert (run["stopped"], run["unbeatable"]) == ("unbeatable", True)
    assert run["losing_counters"] == 43 - run["discards"]
    assert sum(sum(box["counters"].values()) for box in run["boxes"]) == 60 - run["discards"]


def test_a_chosen_seed_is_reported_and_repeats_the_run(angela, home):
    run = printed(angela("train", "backwords:length=5", "--json"))
    assert printed(angela("train", "backwords:length=5", "--json", "--seed", run["seed"])) == run
    assert not home.exists()


def test_no_games_shows_the_fresh_boxes(angela):
    boxes = printed(angela("train", "nim", "--games", 0, "--json"))["boxes"]
    assert {"position": "0,0,2", "counters": {"0,0,1": 1, "0,0,0": 1}} in boxes


@pytest.mark.parametrize(
    ("arguments", "stopped", "words"),
    [
        ("nim --until clean", "clean", "no losing counter is left"),
        ("nim --seat second", "gave-up", "gave up"),
        ("hexapawn:size=4x3 --opponent self", "stalled", "--opponent random"),
        ("noughts --max-games 9", "limit", "quicker"),
        ("noughts --rule reward", "games", "Played 1,000 games"),
        ("lift", "solved", "0,0,up"),
        ("lift:vampires=4:maidens=4", "impossible", "first box is empty"),
    ],
)
def test_every_way_of_stopping_is_a_result(angela, arguments, stopped, words):
    command = ["train", *arguments.split(), "--seed", 1]
    assert printed(angela(*command, "--json"))["stopped"] == stopped
    assert words in angela(*command).out


def test_a_puzzle_has_a_route_in_place_of_a_score(angela):
    run = printed(angela("train", "lift", "--seed", 1, "--json"))
    assert (run["route"][0], run["route"][-1], run["shortest"]) == ("3,3,down", "0,0,up", 11)
    assert "wins" not in run


def test_a_run_stopped_and_continued_equals_the_same_run_at_once(angela):
    common = ["train", "hexapawn", "--rule", "reward", "--seat", "both", "--seed", 3, "--json"]
    at_once = printed(angela(*common, "--games", 701))
    printed(angela(*common, "--games", 333, "--machine", "Ada"))
    assert printed(angela("train", "--machine", "Ada", "--games", 368, "--json"))["games"] == 368
    assert printed(angela("machines", "show", "Ada", "--json")) == at_once


def test_a_machine_goes_out_and_comes_back(angela, tmp_path):
    angela("train", "--machine", "[red]Ада", "--games", 40, "--seed", 1)
    assert angela("machines", "export", "[red]Ада", tmp_path / "a.json").status == 0
    assert "already" in angela("machines", "import", tmp_path / "a.json").err
    assert angela("machines", "import", tmp_path / "a.json", "--name", "Beth").status == 0
    shown = [
        printed(angela("machines", "show", name, "--json"))["boxes"]
        for name in ("[red]Ада", "Beth")
    ]
    assert shown[0] == shown[1]
    angela("machines", "export", "Beth", tmp_path / "b.csv")
    assert len((tmp_path / "b.csv").read_text().splitlines()) == 61
    assert angela("machines", "delete", "Beth").status == 0
    assert [row["name"] for row in printed(angela("machines", "list", "--json"))] == ["[red]Ада"]
    assert "[red]Ада" in angela("machines", "list").out


def test_a_second_trainer_is_told_and_changes_nothing(angela):
    angela("train", "--machine", "Ada", "--games", 5)
    library = Library(pytest.fail)
    held = library.open(library.find("Ada"))
    second = angela("train", "--machine", "Ada", "--games", 5)
    held.close()
    assert second.status == 1
    assert "in use" in second.err
    assert library.find("Ada").summary.tally.games == 5


def test_lab_prints_the_documented_keys(angela):
    command = ["lab", "nim", "--machines", 200, "--games", 300, "--seed", 1]
    command += ["--rule", "discard", "--rule", "reward", "--opponent", "perfect"]
    lab = printed(angela(*command, "--json"))
    discard, reward = lab["runs"]
    assert lab["seconds"] > 0
    assert (discard["rule"], reward["rule"], discard["opponent"]) == (
        "discard",
        "reward",
        "perfect",
    )
    assert (discard["machines"], discard["games_played"], discard["unbeatable"]) == (
        200,
        60_000,
        200,
    )
    assert discard["games_to_unbeatable"].keys() >= {"mean", "median", "p10", "p90"}
    rows = list(csv.DictReader(angela(*command, "--csv").out.splitlines()))
    assert [float(row["loss_rate"]) for row in rows] == discard["loss_rate"] + reward["loss_rate"]
    assert "95%" in angela(*command).out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "needs a terminal"),
        ("play nim", "needs a terminal"),
        ("play chess", "no game called"),
        ("play nim --fresh --machine Ada", "one of"),
        ("train nim --games 3 --until clean", "not both"),
        ("train nim --games -1", "--games"),
        ("train nim --until clean --start usual", "usual start"),
        ("train lift --seat second", "one seat"),
        ("train hexapawn --machine Ada", "plays nim"),
        ("train --machine Ada --rule reward", "learns by discard"),
        ("machines show Zed", "no machine called 'Zed'"),
        ("machines import missing.json", "no such file"),
        ("lab nim --json --csv", "one of"),
        ("kit hexapawn:size=4x4 --output x.pdf", "limit is 500"),
        ("kit --output x.pdf --label 5x5", "25x12"),
        ("dance", "No such command"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(angela, arguments, cause):
    angela("train", "--machine", "Ada", "--games", 1)
    ran = angela(*arguments.split())
    assert (ran.status, ran.out, ran.err.count("\n")) == (2, "", 1)
    assert cause in ran.err


@pytest.mark.parametrize(
    "command",
    ["", "play", "train", "solve", "table", "kit", "lab", "machines"]
    + [f"machines {verb}" for verb in "list show export import rename copy reset delete".split()],
)
def test_every_help_has_an_example(angela, command):
    assert f"Example: angela {command}" in angela(*command.split(), "--help").out


def test_ascii_output(angela):
    assert angela("--ascii", "train", "lift").out.isascii()
    assert not angela("train", "lift").out.isascii()


def test_the_labs_tables_tell_rules_apart_at_80_columns(angela, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    rules = [f"--rule=reward:loss={loss}" for loss in range(-7, 0)]
    out = angela("lab", "nim", "--machines", 30, "--games", 5, *rules).out
    assert "…" not in out
    for loss in range(-7, 0):
        assert f"\n reward loss {loss} " in out
        assert f"lost, reward loss {loss}" in out


@pytest.mark.parametrize(
    "strange", [{"game": "chess"}, {"game": "nim:piles=3:moore=2"}, {"rule": "q-learning"}]
)
def test_a_machine_that_this_version_cannot_play_is_listed_and_left_alone(angela, strange):
    path = store("Ada", trained(games=5), **strange)
    before, (unknown,) = path.read_bytes(), strange.values()
    assert "can't open" in angela("machines", "list").out
    assert unknown in printed(angela("machines", "list", "--json"))[0]["obstacle"]
    for command in ("machines show Ada", "machines reset Ada", "train nim --machine Ada"):
        ran = angela(*command.split())
        assert (ran.status, unknown in ran.err) == (1, True)
    assert path.read_bytes() == before


def test_a_taken_name_is_refused_before_the_replay(angela, monkeypatch):
    store("Ada", trained(games=5))
    angela("machines", "export", "Ada", "ada.json")
    monkeypatch.setattr("solvers.matchbox.life.Life.train", lambda *_, **__: pytest.fail("replay"))
    assert "already called 'Ada'" in angela("machines", "import", "ada.json").err
