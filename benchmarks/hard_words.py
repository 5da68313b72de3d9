"""What the search finds and proves in ten seconds, on the kinds of word that it finds hardest."""

import random
import time
from collections.abc import Callable

from benchmarks.report import report
from solvers.backwords import Solution, parse_word, random_word, solve, solve_burnt

LIMIT = 10
# OEIS A078942.
UPSIDE_DOWN = 1, 4, 6, 8, 10, 12, 14, 15, 17, 18, 19, 21, 22, 23, 24


def main() -> None:
    swapped_pairs()
    long_words()
    burnt_stacks()
    repeats()


def timed(solver: Callable[..., Solution], word: tuple[int, ...]) -> tuple[Solution, float]:
    started = time.perf_counter()
    return solver(word, LIMIT), time.perf_counter() - started


def swapped_pairs() -> None:
    solve((1, 0, 3, 2, 5, 4))
    solve_burnt((-1, -2))
    for length, goal in {24: 21, 26: 22, 30: 24, 60: 52}.items():
        word = tuple(rank ^ 1 for rank in range(length))
        flips = len(solve(word, LIMIT).flips)
        report(f"badcfe... of {length}: flips found", str(flips), str(goal), flips <= goal)
        if length <= 26:
            started = time.perf_counter()
            proved, took = solve(word, 12 * LIMIT).optimal, time.perf_counter() - started
            measured = f"{took:.1f} s" if proved else "not in two minutes"
            report("  proved", measured, f"{LIMIT} s", proved and took <= LIMIT)


def long_words() -> None:
    solutions = [solve(random_word(100, seed).ranks, LIMIT) for seed in range(20)]
    proved = sum(solution.optimal for solution in solutions)
    report("Random words of 100: proved", f"{proved} of 20", "19", proved >= 19)
    over = max(len(solution.flips) - solution.lower_bound for solution in solutions)
    report("  the rest, most over their bound", str(over), "2", over <= 2)


def burnt_stacks() -> None:
    row = [timed(solve_burnt, tuple(range(-1, -height - 1, -1))) for height in range(1, 16)]
    for (solution, _), published in zip(row, UPSIDE_DOWN, strict=True):
        if not solution.lower_bound <= published <= len(solution.flips):
            raise SystemExit(f"{solution} disagrees with the published {published} flips.")
    report_proofs("Burnt -1 ... -n, to 15", row)
    chance = random.Random(20)
    stacks = [
        tuple(size * chance.choice((1, -1)) for size in chance.sample(range(1, 21), 20))
        for _ in range(20)
    ]
    report_proofs("Random burnt stacks of 20", [timed(solve_burnt, stack) for stack in stacks])


def repeats() -> None:
    chance, letters = random.Random(12), "abcdefghijk"
    words = ["".join(chance.choices(letters[: 2 + each % 10], k=12)) for each in range(20_000)]
    solve(parse_word("angela").ranks)
    answers = [timed(solve, parse_word(word).ranks) for word in words]
    report_proofs("Words of 12 with repeats", answers, goal=1)


def report_proofs(what: str, answers: list[tuple[Solution, float]], goal: int = LIMIT) -> None:
    proved, slowest = sum(each.optimal for each, _ in answers), max(took for _, took in answers)
    measured = f"{proved:,} of {len(answers):,} proved, slowest {slowest:.3g} s"
    report(what, measured, f"all, {goal} s", proved == len(answers) and slowest <= goal)
