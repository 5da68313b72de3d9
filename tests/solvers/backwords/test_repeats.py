from collections import Counter
from functools import reduce
from itertools import accumulate, product

import pytest

from solvers.backwords import Guide, gaps, parse_word, simple_flips, solve
from solvers.backwords.words import flip


def plain_search(goal):
    """Every arrangement's distance, and the number of its shortest ways."""
    queue, distances, ways = [goal], {goal: 0}, Counter([goal])
    for word in queue:
        for near in (flip(word, size) for size in range(2, len(goal) + 1)):
            if near not in distances:
                distances[near] = distances[word] + 1
                queue.append(near)
            ways[near] += ways[word] * (distances[near] > distances[word])
    return distances, ways


@pytest.mark.parametrize("length", range(2, 8))
def test_every_pattern_of_repeats(length):
    for steps in list(product((0, 1), repeat=length - 1))[:-1]:
        goal = tuple(accumulate(steps, initial=0))
        for word, distance in plain_search(goal)[0].items():
            solution = solve(word)
            assert (len(solution.flips), solution.optimal) == (distance, True)
            assert (
                reduce(flip, solution.flips, word) == goal == reduce(flip, simple_flips(word), word)
            )
            assert bool(distance) <= len(gaps(word)) <= distance


def test_every_solution_is_counted(table):
    for word, ways in plain_search((0, 0, 1, 2, 2, 3))[1].items():
        assert Guide(table).all_solutions(word).count == ways


@pytest.mark.parametrize(
    ("word", "flips"),
    [
        ("hello", 1),
        ("angela", 5),
        ("banana", 5),
        ("mississippi", 7),
        ("abracadabra", 10),
        ("aaaa", 0),
    ],
)
def test_known_words(word, flips):
    assert len(solve(parse_word(word).ranks).flips) == flips


def test_a_letter_in_both_cases_is_one_letter():
    assert [str(parse_word(word)) for word in ("Anna", "ANNA", "Bob")] == ["anna", "ANNA", "bob"]


def test_a_long_word_has_an_answer_with_no_time():
    word = parse_word("thequickbrownfoxjumpsoverthelazydog" * 2).ranks
    solution = solve(word, time_limit=0)
    assert reduce(flip, solution.flips, word) == tuple(sorted(word))
    assert solution.lower_bound <= len(solution.flips) < len(simple_flips(word))
