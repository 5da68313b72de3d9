import sqlite3
from contextlib import closing

import pytest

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
        ("wwlw", (1, 2), (0, 0)),
        ("wwlW", (0, 2), (1, 1)),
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


@pytest.mark.parametrize("harm", [(b"false", b"true "), (b"SQLite", b"coffee")])
def test_a_damaged_record_is_set_aside_whole(home, harm):
    Scorebook(pytest.fail).add(result("w"))
    path = home / "record.db"
    path.write_bytes(damaged := path.read_bytes().replace(*harm))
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
