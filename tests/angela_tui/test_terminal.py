"""The installed command, end to end."""

import json
import re
import shlex
import signal
import subprocess
import sys
from pathlib import Path

import pytest

if sys.platform == "win32":
    pytest.skip("pexpect needs a pseudo-terminal", allow_module_level=True)

from solvers.api import solve
from tests.terminal import ANGELA, BOUND_BY_PERMISSIONS, Terminal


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
        app.send("/your own\rplanet\rhh")
        app.shows("Flip ", "spare on flip")
        app.resize(100, 30)
        app.send("hh\r" * len(solve("planet").flips))
        app.shows("the fewest possible")
        assert app.finish() == 0
        assert app.restored
    assert json.loads(output_of("machines", "show", "Ada", "--json"))["discards"] == 1


@pytest.mark.usefixtures("table_in_cache")
def test_keys_in_one_burst_reach_the_screens_that_they_open():
    with Terminal(ANGELA) as app:
        app.shows("Automaton")
        app.send("5/your own\rquay\r3")
        app.shows("─ auqy ─")
        assert app.finish() == 0


def test_quitting_does_not_wait_for_a_compilation_that_never_ends():
    code = (
        "import pathlib, threading, numba.core.dispatcher as numba;"
        "stall = lambda *_: (pathlib.Path('compiling').touch(), threading.Event().wait());"
        "numba.Dispatcher.compile = stall; from angela_tui.cli import main; main()"
    )
    with Terminal(sys.executable, "-c", code) as app:
        app.shows("Automaton")
        app.until(Path("compiling").exists)
        assert app.finish("\x03") == 0
        assert app.restored
        assert b"Traceback" not in app.raw


@pytest.mark.parametrize(
    ("flags", "environment"),
    [(["--ascii"], {}), ([], {"LC_ALL": "C"}), ([], {"PYTHONIOENCODING": "latin-1"})],
)
@pytest.mark.usefixtures("table_in_cache")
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
@pytest.mark.usefixtures("table_in_cache")
def test_no_more_colours_are_sent_than_the_terminal_wants(environment, forbidden):
    with Terminal(ANGELA, "play", "nim", **environment) as app:
        app.shows("boxes ·")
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
    slow = "{'numba', 'numpy', 'fpdf'}"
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


@pytest.mark.usefixtures("table_in_cache")
def test_bytes_that_are_not_utf_8_are_survived():
    with Terminal(ANGELA) as app:
        app.shows("Automaton")
        app.send(b"\x1b[MC\x840\xe9")
        app.send("5")
        app.shows("0 flips so far")
        assert app.finish() == 0


@pytest.mark.parametrize("crash", ["lambda self: 1 / 0", "lambda self: self.app.panic('Oh') or ''"])
@pytest.mark.usefixtures("table_in_cache")
def test_a_crash_is_not_a_success(crash):
    code = (
        "from angela_tui.cli import main; from angela_tui.screens.home import HomePage;"
        f"HomePage.rules = {crash}; main()"
    )
    with Terminal(sys.executable, "-c", code) as app:
        app.shows("Automaton")
        assert app.finish("?") == 1
        assert app.restored


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT])
@pytest.mark.usefixtures("table_in_cache")
def test_a_signal_saves_her_and_restores_the_terminal(number):
    code = (
        "from angela_tui.cli import main; from angela_tui.storage import autosave;"
        "autosave.SAVE_EVERY = 1e9; main()"
    )
    with Terminal(sys.executable, "-c", code, "play", "noughts", "--rule", "reward") as app:
        app.shows("boxes ·")
        app.send("++++t")
        app.shows("She gains counters")
        app.process.kill(number)
        assert app.finish("") == 128 + number
        assert app.restored
    assert json.loads(output_of("machines", "list", "--json"))[0]["games"] > 0


def test_kill_keeps_the_training_so_far():
    command = "train noughts --rule reward --games 9000000000 --machine Ada".split()
    with Terminal(ANGELA, *command) as train:
        train.shows("Training")
        train.process.kill(signal.SIGTERM)
        assert train.finish("") == 143
        assert train.raw.rfind(b"?25h") > train.raw.rfind(b"?25l")


def test_ctrl_z_stops_the_whole_job_and_fg_brings_it_back():
    with Terminal("bash", "--norc", "--noprofile", PS1="shell> ", HISTFILE="") as shell:
        shell.send(f"sh -c '{ANGELA}; echo status $?'\r")
        shell.shows("Automaton")
        shell.send("\x1a")
        shell.shows("Stopped")
        assert shell.restored
        shell.paints("Hexapawn", "fg\r")
        shell.paints("flips so far", "5")
        shell.paints("status 0", "q")


@pytest.mark.usefixtures("table_in_cache")
def test_the_app_is_drawn_when_stderr_is_a_log():
    with Terminal("sh", "-c", f"{ANGELA} 2>log") as app:
        app.shows("Automaton")
        assert app.finish() == 0
    assert Path("log").read_text() == ""


@pytest.mark.usefixtures("table_in_cache")
def test_the_keypad_under_the_kitty_protocol():
    with Terminal(ANGELA, "play", "nim", "--seat", "second") as app:
        app.shows("Your move")
        for keys, words in (
            ("\x1b[57413;129;43u", "speed 4 of"),
            ("\x1b[57412u", "speed 3 of"),
            ("\x1b[57409;129;46u", "paused"),
        ):
            app.send(keys)
            app.shows(words)


@pytest.mark.usefixtures("table_in_cache")
def test_the_palette_has_a_key_that_vs_code_leaves_alone():
    with Terminal(ANGELA, TERM_PROGRAM="vscode") as app:
        app.shows("/ More")
        app.send("/")
        app.shows("Every action")


@pytest.mark.usefixtures("table_in_cache")
def test_an_empty_no_color_leaves_colour_on():
    with Terminal(ANGELA, NO_COLOR="") as app:
        app.shows("Automaton")
        assert b"38;2;255;182;72" in app.raw


def test_a_terminal_is_asked_before_a_file_is_overwritten_and_a_script_is_not():
    (kit := Path("kit.pdf")).write_bytes(b"old")
    with Terminal(ANGELA, "kit", "--output", "kit.pdf") as command:
        command.shows("Overwrite kit.pdf?")
        assert command.finish("n\r") == 130
    assert kit.read_bytes() == b"old"
    output_of("kit", "--output", "kit.pdf")
    assert kit.read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize("name", ["-", "/dev/stdout"])
def test_a_kit_on_standard_output_is_nothing_but_the_pdf(name):
    pdf = subprocess.check_output([ANGELA, "kit", "--output", name])
    assert (pdf[:4], pdf.rstrip()[-5:], list(Path().iterdir())) == (b"%PDF", b"%%EOF", [])


@pytest.mark.parametrize(
    ("command", "status", "cause"),
    [
        ("angela solve cab >/dev/full", 1, "standard output: no space left"),
        ("angela kit --output - >/dev/full", 1, "standard output: no space left"),
        ("angela --help >/dev/full", 1, "standard output: no space left"),
        ("angela machines list >&-", 1, "standard output: it is closed"),
        ("angela solve --file - <&-", 2, "Standard input is empty"),
        ("ANGELA_HOME='~nosuch' angela machines list", 2, "ANGELA_HOME is '~nosuch'"),
        ("mkdir -m 0 home; angela machines list", 1, "permission denied"),
        ("mkdir -m 0 home; angela train --machine Ada", 1, "permission denied"),
        ("mkdir home; mkdir -m 0 home/machines; angela machines show Ada", 1, "permission denied"),
        ("touch home; angela machines list", 1, "not a directory"),
        ("NUMBA_DISABLE_JIT=1 angela solve lkjihgfedcab", 0, "NUMBA_DISABLE_JIT is ignored"),
    ],
)
def test_trouble_in_the_surroundings_gets_one_true_line(command, status, cause):
    if "/dev/full" in command and not Path("/dev/full").exists():
        pytest.skip("this system has no /dev/full")
    command = command.replace("angela", shlex.join([*BOUND_BY_PERMISSIONS, ANGELA]))
    ran = subprocess.run(["sh", "-c", command], capture_output=True, text=True)
    assert (ran.returncode, ran.stderr.count("\n")) == (status, 1), ran.stderr
    assert cause in ran.stderr
    assert "No machines" not in ran.stdout
