from collections import Counter
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solvers.backwords import Word, gaps, parse_word, random_word
from solvers.errors import InputError


@pytest.mark.parametrize(
    "text",
    [
        "3421",
        "2310",
        "CDBA",
        "cDbA",
        "3 4 2 1",
        "3,4,2,1",
        "3;4;2;1;;",
        "3\t4\t2\t1",
        "[3, 4, 2, 1]",
        "(2, 3, 1, 0)",
        '"3 4 2 1"',
        "'cdba'",
        "['c', 'd', 'b', 'a']",
        '"3","4","2","1"',
        "  33 400 9 -1 ",
        "3\u00a04\u00a02\u00a01",
        "fzéd",
        "fze\u0301d",
        "３４２１",
        "+3 +4 2 -1",
        "3 4 \u22121 \u22122",
        "[3,4,2,1],",
        "[3421]",
        "3.0,4.0,2.0,1.0",
        "3421.0",
        "c-d'b’a",
        "cd\u00adba",
        "mzłl",
        "іяд́а",
        "'3,4,2,1",
        '"3,4,2,1",,',
        '"[3, 4, 2, 1]"',
        '"3";"4";"2";"1";""',
    ],
)
def test_a_word_is_read_however_it_is_typed(text):
    assert parse_word(text).ranks == (2, 3, 1, 0)


@pytest.mark.parametrize("text", ["+2", "-21", "[21]", "[305]"])
def test_one_size_is_not_cut_into_digits(text):
    assert len(parse_word(text)) == 1


@pytest.mark.parametrize(
    ("text", "goal"), [("planet", "aelnpt"), ("1 9 33 4", "1 4 9 33"), ("CAB", "ABC"), ("x", "x")]
)
def test_the_goal_keeps_the_symbols_typed(text, goal):
    word = parse_word(text)
    assert (str(word), str(word.goal)) == (text, goal)
    assert word.goal.solved


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("[ , ]", "empty"),
        ("3113", "'1' is repeated"),
        ("3 03", "'03' is repeated"),
        ("3,,1", "missing"),
        (";2;1", "missing"),
        ('21,4,"0,1,2,3"', "row of a table"),
        ('"0,1,2,3",21', "row of a table"),
        ('"3 1","4 2"', "row of a table"),
        ("planet stream", "2 words"),
        ("[3,1,2", "'[3' is neither"),
        ("+2 2", "'2' is repeated"),
        ("a 1", "mix letters with numbers"),
        ("two 3", "'two' is neither"),
        ("1.000 2", "'1.000' is neither"),
        ("ab-", "'-' is not a letter"),
        ("a" * 30_000, "30,000 characters, and the limit is 100 symbols"),
        ("1.5 2", "'1.5' is neither"),
        ("1 " + "9" * 5000, "is neither"),
        ("[/bold]", "'/' is not a letter"),
        ("ab\x1bc", r"'\x1b' is not a letter"),
        (" ".join(map(str, range(101))), "101 symbols, and the limit is 100"),
    ],
)
def test_a_bad_word_is_refused_by_its_cause(text, cause):
    with pytest.raises(InputError) as refusal:
        parse_word(text)
    assert cause in str(refusal.value)


@pytest.mark.parametrize(
    ("text", "goal"),
    [("młot", "łmot"), ("ліс", "ілс"), ("søn", "nøs"), ("tßs", "sßt"), ("Ива́н", "а́вИн")],
)
def test_letters_are_in_unicodes_default_order_and_keep_their_marks(text, goal):
    assert str(parse_word(text).goal) == goal


def test_case_never_changes_the_puzzle():
    assert parse_word("θέσης").ranks == parse_word("ΘΈΣΗΣ").ranks == (2, 0, 3, 1, 3)


def test_spaces_are_dropped_only_from_a_name():
    assert parse_word("Mary Ann", is_name=True) == parse_word("MaryAnn")
    assert len(parse_word("10 2 1", is_name=True)) == 3
    with pytest.raises(InputError, match="join them, as in 'MaryAnn'"):
        parse_word("Mary Ann")


@given(st.text() | st.text("abcAB0129 ,;-[]'\"\t"))
def test_any_text_gives_a_word_or_a_refusal(text):
    with suppress(InputError):
        word = parse_word(text)
        assert set(word.ranks) == set(range(len(word.symbols)))


@given(st.integers(2, 100), st.integers())
def test_a_random_word_is_unsolved_and_reads_back(length, seed):
    word = random_word(length, seed)
    assert len(word) == length
    assert not word.solved
    assert parse_word(str(word)) == word


def test_a_seed_always_means_the_same_word():
    assert str(random_word(9, 1)) == "hafgdebic"


def test_random_words_are_even():
    drawn = Counter(random_word(3, seed) for seed in range(1000))
    assert len(drawn) == 5
    assert min(drawn.values()) > 160


def test_a_flip_reverses_the_front():
    assert str(parse_word("planet").flipped(4)) == "nalpet"


@pytest.mark.parametrize("size", [-1, 1, 4])
def test_a_flip_must_fit(size):
    with pytest.raises(InputError, match="from 2 to 3"):
        Word.from_ranks((2, 0, 1)).flipped(size)


@pytest.mark.parametrize(
    ("text", "places"), [("abc", ()), ("ihgfedcba", (9,)), ("gdcbhiafe", (1, 4, 6, 7, 9))]
)
def test_gaps(text, places):
    assert gaps(parse_word(text).ranks) == places
