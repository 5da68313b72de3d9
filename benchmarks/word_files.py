"""`angela solve --file --json` on long files, beside a loop that only prints as many lines."""

import subprocess
import sys
import tempfile
from itertools import permutations
from pathlib import Path
from statistics import median

import psutil

from benchmarks.report import peak_megabytes, report, seconds

PLAIN_LOOP = """
import json, sys
for line in open(sys.argv[1]):
    word = line.strip()
    fields = {"word": word, "goal": word, "flips": [9, 8, 7, 6, 5, 4, 3, 2]}
    print(json.dumps(fields | {"optimal": True, "lower_bound": 8}))
"""
SOLVE = ("-m", "angela_tui", "solve", "--json", "--file")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        once, ten_times, one_line = (Path(folder, name) for name in ("1", "10", "line"))
        once.write_text(text := "".join(f"{''.join(word)}\n" for word in permutations("abcdefghi")))
        ten_times.write_text(10 * text)
        one_line.write_text("ab" * 24_000_000)

        run(*SOLVE, once)  # So that its bytecode is cached.
        turns = [(run(*SOLVE, once), run("-c", PLAIN_LOOP, once)) for _ in range(7)]
        ours, loop = map(median, zip(*turns, strict=True))
        measured = f"{ours:.2f} s; the loop {loop:.2f} s; {ours / loop:.2f}x"
        report("All 362,880 words", measured, "0.5x", ours <= loop / 2)

        small, large = (peak_megabytes(start(*SOLVE, file)) for file in (once, ten_times))
        measured = f"{large} MB against {small} MB; {large / small:.2f}x"
        report("Memory at ten times the words", measured, "1.5x", large <= 1.5 * small)

        took = run(*SOLVE, one_line, status=1)
        measured = f"{took:.2f} s, {peak_megabytes(start(*SOLVE, one_line))} MB"
        report("Refusing one line of 48 MB", measured, "2 s", took <= 2)


def run(*arguments: object, status: int = 0) -> float:
    """Run Python with its output thrown away, and return the seconds that it took."""

    def work() -> None:
        if start(*arguments).wait() != status:
            raise SystemExit(f"This did not end with status {status}: {arguments}")

    return seconds(work)


def start(*arguments: object) -> psutil.Popen:
    command = [sys.executable, *map(str, arguments)]
    return psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
