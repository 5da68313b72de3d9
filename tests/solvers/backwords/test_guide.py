from functools import reduce
from itertools import count

import pytest

from solvers.backwords import Guide, UnfinishedError, gaps, parse_word, random_word
from solvers.backwords.words import flip, inverse
from solvers.threads import Deadline

TOO_HARD = tuple(rank ^ 1 for rank in range(40))
MOST_SOLUTIONS = parse_word("dbcaeighf").ranks


@pytest.fixture(params=["table", "search"])
def guide(request, table):
    return Guide(table if request.param == "table" else None)


@pytest.mark.parametrize(
    ("text", "fewest", "solutions"),
    [
        ("abc", 0, 1),
        ("ihgfedcba", 1, 1),
        ("abcdefgih", 3, 1),
        ("cihedbafg", 5, 1),
        ("efabdcghi", 4, 1),
        ("dbcaeighf", 10, 612),
    ],
)
def test_known_words(guide, text, fewest, solutions):
    word = parse_word(text).ranks
    every = guide.all_solutions(word)
    assert (len(every.best.flips), every.count, every.complete) == (fewest, solutions, True)
    assert list(every.solutions) == sorted(set(every.solutions))
    assert len(every.solutions) == solutions
    for flips in every.solutions:
        assert len(flips) == fewest
        assert reduce(flip, flips, word) == tuple(sorted(word))


def test_closing_a_gap_can_be_wrong(guide):
    word = parse_word("efabdcghi").ranks
    assert len(gaps(flip(word, 4))) < len(gaps(word))
    assert guide.best_flips(word) == (2,)


@pytest.mark.parametrize("seed", range(10))
def test_flips_left_after_each_flip(guide, plain_distances, seed):
    word = random_word(8, seed).ranks
    onward = guide.after_each_flip(word)
    assert list(onward) == list(range(2, 9))
    for size, solution in onward.items():
        assert solution.optimal
        assert len(solution.flips) == plain_distances(8)[flip(word, size)]
        assert reduce(flip, (size, *solution.flips), word) == tuple(range(8))


def test_the_count_does_not_depend_on_the_limit(guide):
    every = guide.all_solutions(MOST_SOLUTIONS, limit=5)
    assert every.count == 612
    assert every.solutions == guide.all_solutions(MOST_SOLUTIONS).solutions[:5]


def test_beyond_the_table_the_inverse_has_the_same_solutions_backwards(table):
    word, guide = random_word(20, 3).ranks, Guide(table)
    backwards = {flips[::-1] for flips in guide.all_solutions(inverse(word)).solutions}
    assert set(guide.all_solutions(word).solutions) == backwards
    assert guide.all_solutions(word).count == len(backwards) > 1


def test_out_of_time_nothing_is_claimed():
    guide = Guide(time_limit=0)
    every = guide.all_solutions(TOO_HARD)
    assert (every.best.optimal, every.count, every.complete) == (False, 0, False)
    assert not any(solution.optimal for solution in guide.after_each_flip(TOO_HARD).values())
    with pytest.raises(UnfinishedError, match="time limit"):
        guide.best_flips(TOO_HARD)


def test_a_count_cut_short_says_so(monkeypatch):
    looks = count()
    monkeypatch.setattr(Deadline, "passed", property(lambda _: next(looks) > 3000))
    every = Guide().all_solutions(MOST_SOLUTIONS, limit=2)
    assert every.best.optimal
    assert not every.complete
    assert 2 < every.count < 612
