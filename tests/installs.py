"""`make installs`: each kind of package, by each installer, run from a read-only place.

Give the Pythons to try as arguments. They take turns, and the first also tries the oldest
dependencies that pyproject.toml allows. It needs the network, so it is not part of `make test`.
"""

import asyncio
import json
import os
import subprocess
import sys
import tempfile
from itertools import product
from pathlib import Path

from tests.classroom import serving, visiting
from tests.terminal import BOUND_BY_PERMISSIONS, Terminal

ROOT = Path(__file__).parents[1]


def run(*command, **environment):
    done = subprocess.run(
        list(map(str, command)), env=os.environ | environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def install(tools, installer, package, python, place):
    """The command ends up in place/bin."""
    if installer == "pip":
        run(python, "-m", "venv", place)
        run(place / "bin/python", "-m", "pip", "install", package)
    elif installer == "pipx":
        folders = {
            f"PIPX_{key}": str(place / name)
            for key, name in (("HOME", "x"), ("BIN_DIR", "bin"), ("MAN_DIR", "man"))
        }
        run(tools / "pipx", "install", "--python", python, package, **folders)
    elif installer == "uv":
        folders = {"UV_TOOL_DIR": str(place / "x"), "UV_TOOL_BIN_DIR": str(place / "bin")}
        run(tools / "uv", "tool", "install", "--python", python, package, **folders)
    else:
        oldest = "--resolution", "lowest-direct", "-r", ROOT / "pyproject.toml", "--extra=serve"
        run(tools / "uv", "venv", "--python", python, place)
        run(tools / "uv", "pip", "install", "--python", place / "bin/python", *oldest, package)


async def visit(server):
    async with visiting(server) as visitor:
        for path in ("/", "/page/page.js", "/static/js/textual.js"):
            assert (await visitor.session.get(path)).status == 200


def main_job(place, home):
    run("chmod", "-R", "a-w", place)
    assert subprocess.run(
        [*BOUND_BY_PERMISSIONS, "touch", place / "new"], capture_output=True
    ).returncode
    angela = [*BOUND_BY_PERMISSIONS, str(place / "bin/angela")]
    folders = {"ANGELA_HOME": str(home)}
    with Terminal(*angela, "play", "nim:piles=3", "--seat", "second", **folders) as app:
        for words, keys in (
            ("Your move", "2"),
            ("You win", "\x1b"),
            ("Automaton", "5"),
            ("so far", "/your own\r"),
            ("different numbers", "bacd\r"),
            ("reads abcd", "hh"),
        ):
            app.shows(words)
            app.send(keys)
        app.shows("finishes the word")
        assert app.finish() == 0
    lab = json.loads(run(*angela, "lab", "nim", "--machines=100", "--json", **folders))
    assert lab["runs"][0]["unbeatable"] > 90
    assert json.loads(run(*angela, "solve", "lkjihgfedcab", "--json", **folders))["optimal"]
    run(*angela, "kit", "--output", home / "kit.pdf", **folders)
    with serving(command=angela, **folders) as server:
        asyncio.run(visit(server))
    run("chmod", "-R", "u+w", place)


def main(pythons):
    os.environ.pop("NUMBA_CACHE_DIR", None)
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        os.chdir(scratch)
        tools = scratch / "tools/bin"
        run(sys.executable, "-m", "venv", tools.parent)
        run(tools / "pip", "install", "build", "pipx", "uv")
        run(tools / "python", "-m", "build", "--outdir", scratch, ROOT)
        packages = {
            "wheel": next(scratch.glob("*.whl")).as_uri(),
            "sdist": next(scratch.glob("*.tar.gz")).as_uri(),
            "git": f"git+{ROOT.as_uri()}",
        }
        cases = [("uv, oldest", "wheel"), *product(("uv", "pipx", "pip"), packages)]
        for number, (installer, kind) in enumerate(cases):
            python = pythons[(number + max(number - 1, 0) // 3) % len(pythons)]
            package = f"angela-tui[serve] @ {packages[kind]}"
            install(tools, installer, package, python, scratch / f"place{number}")
            main_job(scratch / f"place{number}", scratch / f"home{number}")
            print(f"{kind} by {installer} on {run(python, '--version').strip()}: works", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:] or [sys.executable])
