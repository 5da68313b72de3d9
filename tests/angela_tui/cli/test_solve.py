import io
import json

import pytest

from solvers.backwords import random_word

TOO_HARD = [rank ^ 1 for rank in range(60)]
WORDS = "# Three words\nplanet\n\n3 4 2 1  \n10,9,8,7,6,5,4,3,2,1\n"


def words_in(printed):
    return [json.loads(line)["word"] for line in printed.splitlines()]


def test_json(angela):
    assert json.loads(angela("solve", "abcdefgih", "--json").out) == {
        "word": "abcdefgih",
        "goal": "abcdefghi",
        "flips": [9, 2, 9],
        "optimal": True,
        "lower_bound": 3,
    }


def test_people_see_each_step(angela):
    assert angela("solve", "acb").out.splitlines() == [
        "acb: 3 flips (2 3 2), the fewest possible.",
        "",
        "  flip  word  gaps",
        "        acb      2",
        "     2  cab      2",
        "     3  bac      1",
        "     2  abc      0",
    ]


def test_a_word_in_order(angela):
    assert angela("solve", "abc", "--all").out == "abc: already in order.\n"


@pytest.mark.parametrize("typed", [["3421"], [3, 4, 2, 1], ["3 4 2 1"], ["[3,", "4,", "2,", "1]"]])
def test_quoted_or_not(angela, typed):
    assert json.loads(angela("solve", *typed, "--json").out)["flips"] == [2, 4]


@pytest.mark.parametrize(
    ("typed", "flips"),
    [("2 -1 3 --no-burnt", [2]), ("2 -1 3 --burnt", [1, 2]), ("-12,-30,4", [2]), ("+2", [])],
)
def test_a_size_may_have_a_sign(angela, typed, flips):
    ran = angela("solve", *typed.split(), "--json")
    assert (json.loads(ran.out)["flips"], ran.err) == (flips, "")


@pytest.mark.parametrize(
    ("word", "flips", "optimal", "bound"),
    [
        ("abcdefgih", [8, 9, 8, 7], False, 3),
        ("acb", [2, 3, 2], True, 3),
        ("jihgfedcba", [10], True, 1),
    ],
)
def test_the_simple_method_is_called_optimal_only_when_it_is(angela, word, flips, optimal, bound):
    answer = json.loads(angela("solve", word, "--method", "simple", "--json").out)
    assert (answer["flips"], answer["optimal"], answer["lower_bound"]) == (flips, optimal, bound)


def test_all_solutions(angela):
    answer = json.loads(angela("solve", "dbcaeighf", "--all", "--limit", 3, "--json").out)
    assert (answer["count"], len(answer["solutions"]), answer["complete"]) == (612, 3, True)
    assert (
        "612 optimal solutions, 3 listed" in angela("solve", "dbcaeighf", "--all", "--limit", 3).out
    )


def test_the_time_limit_gives_the_best_so_far(angela):
    ran = angela("solve", *TOO_HARD, "--time-limit", 0, "--all", "--json")
    answer = json.loads(ran.out)
    assert (ran.status, answer["optimal"], answer["complete"]) == (0, False, False)
    assert answer["lower_bound"] < len(answer["flips"])
    assert "not proved" in angela("solve", *TOO_HARD, "--time-limit", 0).out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "either a word or --file"),
        (["abc", "--file", "words.txt"], "either a word or --file"),
        ([""], "empty"),
        (["3", "1", "3"], "'3' is repeated"),
        (["--burnt", "-1", "1"], "size 1 is repeated"),
        (["2", "-1", "3"], "or --no-burnt"),
        (["+2", "+1"], "or --no-burnt"),
        (["-312"], "or --no-burnt"),
        (["--burnt", "-312"], "ambiguous: it may be one pancake or 3"),
        (["--burnt", "0", "1"], "no sign"),
        (["--burnt", "ab"], "not a size"),
        (["--burnt", "--all", "-1"], "Leave out --all"),
        (["ba", "--all", "--method", "gaps"], "gap method has one solution"),
        (["a[/bold]"], "'[' is not a letter"),
        (range(101), "the limit is 100"),
        (["cab", "--time-limit", "nan"], "time limit"),
        (["cab", "--time-limit", "-1"], "time limit"),
        (["cab", "--all", "--method", "simple"], "--all"),
        (["cab", "--jsno"], "No such option: '--jsno'"),
        (["-x", "cab"], "No such option: '-x'"),
        (["cab", "--column", "2"], "Add --file"),
        (["--file", "no such file"], "Cannot read"),
    ],
)
def test_bad_input(angela, arguments, cause):
    ran = angela("solve", *arguments)
    assert (ran.status, ran.out, ran.err.count("\n")) == (2, "", 1)
    assert cause in ran.err


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", " \t\n,,,\n", " # a note\n"])
def test_files_as_people_save_them(angela, tmp_path, encoding, ending):
    path = tmp_path / "words.txt"
    path.write_bytes(WORDS.replace("\n", ending).encode(encoding))
    ran = angela("solve", "--file", path, "--json")
    assert (ran.status, words_in(ran.out)) == (0, ["planet", "3421", "10 9 8 7 6 5 4 3 2 1"])


def test_a_bad_line_is_named_and_the_rest_are_solved(angela, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"cab\n\n1213\nba\n2\t1\t#N/A\n")))
    ran = angela("solve", "--file", "-", "--json")
    assert (ran.status, words_in(ran.out)) == (1, ["cab", "ba"])
    assert "Line 3: The number '1' is repeated" in ran.err
    assert "Line 5: '#N/A'" in ran.err


def test_a_file_without_words_is_refused(angela, tmp_path):
    path = tmp_path / "words.txt"
    path.write_text("# Nothing yet\n", "utf-8")
    ran = angela("solve", "--file", path)
    assert ran.status == 2
    assert "has no words" in ran.err


def test_help_has_an_example(angela):
    assert "Example: angela solve planet" in angela("solve", "--help").out


@pytest.mark.parametrize(
    ("arguments", "goal", "flips"),
    [
        (["Angela"], "aaegln", 5),
        (["--burnt", "-1", "2", "3"], "1 2 3", 1),
        (["--burnt", "[3, -1, -4, 2, 5]"], "1 2 3 4 5", 6),
        (["cihedbafg", "--method", "gaps"], "abcdefghi", 5),
    ],
)
def test_repeats_burnt_stacks_and_the_gap_method(angela, arguments, goal, flips):
    ran = angela("solve", *arguments, "--json")
    answer = json.loads(ran.out)
    assert (answer["goal"], len(answer["flips"]), answer["optimal"]) == (goal, flips, True)
    assert not ran.err


@pytest.mark.parametrize("form", [[], ["--json"]])
def test_a_long_file_gets_the_answers_that_a_short_one_does(angela, monkeypatch, tmp_path, form):
    words = [str(random_word(2 + seed % 7, seed)) for seed in range(60)]
    lines = [*words[:30], "a", "abc", "banana", "3 3", "3113", "3102", "É b", "10 9 2", *words[30:]]
    lines += ["CAB", "Cab", "ca1", "dbcaeighf", "jihgfedcba", "bał", "bā", "3 1 2"]
    (file := tmp_path / "words.txt").write_text("\n".join(lines), encoding="utf-8")
    one_by_one = angela("solve", "--file", file, *form)
    monkeypatch.setattr("angela_tui.cli.solving.MANY", 10)
    assert angela("solve", "--file", file, *form) == one_by_one
    assert len(one_by_one.out.splitlines()) == len(lines) - 2


def test_each_flip(angela):
    after = json.loads(angela("solve", "gdcbhiafe", "--each-flip", "--json").out)["after"]
    assert after == {"2": 7, "3": 7, "4": 5, "5": 7, "6": 5, "7": 5, "8": 7, "9": 7}
    lines = [line.split() for line in angela("solve", "banana", "--each-flip").out.splitlines()]
    assert lines[-5:-3] == [["2", "4", "nearer"], ["3", "5", "no", "nearer"]]
    assert angela("solve", "1 -2", "--burnt", "--each-flip").status == 2


def test_each_flip_that_is_unproved_is_null(angela):
    ran = angela("solve", "badcfehgjilknmporqtsvuxwzy", "--each-flip", "--time-limit=0", "--json")
    assert list(json.loads(ran.out)["after"].values()) == [None] * 25
