"""The Backwords table and search, beside plain C programs that do the same work.

python -m benchmarks.backwords [--13 | FILE], where FILE holds more words to compare on: one a
line, after the last tab if there is one.
"""

import json
import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from unittest.mock import patch

import psutil

from benchmarks.report import peak_megabytes, report, seconds
from solvers.backwords import Ranks, build_table, gaps, parse_word, random_word, solve

# OEIS A092113, and the longer rows as published by Rokicki.
PUBLISHED = {
    11: "1 10 90 809 6429 43891 252737 1174766 4126515 9981073 14250471 9123648 956354 6",
    12: "1 11 110 1099 9883 77937 533397 3064788 14141929 49337252 118420043 169332213 "
    "111050066 13032704 167",
    13: "1 12 132 1451 14556 130096 1030505 7046318 40309555 184992275 639783475 1525125357 "
    "2183056566 1458653648 186874852 2001",
}
ANGELA = ("-m", "angela_tui")
HINT = (
    "import time; started = time.perf_counter()\n"
    "from angela_tui.storage.tables import load_table\n"
    "load_table(9).route((3, 1, 2, 0, 4, 8, 6, 7, 5)); print(time.perf_counter() - started)"
)


def main() -> None:
    with scratch() as folder:
        waiting_times(folder)
        small_tables(folder)
        large_table(folder, 12, most_seconds=5, most_megabytes=400)
        randoms = [random_word(60, seed).ranks for seed in range(100)]
        compare(folder, "100 random words of length 60", randoms, goal=3)
        compare(folder, "100 hard words of length 20", hard_words(100), goal=5)
        compare(folder, "100 words of 22, shuffled in runs", shuffled_in_runs(100), goal=20)


def length_13() -> None:
    with scratch() as folder:
        large_table(folder, 13, most_seconds=120, most_megabytes=4000)


def words_from(path: Path) -> None:
    lines = [line for line in path.read_text("utf-8").splitlines() if line[:1] not in "#"]
    words = [parse_word(line.split("\t")[-1]).ranks for line in lines]
    with scratch() as folder:
        compare(folder, f"{len(words)} words of {path.name}", words, goal=5)


def waiting_times(folder: Path) -> None:
    first = float(python(folder, "-c", HINT))
    report("Hints ready, very first run", f"{first:.2f} s", "6 s", first <= 6)
    later = median(float(python(folder, "-c", HINT)) for _ in range(9))
    report("Hints ready, later", f"{later:.3f} s", "0.3 s", later <= 0.3)
    python(folder, *ANGELA, "solve", "cfiadgbeh")
    whole = seconds(lambda: python(folder, *ANGELA, "solve", "cfiadgbeh"), repeats=9)
    report("angela solve on nine letters, warm", f"{whole:.3f} s", "0.4 s", whole <= 0.4)


def small_tables(folder: Path) -> None:
    nine = median(build_table(9).seconds for _ in range(21))
    report("Table, length 9", f"{nine * 1000:.1f} ms", "10 ms", nine <= 0.01)
    tables = [build_table(11) for _ in range(9)]
    check_row(11, tables[0].counts)
    ours = median(table.seconds for table in tables)
    if baseline := run_c(folder, "table", "11"):
        check_row(11, baseline[1])
    report_ratio("Table, length 11", ours, baseline, goal=25)


def large_table(folder: Path, length: int, most_seconds: int, most_megabytes: int) -> None:
    """Through the command, so that the memory is that of a whole process."""
    command = [sys.executable, *ANGELA, "table", str(length), "--rebuild", "--json"]
    python(folder, *ANGELA, "table", "--rebuild")
    started = time.perf_counter()
    with psutil.Popen(command, env=environment(folder), stdout=subprocess.PIPE) as process:
        peak = peak_megabytes(process)
        whole = time.perf_counter() - started
        printed = process.stdout.read()
    if not printed:
        report(f"Table, length {length}", "refused")
        return
    table = json.loads(printed)
    check_row(length, table["optimal"])
    report(
        f"Table, length {length}",
        f"{table['seconds']:.2f} s, {peak} MB (whole command {whole:.1f} s)",
        f"{most_seconds} s, {most_megabytes} MB",
        table["seconds"] <= most_seconds and peak <= most_megabytes,
    )


def compare(folder: Path, what: str, words: Sequence[Ranks], goal: int) -> None:
    distances = [len(solve(word).flips) for word in words]
    ours = seconds(lambda: [solve(word) for word in words], repeats=3)
    typed = "".join(f"{len(word)} {' '.join(map(str, word))}\n" for word in words)
    baseline = run_c(folder, "search", typed=typed)
    if baseline and baseline[1] != distances:
        raise SystemExit(f"The search and the C baseline disagree on {what}.")
    report_ratio(what, ours, baseline, goal)
    with patch("solvers.backwords.search.CORES", 1):
        alone = seconds(lambda: [solve(word) for word in words], repeats=3)
    report_ratio("  the same on one core", alone, baseline)


def hard_words(count: int) -> list[Ranks]:
    """In the style of Valenzano and Yang: two short words that gaps misjudge most, end to end."""
    chance = random.Random(20)

    def hard_part(length: int) -> Ranks:
        parts = [short_runs(length, chance) for _ in range(60)]
        return max(parts, key=lambda part: len(solve(part).flips) - len(gaps(part)))

    words = []
    for _ in range(count):
        low, high = (hard_part(length) for length in chance.sample([8, 12], 2))
        front, back = chance.sample([low, tuple(rank + len(low) for rank in high)], 2)
        words.append(front + back)
    return words


def shuffled_in_runs(count: int) -> list[Ranks]:
    """The goal, cut into runs of two to four symbols, each shuffled where it stands."""
    chance, words = random.Random(22), []
    for _ in range(count):
        ranks: list[int] = []
        while len(ranks) < 22:
            run = range(len(ranks), min(len(ranks) + chance.randint(2, 4), 22))
            ranks += chance.sample(run, len(run))
        words.append(tuple(ranks))
    return words


def short_runs(length: int, chance: random.Random) -> Ranks:
    """The goal or its reverse, with runs of one to three symbols turned round where they stand."""
    ranks: list[int] = []
    while len(ranks) < length:
        ranks += reversed(range(len(ranks), min(len(ranks) + chance.choice([1, 2, 2, 3]), length)))
    return tuple(ranks[:: chance.choice([1, -1])])


Baseline = tuple[float, list[int]] | None


def run_c(folder: Path, name: str, *arguments: str, typed: str = "") -> Baseline:
    """The seconds and the numbers that the program prints; None without a C compiler."""
    compiler = shutil.which("cc") or shutil.which("gcc") or shutil.which("clang")
    if not compiler:
        return None
    source, program = Path(__file__).with_name(f"{name}.c"), folder / f"{name}.exe"
    subprocess.run([compiler, "-O3", "-march=native", source, "-o", program], check=True)
    taken, *numbers = subprocess.check_output([program, *arguments], input=typed.encode()).split()
    return float(taken), [int(number) for number in numbers]


def report_ratio(what: str, ours: float, baseline: Baseline, goal: int = 0) -> None:
    if baseline is None:
        report(what, f"{ours:.3f} s (no C compiler to compare with)")
        return
    ratio = baseline[0] / ours
    measured = f"{ours:.3f} s; C {baseline[0]:.1f} s; {ratio:.0f}x"
    report(what, measured, f"{goal}x" if goal else "", ratio >= goal if goal else None)


def check_row(length: int, counts: Sequence[int]) -> None:
    if " ".join(map(str, counts)) != PUBLISHED[length]:
        raise SystemExit(f"The row for length {length} is not the published one: {counts}")


def python(folder: Path, *arguments: str) -> bytes:
    return subprocess.check_output([sys.executable, *arguments], env=environment(folder))


def environment(folder: Path) -> dict[str, str]:
    return os.environ | {"ANGELA_HOME": str(folder), "NUMBA_CACHE_DIR": str(folder / "kernels")}


@contextmanager
def scratch() -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        yield Path(folder)


if __name__ == "__main__":
    match sys.argv[1:]:
        case []:
            main()
        case ["--13"]:
            length_13()
        case [name]:
            words_from(Path(name))
