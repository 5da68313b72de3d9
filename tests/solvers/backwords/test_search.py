import subprocess
import sys
from collections import Counter
from functools import reduce
from itertools import count, islice
from random import Random
from threading import Event

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solvers.backwords import UnfinishedError, gaps, parse_word, random_word, search, solve
from solvers.backwords.search import solvable_within
from solvers.backwords.search_kernel import Descent
from solvers.backwords.words import flip, inverse
from solvers.errors import InputError
from solvers.threads import Deadline

SWAPPED_PAIRS = tuple(rank ^ 1 for rank in range(100))


def sorts(word, flips):
    return min(flips, default=2) >= 2 and reduce(flip, flips, word) == tuple(sorted(word))


def plain_search(word, flips_left, last=0):
    return flips_left >= len(gaps(word)) and (
        not gaps(word)
        or any(
            plain_search(flip(word, size), flips_left - 1, size)
            for size in range(2, len(word) + 1)
            if size != last
        )
    )


def finishes(word, slack):
    descent = Descent(word, slack, len(word))
    descent.advance(10**9)
    return descent.fewest_gaps == 0


def test_every_word_of_nine_needs_what_the_table_says(plain_distances):
    """The table is checked against the same distances, word by word."""
    slacks = Counter()
    for word, distance in plain_distances(9).items():
        slack = distance - len(gaps(word))
        assert finishes(word, slack)
        assert slack == 0 or not finishes(word, slack - 1)
        slacks[slack] += 1
    assert slacks == {0: 182_135, 1: 161_624, 2: 18_528, 3: 585, 4: 8}


def test_every_word_of_six_gets_an_optimal_solution(plain_distances):
    for word, distance in plain_distances(6).items():
        solution = solve(word)
        assert sorts(word, solution.flips)
        assert (len(solution.flips), solution.optimal) == (distance, True)


@pytest.mark.parametrize("length", [12, 31, 32, 33, 63, 64, 65, 95, 96, 100])
def test_long_words_agree_with_plain_search(length):
    """These lengths lie on both sides of each vector's end."""
    sizes = [rank + 1 for rank in random_word(length, 0).ranks if rank][:6]
    word = reduce(flip, [length, *sizes, length, 2], tuple(range(length)))
    solution = solve(word)
    assert sorts(word, solution.flips)
    assert solution.optimal
    assert not plain_search(word, len(solution.flips) - 1)


def test_the_hardest_word_of_nineteen():
    word = parse_word("1 7 5 3 6 4 2 8 14 12 10 13 11 9 15 17 19 16 18").ranks
    solution = solve(word)
    assert sorts(word, solution.flips)
    assert (len(solution.flips), solution.optimal, solution.lower_bound) == (22, True, 22)


@given(st.integers(2, 40), st.integers())
def test_a_word_and_its_inverse_are_equally_far(length, seed):
    word = random_word(length, seed).ranks
    solution = solve(word)
    assert sorts(word, solution.flips)
    assert len(solution.flips) == len(solve(inverse(word)).flips)


def test_sharing_the_work_among_threads_loses_nothing(monkeypatch):
    words = [random_word(24, seed).ranks for seed in range(30)]
    distances = [len(solve(word).flips) for word in words]
    for name, value in {"CORES": 5, "_FIRST_STEPS": 3, "_STEPS": 40}.items():
        monkeypatch.setattr(f"solvers.backwords.search.{name}", value)
    for word, distance in zip(words, distances, strict=True):
        assert solvable_within(word, distance, Deadline())
        assert not solvable_within(word, distance - 1, Deadline())
        assert sorts(word, solve(word).flips)


@pytest.mark.parametrize(("word", "most"), [(random_word(100, 1).ranks, 110), (SWAPPED_PAIRS, 125)])
def test_with_no_time_the_answer_is_good_but_unproved(word, most):
    solution = solve(word, time_limit=0)
    assert sorts(word, solution.flips)
    assert not solution.optimal
    assert len(gaps(word)) <= solution.lower_bound < len(solution.flips) <= most


def test_a_cancelled_search_still_answers():
    cancel = Event()
    cancel.set()
    solution = solve(SWAPPED_PAIRS, float("inf"), cancel)
    assert sorts(SWAPPED_PAIRS, solution.flips)
    assert not solution.optimal


def test_a_cancel_does_not_wait_for_the_compiler():
    cancel, compiled = Event(), Event()
    cancel.set()
    with pytest.raises(UnfinishedError):
        Deadline(cancel=cancel).compiled(compiled.wait)
    compiled.set()


@pytest.mark.parametrize("ranks", [(0, 2, 2), (1, 2), (-1, 0), tuple(reversed(range(101)))])
def test_what_is_not_a_word_never_reaches_the_kernel(ranks):
    with pytest.raises(InputError):
        solve(ranks)


def test_importing_is_light():
    code = "import sys, solvers.backwords; print({'numba', 'numpy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code]).strip() == b"set()"


def laddered(seed, length):
    """Runs of two or three, each backwards, and then up to three flips."""
    dice, word = Random(seed), ()
    while len(word) < length:
        word += tuple(reversed(range(len(word), min(len(word) + dice.choice([2, 2, 3]), length))))
    return reduce(flip, [dice.randint(2, length) for _ in range(seed % 4)], word)


def test_neither_ladders_nor_the_memory_of_words_met_hide_a_solution(monkeypatch):
    """Words of nine have little of either, so these are longer, and searched without both too."""
    words = [laddered(seed, length) for length in (12, 13, 16, 18) for seed in range(25)]
    monkeypatch.setattr("solvers.backwords.search_kernel.is_mostly_runs", lambda ranks: False)
    monkeypatch.setattr("solvers.backwords.search_kernel.MEMORY", 0)
    slacks = [next(slack for slack in count() if finishes(word, slack)) for word in words]
    monkeypatch.undo()
    assert all(map(finishes, words, slacks))
    assert max(slacks) > 5

    for name, value in {"CORES": 4, "_FIRST_STEPS": 30, "_STEPS": 3000}.items():
        monkeypatch.setattr(f"solvers.backwords.search.{name}", value)
    for word, slack in zip(words, slacks, strict=True):
        assert solvable_within(word, len(gaps(word)) + slack, Deadline())


@pytest.mark.parametrize(("length", "flips"), [(16, 15), (24, 21)])
def test_a_word_of_runs_is_solved_as_burnt_pancakes(length, flips):
    word = SWAPPED_PAIRS[:length]
    guesses = filter(None, search.guesses(word, Deadline()))
    assert sorts(word, next(guess for guess in islice(guesses, 12) if len(guess) == flips))
