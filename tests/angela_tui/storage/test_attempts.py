import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from angela_tui.controllers.backwords.round import Round
from angela_tui.storage.attempt import Attempt, WordAttempt
from angela_tui.storage.attempts import Attempts
from angela_tui.storage.checked_rows import put_row
from angela_tui.storage.scorebook import Scorebook
from angela_tui.storage.settings import Settings
from solvers.backwords import parse_word
from tests.piloting import playing
from tests.support import App

UNDER_WAY = Path(__file__).parent / "released" / "2" / "under-way" / "home"


def read_everything(warn):
    (attempts := Attempts(warn)).take_over_from(Settings(warn))
    attempts.to_continue()
    return {each for scores in Scorebook(warn).all_scores().values() for each in scores.results}


def store_setting(home, name, value):
    Settings(pytest.fail).set("light", True)
    with closing(sqlite3.connect(home / "settings.db")) as file, file:
        file.execute("REPLACE INTO setting VALUES (?, ?)", (name, json.dumps(value)))


@pytest.mark.parametrize(("origin", "climbs"), [("ladder, rung 1 · seed 5", True), ("", False)])
def test_a_round_stored_by_version_1(home, origin, climbs):
    store_setting(home, "backwords round", ["cab", origin, [], 0, False])
    assert App().attempts.find(WordAttempt, "cab").on_ladder is climbs


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("backwords round", []),
        ("backwords round", [1, 2, 3, 4, 5]),
        ("backwords round", ["ba", "", [9], 1, False]),
        ("backwords round", ["ba", "", [], 0, False, False, False, False, "2026-52-01"]),
        ("pupil nim", {"seed": "x"}),
        ("backwords recipe", ["random", 999, 5]),
        ("speed", "fast"),
    ],
)
def test_only_a_bad_setting_is_set_aside(home, name, value):
    store_setting(home, name, value)
    assert Settings((warnings := []).append).values == {"light": True}
    assert "set aside 1 damaged row" in warnings[0]
    assert App().attempts.newest_first(Attempt) == []


async def test_a_result_with_no_true_date_does_not_break_the_record(home):
    shutil.copytree(UNDER_WAY, home)
    with closing(sqlite3.connect(home / "record.db")) as file, file:
        day = "word of the day"
        put_row(
            file, "result", 9, {"contest": day, "game": day, "title": "2026-52-01", "outcome": 1}
        )
    async with playing() as player:
        await player.press("DO:Your_record")
        await player.sees("2026-12-01")
        assert "set aside 1 damaged row" in player.notices


@pytest.mark.parametrize("name", ["settings.db", "record.db", "attempts.db"])
def test_a_flipped_bit_raises_nothing_and_never_changes_a_result(home, name):
    shutil.copytree(UNDER_WAY, home)
    if name == "attempts.db":
        App()
    true_results = {
        each for scores in Scorebook(pytest.fail).all_scores().values() for each in scores.results
    }
    sound, dice = (home / name).read_bytes(), Random(1)
    for place in dice.sample([at for at in range(4096, len(sound)) if sound[at]], 60):
        harmed = bytearray(sound)
        harmed[place] ^= 1 << dice.randrange(8)
        (home / name).write_bytes(harmed)
        assert read_everything(print) <= true_results


def test_an_attempt_that_cannot_be_written_lasts_until_quitting(home):
    home.write_text("a file where the folder should be")
    attempts = Attempts((warnings := []).append)
    (played := Round(parse_word("planet"))).flip(3)
    assert not attempts.keep(played.attempt)
    assert "will not be here when you come back" in warnings[0]
    assert attempts.find(WordAttempt, "planet").flips == [3]
