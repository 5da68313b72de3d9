from functools import reduce
from itertools import permutations

import numpy as np
import pytest

from solvers.backwords import gap_counts, gap_flips, parse_word, random_word
from solvers.backwords.census import Census, number
from solvers.backwords.gap_method import AHEAD, GapRule, choose, word_with_gap_flips
from solvers.backwords.table import mean_flips
from solvers.backwords.words import flip


def test_it_averages_less_than_8_07_flips():
    counts = gap_counts(9)
    assert (sum(counts), round(mean_flips(counts), 3)) == (362_880, 8.034)


def test_the_census_follows_the_card_and_the_table(table):
    census, words = Census(7), list(permutations(range(7)))
    assert census.by_gap_method(AHEAD).tolist() == [len(gap_flips(word)) for word in words]
    routes = census.routes(number(np.array(words, np.uint8).T)).T.tolist()
    assert [tuple(filter(None, route)) for route in routes] == list(map(table.route, words))


@pytest.mark.parametrize("flips", [1, 8, 15])
def test_a_word_from_a_row_of_its_column(flips):
    assert len(gap_flips(word_with_gap_flips(9, flips, seed=3))) == flips


@pytest.mark.parametrize(
    "word",
    [
        *(random_word(length, length).ranks for length in (2, 26, 100)),
        *(tuple(rank ^ 1 for rank in range(length)) for length in (4, 26, 100)),
        *(parse_word(word).ranks for word in ("a", "aaa", "mississippi", "abababab")),
    ],
)
def test_it_sorts_any_word(word):
    assert reduce(flip, gap_flips(word), word) == tuple(sorted(word))


@pytest.mark.parametrize(
    ("word", "size", "rule"),
    [
        ("cba", 3, GapRule.CLOSE),
        ("badc", 3, GapRule.SET_UP),
        ("igdcabhfe", 6, GapRule.LOOK_AHEAD),
        ("acb", 3, GapRule.LARGER),
    ],
)
def test_it_names_the_rule_that_settles_a_flip(word, size, rule):
    assert choose(parse_word(word).ranks)[:2] == (size, rule)
