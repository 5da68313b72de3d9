"""People's own games, from `angela games new` to a saved machine."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from solvers.games import conformance, loading
from solvers.games.catalogue import MORE_GAMES
from tests.support import SQUARES, install

MOVES = "[n * n for n in range(1, 5) if n * n <= position]"
AFTER = "position - move"


def listed(angela):
    return {each["name"]: each for each in json.loads(angela("games", "list", "--json").out)}


@pytest.mark.parametrize("like", [None, *MORE_GAMES])
def test_a_new_game_works_as_it_comes(angela, like):
    assert angela("games", "new", "My Game.py", *(["--like", like] if like else [])).status == 0
    assert "passes every check" in angela("games", "check", "My Game.py").out
    assert angela("games", "add", "My Game.py").status == 0
    assert listed(angela)["my_game"]["source"] == "user"
    trained = json.loads(angela("train", "my_game", "--machine", "A", "--seed", 1, "--json").out)
    assert trained["stopped"] in ("unbeatable", "solved")
    assert angela("machines", "export", "A", "a.json").status == 0
    assert angela("machines", "import", "a.json", "--name", "B").status == 0
    assert angela("games", "new", "My Game.py").status == 2


def test_the_smallest_game_has_everything(angela):
    Path("mine.py").write_text(SQUARES + "print('noise')\n", encoding="utf-16", newline="\r\n")
    assert (
        "21 boxes and 58 counters. With best play, the first"
        in angela("games", "add", "mine.py").out
    )
    assert listed(angela)["squares"] == {"name": "squares", "kind": "game", "source": "user"}
    assert json.loads(
        angela("lab", "squares", "--opponent", "perfect", "--machines", 40, "--json").out
    )["runs"][0]["unbeatable"]
    assert angela("kit", "squares", "--output", "kit.pdf").status == 0
    assert angela("games", "remove", "squares").status == 0
    assert "no game called" in angela("train", "squares").err
    assert angela("games", "remove", "nim").status == 2


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("start = 21", "start = = 21", "line 5: syntax error"),
        (
            AFTER,
            "position - move + 0 // (position - 5)",
            "line 8: at position 5, after() raised Zero",
        ),
        ("start = 21", "start = [21]", "line 5: start is the list [21]"),
        (AFTER, "[position]", "line 8: at position 21, after() returns the list [21]"),
        (AFTER, "None", "line 8: at position 21, after() returns None"),
        ("range(1, 5)", "range(2, 5)", "line 9: at position 1, there is no move"),
        (AFTER, "position % 3 + 1", "play can come round again (1 → 2 → 3 → 1)"),
        (MOVES, "__import__('itertools').count()", "line 7: at position 21, moves() goes past"),
        (AFTER, "position + move", "limit of 100 boxes. Its positions may be endless"),
        (AFTER, "next(n for n in iter(int, 1) if n)", "line 8: at position 21, after() never"),
        ("from solvers", "while True: pass\nfrom solvers", "line 1: the file never finishes"),
        ("from solvers", "raise SystemExit\nfrom solvers", "line 1: the file raised SystemExit"),
        ('"squares"', '"nim"', "line 4: the name nim is already taken"),
        ('"squares"', '"../x"', "line 4: a game needs a name"),
        ("def after", "def later", "line 3: Squares needs after()"),
        ("moves(self, position)", "moves(position)", "line 7: at position 21, moves() raised Type"),
        (
            'Ending(Outcome.LOSS, "took the last")',
            "True",
            "line 9: at position 0, ending() returns",
        ),
        (
            "start = 21",
            "start = 21\n    def text(self, p): return str(p % 9)",
            "Each needs its own",
        ),
        (
            "start = 21",
            "start = 21\n    def picture(self, p): return [p]",
            "line 6: at position 21",
        ),
        ("start = 21", "start = 21\n    def __init__(self, size): pass", "making the game raised"),
        ("start = 21", "start = 0", "over before it starts"),
        ("(Game)", "", "has no game in it"),
    ],
)
def test_a_mistake_is_told_by_file_line_and_position(angela, monkeypatch, old, new, told):
    monkeypatch.setattr(conformance, "MOST_BOXES", 100)
    if "never" in told:
        monkeypatch.setattr(conformance, "RULE_SECONDS", 0.1)
        monkeypatch.setattr(loading, "IMPORT_SECONDS", 0.1)
    Path("mine.py").write_text(SQUARES.replace(old, new))
    ran = angela("games", "add", "mine.py")
    assert (ran.status, ran.err.count("\n")) == (2, 1)
    assert ran.err.startswith("angela: mine.py")
    assert told in ran.err
    assert "squares" not in listed(angela)


def test_a_broken_game_stops_nothing_else(angela):
    install("1 / 0", "broken")
    install(SQUARES.replace("squares", "nim"), "nim")
    install()
    found = json.loads(angela("games", "list", "--json").out)
    problems = [each["problem"] for each in found if each["kind"] is None]
    assert ["ZeroDivisionError" in problems[0], "taken" in problems[1]] == [True, True]
    assert [angela("train", game).status for game in ("nim", "squares", "broken")] == [0, 0, 2]


def test_an_id_never_names_a_file(angela, home):
    install()
    (home / "trap.py").write_text("open('sprung', 'w')")
    for game_id in ("../trap", str(home / "trap"), str(home / "trap.py")):
        assert "no game called" in angela("train", game_id).err
    assert not Path("sprung").exists()


def test_edited_rules_neither_use_her_learning_nor_lose_it(angela):
    install()
    angela("train", "squares", "--machine", "Ada", "--games", 40)
    angela("machines", "export", "Ada", "ada.json")
    before = angela("machines", "show", "Ada", "--json").out
    Path("mine.py").write_text(SQUARES.replace("LOSS", "WIN"))
    kept = angela("games", "add", "mine.py").out.split("kept as ")[1].split(".\n")[0]
    refusal = angela("train", "--machine", "Ada").err
    assert "rules of squares have changed" in refusal
    assert "fresh machine" in refusal
    assert "other rules" in angela("machines", "import", "ada.json", "--name", "B").err
    angela("games", "add", kept)
    assert angela("machines", "show", "Ada", "--json").out == before


def test_a_package_offers_games_by_entry_point(angela, monkeypatch, tmp_path):
    Path("coin_games.py").write_text(SQUARES)
    (info := Path("coin_games-1.dist-info")).mkdir()
    (info / "METADATA").write_text("Name: coin-games\nVersion: 1\n")
    points = "[angela.games]\nsquares = coin_games:Squares\ngone = absent_module:Game\n"
    (info / "entry_points.txt").write_text(points)
    monkeypatch.syspath_prepend(tmp_path)
    found = listed(angela)
    assert found["squares"] == {"name": "squares", "kind": "game", "source": "package"}
    assert "absent_module" in found["gone"]["problem"]
    assert "Unbeatable" in angela("train", "squares").out


def test_a_game_made_of_sets_is_the_same_in_every_run():
    install(
        SQUARES.replace("21", "frozenset(['ash', 'elm', 'oak', 'yew'])")
        .replace(MOVES, "position")
        .replace(AFTER, "position - {move}")
    )
    command = [sys.executable, "-m", "angela_tui", "train", "squares", "--seed=1", "--json"]
    first, second = (
        subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": seed}) for seed in "12"
    )
    assert first == second
