"""`python -m benchmarks [PART...]`. With no part, all but the two that take longest."""

import os
import sys
import tempfile
from importlib import import_module

PARTS = {
    "app": "app:main",
    "machines": "machines:main",
    "lab": "lab:main",
    "study": "study:main",
    "classroom": "classroom:main",
    "class": "school_class:main",
    "backwords": "backwords:main",
    "word-files": "word_files:main",
    "hard-words": "hard_words:main",
    "length-13": "backwords:length_13",
    "soak": "soak:main",
}

if unknown := set(sys.argv[1:]) - set(PARTS):
    sys.exit(f"No benchmark is called {', '.join(unknown)}. Choose from {', '.join(PARTS)}.")
with tempfile.TemporaryDirectory() as scratch:
    # As an installed Angela runs: with bytecode cached, and with folders of its own.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ.pop("PYTHONUNBUFFERED", None)
    os.environ["PYTHONPYCACHEPREFIX"] = f"{scratch}/bytecode"
    os.environ["NUMBA_CACHE_DIR"] = f"{scratch}/kernels"
    os.environ["ANGELA_HOME"] = f"{scratch}/home"
    for part in sys.argv[1:] or list(PARTS)[:-2]:
        module, _, function = PARTS[part].partition(":")
        print(f"\n{part}", flush=True)
        getattr(import_module(f"benchmarks.{module}"), function)()
