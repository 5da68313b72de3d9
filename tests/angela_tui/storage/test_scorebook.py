import sqlite3
from contextlib import closing

import pytest
from msgspec import structs

from angela_tui.storage.database import StorageError
from angela_tui.storage.scorebook import GAME, Result, Scorebook, Scores
from solvers.games import Outcome

_LETTERS = {"w": Outcome.WIN, "d": Outcome.DRAW, "l": Outcome.LOSS}


def result(letter):
    """A capital is a result with help."""
    return Result(GAME, "nim", "Nim", _LETTERS[letter.lower()], aided=letter.isupper())


def kept(warn=pytest.fail):
    return list(Scorebook(warn).scores(GAME, "nim").results)


@pytest.mark.parametrize(
    ("letters", "unaided", "with_help"),
    [
        ("", (0, 0), (0, 0)),
        ("wwlw", (1, 2), (1, 2)),
        ("wwlW", (0, 2), (1, 2)),
        ("wwWw", (1, 2), (4, 4)),
        ("WWd", (0, 0), (0, 2)),
    ],
)
def test_help_ends_only_an_unaided_streak(letters, unaided, with_help):
    scores = Scores(list(map(result, letters)))
    assert (scores.streak(), scores.best_streak()) == unaided
    assert (scores.streak(True), scores.best_streak(True)) == with_help


def test_two_angelas_lose_none_of_each_others_results():
    books = Scorebook(pytest.fail), Scorebook(pytest.fail)
    for turn, letter in enumerate("wLdw"):
        books[turn % 2].add(result(letter))
    assert kept() == list(map(result, "wLdw"))
    books[0].reset()
    assert kept() == []


def test_a_result_that_could_not_be_written_is_written_later(home):
    home.write_text("a file where the folder should be")
    book = Scorebook((warnings := []).append)
    book.add(result("w"))
    assert "not being saved" in warnings[0]
    assert book.scores(GAME, "nim").streak() == 1
    home.unlink()
    book.save()
    assert kept() == [result("w")]


@pytest.mark.parametrize("harm", [(b"true", b"trud"), (b"true", b"tr\xf5e"), (b":-1,", b":-7,")])
def test_only_a_damaged_row_is_set_aside(home, harm):
    for letter in "wLd":
        Scorebook(pytest.fail).add(result(letter))
    path = home / "record.db"
    path.write_bytes(path.read_bytes().replace(*harm))
    assert kept((warnings := []).append) == kept() == list(map(result, "wd"))
    assert "set aside 1 damaged row" in warnings[0]
    with closing(sqlite3.connect(path)) as file:
        assert file.execute("SELECT number FROM damaged_result").fetchall() == [(2,)]


def test_one_attempt_is_scored_once():
    for letter in "wl":
        Scorebook(pytest.fail).add(structs.replace(result(letter), attempt="one"))
    assert [each.outcome for each in kept()] == [Outcome.WIN]


def test_a_file_that_is_no_database_is_set_aside_whole(home):
    Scorebook(pytest.fail).add(result("w"))
    path = home / "record.db"
    path.write_bytes(damaged := path.read_bytes().replace(b"SQLite", b"coffee"))
    assert kept((warnings := []).append) == []
    assert "set aside" in warnings[0]
    assert [aside.read_bytes() for aside in home.glob("*.damaged-*")] == [damaged]


def test_a_newer_record_is_left_untouched(home):
    book = Scorebook((warnings := []).append)
    book.add(result("w"))
    with closing(sqlite3.connect(path := home / "record.db")) as file:
        file.execute("PRAGMA user_version = 99")
    before = path.read_bytes()
    book.add(result("l"))
    with pytest.raises(StorageError, match="newer Angela"):
        book.reset()
    assert "newer Angela" in warnings[0]
    assert path.read_bytes() == before


def test_nothing_is_written_when_nothing_is_to_be_saved(home):
    book = Scorebook(pytest.fail, saving=False)
    book.add(result("w"))
    assert book.scores(GAME, "nim").streak() == 1
    assert not home.exists()
