import gc
import os
from pathlib import Path
from random import Random
from typing import NamedTuple

import pytest
from hypothesis import settings

from angela_tui.cli import run
from angela_tui.console.interpreter import tune_interpreter
from tests.support import share_table

# Kernels compile once for the whole suite, and outside the user's own cache.
CACHE = Path(__file__).parents[1] / ".cache"
os.environ["NUMBA_CACHE_DIR"] = str(CACHE / "kernels")
os.environ["MPLCONFIGDIR"] = str(CACHE / "matplotlib")
os.environ["MPLBACKEND"] = "agg"
# Many tests start a process, and each would compile the whole program again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
# A background thread that outlives its test finds this, and not the user's folders.
os.environ["ANGELA_HOME"] = str(CACHE / "stray")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_collection_finish():
    """Collect garbage as the app does, and never look through what the imports have made."""
    tune_interpreter()
    gc.freeze()


def pytest_addoption(parser):
    parser.addoption("--luck", type=int, default=0, help="seeds the seeds that Angela picks")


@pytest.fixture(autouse=True)
def luck(request, monkeypatch):
    """A word or a machine that is given no seed is the same in every run."""
    monkeypatch.setattr("solvers.seeds.seed_source", Random(request.config.getoption("luck")))


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("ANGELA_HOME", str(tmp_path / "home"))
    for setting in ("NO_COLOR", "ANGELA_REDUCED_MOTION"):
        monkeypatch.delenv(setting, raising=False)
    monkeypatch.chdir(tmp_path)
    return tmp_path / "home"


@pytest.fixture
def table_in_cache(home):
    """Spare the processes that a test starts from building the table of nine letters."""
    share_table()


class Ran(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def angela(capsys):
    """Runs a command line in this process."""

    def command(*arguments):
        status = run([str(argument) for argument in arguments])
        return Ran(status, *capsys.readouterr())

    return command
