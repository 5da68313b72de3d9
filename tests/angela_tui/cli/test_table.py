import json

import pytest


def test_json(angela):
    document = json.loads(angela("table", "--json").out)
    assert list(document) == ["length", "optimal", "simple", "gaps", "seconds"]
    assert document["length"] == 9
    assert document["optimal"] == [1, 8, 56, 391, 2278, 10666, 38015, 93585, 132697, 79379, 5804]
    assert (len(document["simple"]), document["simple"][-1]) == (16, 5040)


def test_csv(angela):
    assert angela("table", 4, "--csv", "--rebuild").out.split() == [
        "flips,optimal,simple,gaps",
        *("0,1,1,1", "1,3,3,3", "2,6,6,6", "3,11,7,11", "4,3,5,3", "5,0,2,0"),
    ]
    assert angela("table", 10, "--csv").out.split()[1] == "0,1,1,"


def test_people_get_three_columns_their_means_and_the_cache(angela, home):
    ran = angela("table")
    assert (ran.status, ran.err) == (0, "")
    for figure in ("362,880", "132,697", "68,432", "7.664", "10.513", "8.034", str(home)):
        assert figure in ran.out


def test_an_unwritable_cache_is_mentioned(angela, home):
    home.touch()
    ran = angela("table", 1)
    assert ran.status == 0
    assert "Not cached" in ran.out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["14"], "1 to 13"),
        (["0"], "1 to 13"),
        (["nine"], "LENGTH"),
        (["--json", "--csv"], "one of"),
    ],
)
def test_bad_input(angela, arguments, cause):
    ran = angela("table", *arguments)
    assert (ran.status, ran.out) == (2, "")
    assert cause in ran.err


def test_help_has_an_example(angela):
    assert "Example: angela table" in angela("table", "--help").out


def test_the_six_hardest_words_of_eleven(angela):
    listed = json.loads(angela("table", 11, "--words", 13, "--json").out)
    assert (len(listed["words"]), listed["complete"], listed["gaps"]) == (6, True, None)
    for word in listed["words"]:
        assert len(json.loads(angela("solve", word, "--json").out)["flips"]) == 13


def test_a_list_that_is_cut_short_says_so(angela):
    ran = angela("table", 5, "--words", 4, "--limit", 3)
    assert (len(ran.out.splitlines()), ran.status) == (3, 0)
    assert "3 of 48 words" in ran.err
    assert "need 0 to 5 flips" in angela("table", 5, "--words", 6).err


def test_words_by_their_spares(angela):
    eight = angela("table", 9, "--spares", 4).out.split()
    assert (len(eight), eight[0]) == (8, "acbedgfih")
    document = json.loads(angela("table", "--words", 10, "--spares", 1, "--limit", 2, "--json").out)
    assert (len(document["words"]), document["complete"]) == (2, False)
    ran = angela("table", 9, "--words", 10, "--spares", 4)
    assert (ran.status, ran.out, "No word" in ran.err) == (0, "", True)
