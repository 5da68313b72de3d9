"""People's own games, from `angela games new` to a saved machine."""

import gc
import json
import os
import subprocess
import sys
import weakref
from dataclasses import dataclass
from pathlib import Path

import pytest

from angela_tui.cli import game_check
from angela_tui.cli.muffling import games_muffled
from solvers.errors import InputError
from solvers.exact import checks, unfolding
from solvers.games import loading, read_game
from solvers.games.catalogue import MORE_GAMES
from solvers.games.positions import written
from tests.support import SQUARES, install

MOVES = "[n * n for n in range(1, 5) if n * n <= position]"
AFTER = "position - move"
IMPORTS = "from solvers.api import Dial, Preset; "
SIZED = "def sized(game, seed): game.start += seed % 2; return game"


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
    Path("mine.py").write_text(SQUARES + "print('noise')\n", encoding="utf-8-sig", newline="\r\n")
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
        ("class", "while True: pass\nclass", "line 3: the file never finishes"),
        ("class", "raise SystemExit\nclass", "line 3: the file raised SystemExit"),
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
        ("Outcome.LOSS", "__import__('random').choice(list(Outcome))", "gave another answer"),
        *(
            ("start = 21", f"start = 21\n    {addition}", told)
            for addition, told in [
                ("def seats(self, p): return 2", "at position 21, it is the first player's turn"),
                ("def seats(self, p): return 2 - p % 2", "at position 17, it is the second"),
                ("def seats(self, p): return 3 * (p != 8)", "seats() returns Seat.NOBODY"),
                ("def canonical(self, p): return 41 - p", "That in turn gives 21"),
                ("def canonical(self, p): return p - (p == 9)", "at position 9, canonical()"),
                ("def canonical(self, p): return p * (p != 1)", "does not end the same way"),
                ("def peril(self, p, m): return 'no'", "Only a Puzzle has fatal moves"),
                ("from_options = classmethod(lambda c, o, seed: sized(c(), seed))", "same start"),
                ("def picture(self, p): return ['x' * 1800] * 200", "the limit is 120 by 60"),
                ("def clue(self, p, m): return 7", "clue() returns 7"),
                ("def reason(self, p, m): return p.why", "reason() raised AttributeError"),
                ("dials = (Dial('size', [[1]]),)", "line 6: dials must be"),
                ("presets = ('squares',)", "line 6: presets must be"),
                ("reward_stock = 4", "line 6: reward_stock must be"),
                ("in_title = None", "line 6: in_title must be"),
                ("defaults = ['size']", "line 6: defaults must be"),
            ]
        ),
    ],
)
def test_a_mistake_is_told_by_file_line_and_position(angela, monkeypatch, old, new, told):
    monkeypatch.setattr(unfolding, "MOST_BOXES", 100)
    if "never" in told:
        monkeypatch.setattr(checks, "RULE_SECONDS", 0.1)
        monkeypatch.setattr(loading, "IMPORT_SECONDS", 0.1)
    install(IMPORTS + SQUARES.replace(old, new) + SIZED)
    ran = angela("train", "squares")
    assert (ran.status, ran.err.count("\n")) == (2, 1)
    assert "squares.py" in ran.err
    assert told in ran.err


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        (AFTER, "[position]", "line 8: at position 21, after() returns the list [21]"),
        ('"squares"', '"nim"', "line 4: the name nim is already taken"),
        ("21", "__import__('random').randint(20, 21)", "start the same way every time"),
        (AFTER, f"{AFTER} + (__import__('random').random() < 0)", "uses the random module"),
        (AFTER, "__import__('time').sleep(999)", "line 8: after() never finishes"),
        (AFTER, "sum(range(10**15))", "never finishes"),
        (AFTER, "__import__('os')._exit(3)", "ends Python with status 3"),
        ("class", "import beside\nclass", "line 3: the file raised ModuleNotFoundError"),
        ("class", "open('beside.py')\nclass", "nothing beside it is added"),
        ("class", "open(__file__.replace('mine', 'beside'))\nclass", "nothing beside it is added"),
        *(
            ("start = 21", f"start = 21\n    {addition}", told)
            for addition, told in [
                ("def text(self, p): return f'{p}{set(\"abcdef\")}'", "one run of Python has"),
                ("presets = (Preset('a', 'gone'),)", "'gone' in presets"),
                ("presets = (Preset('a', 'squares', rule='luck'),)", "no rule called 'luck'"),
            ]
        ),
    ],
)
def test_add_refuses_what_only_the_whole_check_can_see(angela, monkeypatch, old, new, told):
    if "never" in told:
        monkeypatch.setattr(game_check, "STUCK_SECONDS", 1.5)
    Path("beside.py").touch()
    Path("mine.py").write_text(IMPORTS + SQUARES.replace(old, new))
    ran = angela("games", "add", "mine.py")
    assert (ran.status, ran.err.count("\n")) == (2, 1)
    assert ran.err.startswith("angela: mine.py")
    assert told in ran.err
    assert "squares" not in listed(angela)


def test_a_file_is_read_as_python_would_read_it(angela):
    source = "# coding: koi8-r\n" + SQUARES.replace("start = 21", 'start = 21; pitch = "Да"')
    Path("mine.py").write_text(source, "koi8-r")
    assert angela("games", "add", "mine.py").status == 0
    assert read_game("squares").pitch == "Да"
    Path("mine.py").write_text(SQUARES, "utf-16")
    assert "Save it as UTF-8" in angela("games", "add", "mine.py").err


def test_what_a_game_prints_reaches_neither_stream(angela):
    noise = "import pprint, sys; pprint.pprint(0); print(1, file=sys.stderr)\n"
    install(noise + SQUARES.replace(AFTER, f"print(position) or {AFTER}"))
    ran = angela("train", "squares", "--json")
    assert (json.loads(ran.out)["game"], ran.err) == ("squares", "")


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
    assert "rules changed" in angela("machines", "list").out
    assert "have changed" in json.loads(angela("machines", "list", "--json").out)[0]["obstacle"]
    assert "other rules" in angela("machines", "import", "ada.json", "--name", "B").err
    angela("games", "add", kept)
    assert angela("machines", "show", "Ada", "--json").out == before
    assert json.loads(angela("machines", "list", "--json").out)[0]["obstacle"] is None


def test_a_package_offers_games_by_entry_point(angela, monkeypatch, tmp_path):
    Path("coin_games.py").write_text("print('loading')\n" + SQUARES)
    (info := Path("coin_games-1.dist-info")).mkdir()
    (info / "METADATA").write_text("Name: coin-games\nVersion: 1\n")
    points = "[angela.games]\nsquares = coin_games:Squares [fast]\ngone = absent_module:Game\n"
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


def test_a_set_inside_a_dataclass_is_written_in_order():
    @dataclass(frozen=True)
    class Bowl:
        fruit: frozenset

    fruit = ["apple", "fig", "kiwi", "pear", "plum"]
    assert written(Bowl(frozenset(fruit))).endswith(f"Bowl(fruit={{{repr(fruit)[1:-1]}}})")
    assert written(numbers := Bowl(frozenset({8, 1}))) == str(numbers)  # As saved files have it.


def test_the_largest_bar_of_chomp_is_refused_before_it_is_unfolded():
    with pytest.raises(InputError, match="within the limit"):
        read_game("chomp:size=9x9")


def test_muffling_keeps_nothing_that_was_written():
    """If it did, a long file's answers would pile up until the collector next ran."""

    class Text(str):
        pass

    gc.disable()
    try:
        with games_muffled():
            sys.stdout.write(text := Text("answers"))
        kept = weakref.ref(text)
        del text
        assert kept() is None
    finally:
        gc.enable()
