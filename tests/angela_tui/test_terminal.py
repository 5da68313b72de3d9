"""The installed command, end to end."""

import json
import re
import subprocess
import sys

import pytest

if sys.platform == "win32":
    pytest.skip("pexpect needs a pseudo-terminal", allow_module_level=True)

from tests.terminal import ANGELA, Terminal


def output_of(*arguments):
    return subprocess.check_output([ANGELA, *arguments], text=True)


def test_the_main_job():
    with Terminal(ANGELA, "play", "nim:piles=3", "--seat", "second", "--machine", "Ada") as app:
        app.shows("Your move")
        app.send("2")
        app.shows("You win")
        app.shows("5 of 6 counters")
        app.send("\x1b")
        app.shows("Automaton")
        app.send("5")
        app.shows("0 flips so far")
        app.send("hhh")
        app.shows("leaves")
        app.resize(100, 30)
        app.send("\r" * 10)
        app.shows("the fewest possible")
        assert app.finish() == 0
        assert app.restored
    assert json.loads(output_of("machines", "show", "Ada", "--json"))["discards"] == 1


def test_keys_in_one_burst_reach_the_screens_that_they_open():
    with Terminal(ANGELA) as app:
        app.shows("Automaton")
        app.send("5wquay\r3")
        app.shows("quay ─3→ auqy")
        assert app.finish() == 0


def test_quitting_while_numba_compiles(tmp_path):
    with Terminal(ANGELA, NUMBA_CACHE_DIR=str(tmp_path / "cold")) as app:
        app.shows("preparing")
        app.watch(0.8)
        assert app.finish("\x03") == 0
        assert app.restored
        assert b"Traceback" not in app.raw


@pytest.mark.parametrize(
    ("flags", "environment"),
    [(["--ascii"], {}), ([], {"LC_ALL": "C"}), ([], {"PYTHONIOENCODING": "latin-1"})],
)
def test_a_plain_terminal_is_sent_nothing_but_ascii(flags, environment):
    with Terminal(ANGELA, *flags, "play", "hexapawn", **environment) as app:
        app.shows("Your move")
        app.send("?")
        app.shows("Close")
        assert app.finish() == 0
        assert app.raw.isascii()


@pytest.mark.parametrize(
    ("environment", "forbidden"),
    [
        ({"COLORTERM": ""}, rb"[34]8;2;"),
        ({"COLORTERM": "", "TERM": "xterm"}, rb"[34]8;[25];"),
        ({"NO_COLOR": "1"}, rb"[34]8;[25];|[\[;](3[0-7]|9[0-7])[;m]"),
    ],
)
def test_no_more_colours_are_sent_than_the_terminal_wants(environment, forbidden):
    with Terminal(ANGELA, "play", "nim", **environment) as app:
        app.shows("Matchboxes")
        assert not re.search(forbidden, app.raw)


def test_ctrl_c_keeps_the_training_so_far():
    command = "train noughts --rule reward --games 9000000000 --machine Ada".split()
    with Terminal(ANGELA, *command) as train:
        train.shows("Training")
        assert train.finish("\x03") == 130
    assert json.loads(output_of("machines", "list", "--json"))[0]["games"] > 0


def test_a_reader_that_stops_early_causes_no_complaint():
    command = [
        sys.executable,
        "-m",
        "angela_tui",
        "train",
        "hexapawn:size=4x4",
        "--games=0",
        "--json",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout.read(8) == b'{"game":'
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_nothing_slow_is_imported_on_the_way_to_the_first_frame():
    slow = "{'numba', 'numpy', 'fpdf', 'msgspec'}"
    code = f"import sys, angela_tui.cli, angela_tui.app; print(*{slow} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == ""


def test_the_shell_completes_a_games_name(monkeypatch):
    completing = {
        "_ANGELA_COMPLETE": "complete_bash",
        "COMP_WORDS": "angela play he",
        "COMP_CWORD": "2",
    }
    for name, value in completing.items():
        monkeypatch.setenv(name, value)
    assert output_of().split() == ["hexapawn"]
