"""The kernel cache, tried on a copy of the package with one small kernel added."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import solvers

KERNEL = """
from solvers.jit import kernel
from solvers.seeds import MOST_SEED

@kernel
def most():
    return MOST_SEED
"""
REPORT = "from solvers.games.tiny import most; print(most(), sum(most.stats.cache_hits.values()))"
FULL_DISK = """
from numba.core.caching import IndexDataCacheFile
def full(*_): raise OSError(28, "No space left on device")
IndexDataCacheFile._save_data = full
"""


@pytest.fixture
def package(tmp_path):
    copy = tmp_path / "solvers"
    shutil.copytree(Path(solvers.__file__).parent, copy, ignore=lambda *_: ["__pycache__"])
    (copy / "games" / "tiny.py").write_text(KERNEL)
    return copy


def run(package, first="", **environment):
    """The kernel's answer, and whether it came from the cache."""
    environment |= {"NUMBA_CACHE_DIR": str(package.parent / "kernels")}
    command = [sys.executable, "-B", "-c", f"{first}\n{REPORT}"]
    printed = subprocess.check_output(command, cwd=package.parent, env=os.environ | environment)
    answer, hits = map(int, printed.split())
    return answer, bool(hits)


def test_a_failed_write_after_a_change_of_source_never_brings_back_the_old_kernel(package):
    assert run(package) == (2**53, False)
    (package / "games" / "tiny.py").write_text(KERNEL.replace("return MOST_SEED", "return 7"))
    assert run(package, FULL_DISK) == (7, False)
    assert run(package) == (7, False)
    assert run(package) == (7, True)


def test_a_constant_from_another_folder_is_part_of_the_key(package):
    assert run(package) == (2**53, False)
    (package / "seeds.py").write_text("MOST_SEED = 7")
    assert run(package) == (7, False)


def test_an_upgrade_under_a_running_process_does_not_cache_its_old_code(package):
    upgrade = (
        "import solvers.seeds, time; time.sleep(0.05);"
        "open('solvers/seeds.py', 'w').write('MOST_SEED = 7')"
    )
    assert run(package, upgrade) == (2**53, False)
    assert run(package) == (7, False)


def test_damaged_machine_code_is_compiled_again(package):
    run(package)
    (file,) = package.parent.rglob("*.nbc")
    code = bytearray(file.read_bytes())
    code[len(code) // 4] ^= 1
    file.write_bytes(code)
    assert run(package) == (2**53, False)


def test_a_disabled_compiler_is_named():
    command = [sys.executable, "-c", "import solvers.api as a; a.solve('abcdefgih')"]
    environment = os.environ | {"NUMBA_DISABLE_JIT": "1"}
    ran = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert ran.stderr.endswith("Unset NUMBA_DISABLE_JIT.\n")
