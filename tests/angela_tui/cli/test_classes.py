import csv
import io
import json

import pytest

from angela_tui.controllers.classes.beginning import begin_class
from angela_tui.controllers.classes.progress import progress_of
from angela_tui.storage.classes import MOST_PAIRS, Progress
from solvers.errors import InputError
from tests.school import taught

LESSON = "nim:piles=6:last=wins:take=2"


def test_a_class_is_printed_as_json_csv_or_a_table(angela):
    file, lives = begin_class("../8B", None), [taught(LESSON, 40, 1, 0), taught(LESSON, 0, 2)]
    for name, life in zip(("=1+1", "Zoë [b]"), lives, strict=True):
        file.report(file.add(name), progress_of(life))
    file.add("Hall", Progress(25, 4))
    at = lives[0].milestones()[0].game

    printed = json.loads(angela("class", "../8b", "--json").out)
    assert printed["game"] == LESSON
    assert printed["pupils"] == [
        {"name": "=1+1", "games": 40, "losses": 5, "discards": 5, "unbeatable_at": at},
        {"name": "Zoë [b]", "games": 0, "losses": 0, "discards": 0, "unbeatable_at": None},
        {"name": "Hall", "games": 25, "losses": 4, "discards": 4, "unbeatable_at": None},
    ]
    assert printed["discarded"] == {
        "6": {"5": 0, "4": 0},
        "5": {"4": 1, "3": 0},
        "4": {"3": 0, "2": 1},
        "3": {"2": 1, "1": 1},
        "2": {"1": 1, "0": 0},
        "1": {"0": 0},
    }
    rows = list(csv.DictReader(io.StringIO(angela("class", "../8B", "--csv").out.lstrip("\ufeff"))))
    assert [(row["name"], row["unbeatable_at"]) for row in rows] == [
        ("'=1+1", str(at)),
        ("Zoë [b]", ""),
        ("Hall", ""),
    ]
    assert "Zoë [b]" in angela("class", "../8B").out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["class", "9C"], "Choose '8B'"),
        (["class", "8B", "--json", "--csv"], "Choose one"),
        (["serve", "--game", "nim"], "Add --class"),
        (["serve", "--class", "8b", "--game", "hexapawn"], f"plays {LESSON}"),
        (["serve", "--class", "x" * 25], "1 to 24 characters"),
        (["serve", "--class", "9C", "--game", "lift"], "game for two"),
        (["serve", "--class", "9C", "--game", "nim:piles=1:last=wins"], "nothing to learn"),
        (["serve", "--class", "9C", "--game", "nim:piles=32,32,32:take=2"], "too large"),
    ],
)
def test_what_cannot_be_done_is_refused_with_its_cause(angela, home, arguments, cause):
    begin_class("8B", None)
    ran = angela(*arguments)
    assert (ran.status, cause in ran.err) == (2, True), ran.err
    assert len(list((home / "classes").iterdir())) == 1


def test_a_class_has_one_server_and_a_limit_on_pairs(angela):
    file = begin_class("8B", None)
    with file.serving():
        assert "being served" in angela("serve", "--class", "8B").err
    for number in range(MOST_PAIRS):
        file.add(str(number))
    with pytest.raises(InputError, match="no more"):
        file.add("One too many")
