from threading import Event

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solvers.backwords import UnfinishedError, build_table, solve, words_at
from solvers.backwords.words import flip, random_word
from solvers.errors import InputError

PUBLISHED = {
    9: "1 8 56 391 2278 10666 38015 93585 132697 79379 5804",
    10: "1 9 72 575 3963 22825 106461 377863 919365 1309756 814678 73232",
    11: "1 10 90 809 6429 43891 252737 1174766 4126515 9981073 14250471 9123648 956354 6",
}


@pytest.mark.parametrize("length", PUBLISHED)
def test_rows_are_the_published_ones(length):
    assert " ".join(map(str, build_table(length).counts)) == PUBLISHED[length]


def test_the_mean(table):
    assert round(sum(flips * n for flips, n in enumerate(table.counts)) / 362_880, 3) == 7.664


@pytest.mark.parametrize("length", range(1, 10))
def test_every_word_agrees_with_plain_search(length, table, plain_distances):
    """In its own table, and padded in the table of nine."""
    distances = plain_distances(length)
    for each in {build_table(length), table} if length < 9 else {table}:
        assert all(each.remainder(word) == distance % 3 for word, distance in distances.items())


def test_walking_home_gives_the_whole_distance(table, plain_distances):
    assert all(table.distance(word) == fewest for word, fewest in plain_distances(6).items())


@given(
    st.integers(1, 9).flatmap(lambda length: st.permutations(range(length))).map(tuple), st.data()
)
def test_following_any_hints_takes_exactly_the_distance(table, plain_distances, word, data):
    for _ in range(plain_distances(len(word))[word]):
        word = flip(word, data.draw(st.sampled_from(list(table.best_flips(word)))))
    assert word == tuple(sorted(word))
    assert list(table.best_flips(word)) == []


def test_a_table_built_by_several_threads_agrees_with_the_search(monkeypatch):
    monkeypatch.setattr("solvers.backwords.table.CORES", 3)
    monkeypatch.setattr("solvers.backwords.table.BYTES_A_JOB", 500_000)
    table = build_table(11)
    for seed in range(300):
        word = random_word(10 + seed % 2, seed).ranks
        assert table.distance(word) == len(solve(word).flips)


def test_progress_shows_the_levels_so_far():
    reports = []
    table = build_table(6, lambda *report: reports.append(report))
    levels, shares = zip(*reports, strict=True)
    assert list(levels) == [table.counts[:done] for done in range(1, len(table.counts) + 1)]
    assert list(shares) == sorted(shares)
    assert (shares[0], shares[-1]) == (0, 1)


def test_a_build_stops_when_cancelled():
    cancel, reports = Event(), []
    with pytest.raises(UnfinishedError):
        build_table(9, lambda *report: (reports.append(report), cancel.set()), cancel)
    assert len(reports) == 1


@pytest.mark.parametrize("length", [0, 14])
def test_lengths_have_limits(length):
    with pytest.raises(InputError, match="from 1 to 13"):
        build_table(length)


def test_a_longer_word_is_refused(table):
    with pytest.raises(InputError, match="up to 9"):
        table.distance(tuple(range(10)))


@pytest.mark.parametrize("length", [1, 4, 8])
def test_the_words_at_each_distance(length, plain_distances):
    distances = plain_distances(length)
    for distance in range(max(distances.values()) + 2):
        expected = [word for word in distances if distances[word] == distance]
        assert sorted(words_at(length, distance)) == sorted(expected)
