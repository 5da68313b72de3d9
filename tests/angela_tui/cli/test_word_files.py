"""Files of words, laid out in the ways that people really lay them out."""

import json
from pathlib import Path

import pytest

ID_COLUMNS = 'id,n,permutation\n20,4,"1,0,2,3"\n21,4,"0,1,2,3"\n'


@pytest.fixture
def solve(angela):
    """Returns the status, the flips that each word takes, and what was said on stderr."""

    def command(text, *options):
        Path("words").write_bytes(text.encode())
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
        ("word,note\nbac,straightforward\nabc,easy", "word"),
        ("seat,word\n#1,bac\n2,abc", "word"),
        ("p1,p2,p3\n2,1,3\n1,2,3", "1-3"),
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
        ('word,note\r\nbac,"try this\r\nfirst"\r\nabc,easy\r\n', "word"),
        ('bac,"a;b\nc;d\ne;f"\nabc,easy', "1"),
        ("seat,word\n#1,bac\n# 2,abc", "word"),
        ("#,word\n1,bac\n2,abc", "word"),
        ("#,word\n1,bac\n2,abc", "2"),
        ("name\nB Ac\nAb C", "name"),
        ("first name,age\nBa-C,7\nA'b C,8", "first name"),
        ("stack\n2,1,3\n1,2,3", "stack"),
        ("# Two stacks\n#7 2 1 3\n# The other\n9 1 2 3 # easy", "2-"),
        ("7,2.0,1.0\n9,1.0,2.0", "2-"),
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
        ("id,p,q\n7,20,10\n8,10,20", "is a table", "2-", [1, 0]),
        ("7.0,2.0,1.0\n8.0,1.0,2.0", "first column counts the rows", "2-", [1, 0]),
        ("1 213\n2 123", "first column counts the rows", "2-", [1, 0]),
        ("17,2,1,3\n42,1,2,3", "first column looks like a label", "2-", [1, 0]),
        ("2 1 3 70\n1 2 3 55", "last column looks like a label", "1-3", [1, 0]),
    ],
)
def test_a_column_that_is_no_part_of_the_word(solve, text, warning, column, flips):
    status, answers, said = solve(text)
    assert (status, answers) == (2, [])
    assert warning in said
    assert f"--column {column} " in said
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
def test_a_likely_layout_is_refused_with_its_cure(solve, text, warning):
    status, flips, said = solve(text)
    assert (status, flips, said.count("\n")) == (2, [], 1)
    assert warning in said
    assert said.endswith("add --column 1- to say so.\n")
    assert solve(text, "--column", "1-")[0] == 0


def test_insisting_solves_every_line_as_it_stands(solve):
    assert solve("20 2 1\n21 1 2\nBa Cd", "--column", "1-") == (0, [1, 2, 1], "")


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        ("word\nbac\n#N/A\nabc", ["--column", "word"], "Line 3: '#'"),
        ('word,n\nbac,"1\n2"\n#N/A,3\nabc,4', ["--column", "word"], "Line 4: '#'"),
        ("bac\n#REF!\nabc", [], "Line 2: '#'"),
        ("id,stack\n1,213\n2,3,1,2\n3,123", ["--column", "stack"], "Line 3: It has more cells"),
        ("bac\n" + "1," * 20_000 + "\nabc", [], "Line 2: The word has 40,000 characters"),
    ],
    ids=range(5),
)
def test_a_row_with_no_word_is_an_error_and_the_rest_are_solved(solve, text, options, cause):
    status, flips, said = solve(text, *options)
    assert (status, flips, said.count("\n")) == (1, [1, 0], 1)
    assert cause in said


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('word,note\nbac,easy\nabc,"hard\ncab,easy\n', "Line 3 opens a quote"),
        ('word,note\nabc,"hard\n' + "cab,easy\n" * 20_000, "Line 2 opens a quote"),
        ("word,Word\nbac,abc", "Columns 1 and 2 are all called"),
        ("word\n" + "a" * 200_000, "the limit in a table"),
    ],
    ids=range(4),
)
def test_a_table_that_cannot_be_read_whole_is_refused(solve, text, cause):
    status, flips, said = solve(text, "--column", "word")
    assert (status, flips) == (2, [])
    assert cause in said


def test_lines_keep_their_numbers_far_into_a_file(solve):
    status, flips, said = solve("bac\r\n" * 30_000 + "3 3\r\n" + "abc\r\n")
    assert (status, flips) == (1, [1] * 30_000 + [0])
    assert "Line 30001:" in said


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
        ("5 −1 2", [2]),
        ("3.0,1.0,4.0,2.0", [4]),
        ("młot\nліс\nθέσης\nΘΈΣΗΣ", [1, 1, 4, 4]),
        ("Anne-Marie\nO'Neil\nИва́н", [7, 2, 1]),
        ("-5 10 20\n20 10 -5", [0, 1]),
    ],
)
def test_an_ordinary_file_gets_no_remark(solve, text, flips):
    assert solve(text) == (0, flips, "")


def test_signs_anywhere_in_a_file_must_be_explained_before_any_answer(solve):
    text = "2 1 3\n" * 300 + "2 −1 3"
    status, flips, said = solve(text)
    assert (status, flips, "Line 301" in said) == (2, [], True)
    assert solve(text, "--no-burnt")[:2] == (0, [1] * 301)
    assert solve("-1 2 3\n2 -1 3", "--burnt") == (0, [1, 2], "")


def test_a_table_with_as_many_blank_cells_as_words_is_still_refused(solve):
    status, flips, said = solve("ID;Word\n101;planet\n103;")
    assert (status, flips) == (2, [])
    assert "--column Word" in said
