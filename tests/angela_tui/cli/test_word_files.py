"""Files of words, laid out in the ways that people really lay them out."""

import json
from pathlib import Path

import pytest

ID_COLUMNS = 'id,n,permutation\n20,4,"1,0,2,3"\n21,4,"0,1,2,3"\n'


@pytest.fixture
def solve(angela):
    """Returns the status, the flips that each word takes, and what was said on stderr."""

    def command(text, *options):
        Path("words").write_text(text, "utf-8")
        ran = angela("solve", "--file", "words", "--json", *options)
        flips = [len(json.loads(line)["flips"]) for line in ran.out.splitlines()]
        return ran.status, flips, ran.err

    return command


@pytest.mark.parametrize(
    ("text", "column"),
    [
        (ID_COLUMNS, "permutation"),
        ("Results\n\n" + ID_COLUMNS, "permutation"),
        ("id;n;stack\n20;4;1,0,2,3\n21;4;0,1,2,3", "stack"),
        ("id\tthe stack\n20\t1 0 2 3\n21\t0 1 2 3", "2"),
        (',stack,cost\n0,"[1, 0, 2]",7\n1,"[0, 1, 2]",8', "stack"),
        ("20,1 0 2 3\n21,0 1 2 3", "2"),
        ('20, "1,0,2,3"\n21, "0,1,2,3"', "2"),
        ("20 1,0,2,3\n21 0,1,2,3", "2"),
        ("id,word\n1,bac\n2,abc", "word"),
    ],
)
def test_a_table_is_refused_with_the_option_that_reads_it(solve, text, column):
    status, flips, said = solve(text)
    assert (status, flips, said.count("\n")) == (2, [], 1)
    assert said.endswith(f"--column {column}.\n")
    assert solve(text, "--column", column) == (0, [1, 0], "")


def test_the_refusal_names_every_column(solve):
    assert "1 ('id'), 2 ('n') and 3 ('permutation')" in solve(ID_COLUMNS)[2]


@pytest.mark.parametrize(
    ("text", "column"),
    [
        (ID_COLUMNS, "3"),
        (ID_COLUMNS, "3-"),
        (ID_COLUMNS, "Permutation"),
        ("word\nbac\nabc", "word"),
        ("pupil,word\nAda,bac\nBo,abc", "2"),
        ("bac\nabc", "1"),
        ("id,a,b,c\n7,2,1,3\n9,1,2,3", "2-"),
        ("7,[2,1,3]\n9,[1,2,3]", "2-"),
        ("7,2,1,,\n9,1,2,3,4", "2-"),
    ],
)
def test_a_column_by_name_or_number(solve, text, column):
    assert solve(text, "--column", column) == (0, [1, 0], "")


@pytest.mark.parametrize("column", ["stack", "0", "4", "3-2", "1-0", "20", ""])
def test_a_column_that_is_not_there(solve, column):
    status, flips, said = solve(ID_COLUMNS, "--column", column)
    assert (status, flips) == (2, [])
    assert "Its columns are 1 ('id')" in said


@pytest.mark.parametrize(
    ("text", "warning", "column", "flips"),
    [
        ("20 2 1 3 4\n21 1 2 3 4\n22 4 3 2 1", "first column counts the rows", "2-", [1, 0, 1]),
        ("id,p,q\n7,20,10\n8,10,20", "first column counts the rows", "2-", [1, 0]),
        ("1 213\n2 123", "first column counts the rows", "2-", [1, 0]),
        ("17,2,1,3\n42,1,2,3", "first column looks like a label", "2-", [1, 0]),
        ("2 1 3 70\n1 2 3 55", "last column looks like a label", "1-3", [1, 0]),
    ],
)
def test_a_column_that_is_no_part_of_the_word(solve, text, warning, column, flips):
    said = solve(text)[2]
    assert warning in said
    assert f"--column {column}\n" in said
    assert solve(text, "--column", column) == (0, flips, "")


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("3\n30\n10\n20", "on one line, without the count: 30 10 20"),
        ("30\n10\n20", "on one line: 30 10 20"),
        ("2\n1\n3", "on one line: 2 1 3"),
        ("[\n  3,\n  1\n]", "on one line: 3 1"),
        ("c\na\nb", "on one line: c a b"),
        ("10\n2 1 3 4 5 6 7 8 9 10", "Line 1 looks like a count of the sizes on the next line"),
        ("# Cases\n2\n3 1 2\n2 1 3", "Line 2 looks like a count of the lines below it"),
        ("2\n3\n3 1 2\n3\n2 1 3", "Line 2 looks like a count of the sizes"),
    ],
)
def test_a_likely_layout_is_named_with_its_cure(solve, text, warning):
    status, _, said = solve(text)
    assert (status, said.count("\n")) == (0, 1)
    assert warning in said


@pytest.mark.parametrize(
    ("text", "flips"),
    [
        ("[3,1,2],\n[2,1,3]", [2, 1]),
        ("[[3, 1, 2],\n [2, 1, 3]]", [2, 1]),
        ("[\n  [3, 1, 2],\n  [2, 1, 3],\n]", [2, 1]),
        ("[[3,1,2],[2,1,3]]", [2, 1]),
        ("[[3 1 2]\n [2 1 3]]", [2, 1]),
        ("1 2 3\n2 1 3\n3 2 1", [0, 1, 1]),
        ("312\n213\n21", [2, 1, 1]),
        ("c,a,b\n2,1,3", [2, 1]),
        ("word\nbac", [4, 1]),
        ("30 10 20,,\n20 10 30,,", [2, 1]),
        ("-5 10 20\n20 10 -5", [0, 1]),
    ],
)
def test_an_ordinary_file_gets_no_remark(solve, text, flips):
    assert solve(text) == (0, flips, "")


def test_signed_sizes_get_one_note_about_burnt_pancakes(solve):
    status, flips, said = solve("-1 2 3\n2 -1 3")
    assert (status, flips, said.count("add --burnt")) == (0, [0, 1], 1)


def test_a_table_with_as_many_blank_cells_as_words_is_still_refused(solve):
    status, flips, said = solve("ID;Word\n101;planet\n103;")
    assert (status, flips) == (2, [])
    assert "--column Word" in said
