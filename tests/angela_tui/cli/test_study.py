import json

import pytest

from tests.support import SQUARES, install


def study(angela, *arguments):
    ran = angela("study", *arguments, "--json")
    assert ran.status == 0, ran.err
    return json.loads(ran.out)


def test_nim(angela):
    found = study(angela, "nim", "--larger", "nim:piles=4,5,6")
    assert found["lost"] == ["0,0,1", "1,1,1", "0,2,2", "0,3,3", "1,2,3"]
    assert "xor of 0" in found["rule"]
    assert (found["tested"], found["counterexamples"]) == (74 - 19, [])
    words = " ".join(angela("study", "nim").out.split())
    assert "held on all 796 further positions. That is good evidence, but not a proof." in words


def test_counterexamples_come_smallest_first(angela):
    arguments = (
        "subtraction:pile=21:take=1,4,9,16,25",
        "--larger",
        "subtraction:pile=30:take=1,4,9,16,25",
    )
    assert study(angela, *arguments)["counterexamples"] == ["25", "27", "30"]
    assert "The first is 25: it is won" in " ".join(angela("study", *arguments).out.split())


def test_someones_own_game_is_tried_from_a_larger_start(angela):
    install(SQUARES)
    found = study(angela, "squares")
    assert found["rule"].endswith("leaves a remainder of 0 or 2 when divided by 5.")
    assert (found["larger"], found["tested"]) == ("210", 189)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["hexapawn"], "No rule was looked for"),
        (["chomp"], "no short rule that picks out her 6 empty boxes"),
        (["nim", "--larger", "nim:piles=2,2,2"], "no larger game to try"),
    ],
)
def test_it_says_what_it_could_not_do(angela, arguments, words):
    assert words in " ".join(angela("study", *arguments).out.split())
    found = study(angela, *arguments)
    assert found["lost"]
    assert (found["tested"], found["counterexamples"]) == (0, [])


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["lift"], "is a puzzle"),
        (["nim", "--larger", "hanoi"], "is a puzzle"),
        (["nim", "--larger", "noughts"], "are not numbers"),
        (["nim", "--larger", "nom"], "no game called"),
    ],
)
def test_bad_input(angela, arguments, cause):
    ran = angela("study", *arguments)
    assert (ran.status, ran.out, cause in ran.err) == (2, "", True)
