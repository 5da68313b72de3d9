from datetime import date
from itertools import permutations

import pytest

from solvers.backwords import build_table, gaps
from solvers.backwords.listing import WordList
from solvers.backwords.table import MOST_FLIPS
from solvers.backwords.words import word_of_day
from solvers.errors import InputError
from solvers.games import read_game


@pytest.mark.parametrize("length", [1, 2, 5, 7])
@pytest.mark.parametrize("flips", [None, 0, 5])
@pytest.mark.parametrize("spares", [None, 0, 2])
def test_a_list_has_just_the_words_that_are_asked_for_in_dictionary_order(length, flips, spares):
    table = build_table(length)
    distances = {ranks: table.distance(ranks) for ranks in permutations(range(length))}
    wanted = [
        ranks
        for ranks, distance in distances.items()
        if flips in (None, distance) and spares in (None, distance - len(gaps(ranks)))
    ]
    listed = WordList(table.counts, length, flips, spares)
    assert (len(listed), listed.words(0, 10**4), listed.words(3, 7)) == (
        len(wanted),
        wanted,
        wanted[3:7],
    )


def test_the_words_of_nine_by_their_spares():
    counts = build_table(9).counts
    found = [len(WordList(counts, 9, None, spares)) for spares in range(6)]
    assert found == [182_135, 161_624, 18_528, 585, 8, 0]


def test_too_many_to_look_at_is_refused():
    with pytest.raises(InputError, match="50,000,000 words"):
        WordList([1, 50_000_000], 12, 1, 0)


@pytest.mark.parametrize("length", MOST_FLIPS)
def test_the_published_most_flips_are_the_tables(length):
    assert len(build_table(length).counts) - 1 == MOST_FLIPS[length]


@pytest.mark.parametrize(
    ("day", "word"), [("2026-12-29", "gfihcaebd"), ("2026-12-26", "cdgiabhfe")]
)
def test_a_dates_word_never_changes(day, word):
    assert str(word_of_day(date.fromisoformat(day))) == word
    assert read_game(f"backwords:day={day}").id == f"backwords:word={word}"


@pytest.mark.parametrize("options", ["day=2026-02-30", "day=today", "day=2026-12-29:length=4"])
def test_a_day_that_is_no_date_or_has_company_is_refused(options):
    with pytest.raises(InputError, match="day"):
        read_game(f"backwords:{options}")
