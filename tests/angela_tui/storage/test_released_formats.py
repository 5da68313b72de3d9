"""Files as released versions wrote them. Never regenerate these: add a folder for a new version.

They also pin the dice and the order of the counters, on which every saved history depends.
"""

import json
import shutil
import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from angela_tui.controllers.backwords.round import Round
from angela_tui.storage.attempt import WordAttempt
from angela_tui.storage.library import Library
from angela_tui.storage.machine_file import MachineFile
from angela_tui.storage.scorebook import Scorebook
from solvers.matchbox.machine_json import VERSION, export_json, import_json
from solvers.matchbox.replay import Past
from tests.piloting import playing
from tests.support import App, random_game, results, state_of, store, trained

RELEASED = Path(__file__).parent / "released"
EXPORTS = sorted(RELEASED.glob("*/*.json"))


@pytest.mark.parametrize("export", EXPORTS, ids=lambda path: f"{path.parent.name}-{path.stem}")
def test_a_saved_machine_and_its_export_open_whole(export, home):
    shutil.copytree(export.parent / "home", home)
    document = json.loads(export.read_text(encoding="utf-8"))
    life = MachineFile(Library(pytest.fail).find(document["name"]).path).load()
    added = {"version": VERSION, "signature": life.graph.signature}
    assert json.loads(export_json(document["name"], life)) == document | added
    assert (replayed := Past(life, life.games)).seek()
    assert state_of(replayed.machine) == state_of(life.machine)
    assert state_of(import_json(export)[1].machine) == state_of(life.machine)


def test_a_version_1_machine_becomes_the_latest_version_at_her_first_save(home):
    shutil.copytree(RELEASED / "1" / "home", home)
    library = Library(pytest.fail)
    entry = library.find(json.loads((RELEASED / "1" / "noughts.json").read_bytes())["name"])
    saved = library.open(entry)
    saved.life.learn_from(random_game(saved.life.graph, 1))
    saved.save()
    saved.close()
    assert entry.load().history == saved.life.history
    with closing(sqlite3.connect(entry.path)) as file:
        assert file.execute("PRAGMA user_version").fetchone() == (3,)


def test_version_1_settings(home):
    shutil.copytree(RELEASED / "1" / "home", home)
    for app in (App(), App()):
        assert app.settings.get("light", False)
        (attempt,) = app.attempts.newest_first(WordAttempt)
        assert str(Round.resumed(attempt).word) == "alpnet"
    assert len(Library(pytest.fail).entries()) == 5


def test_the_record_of_version_2(home):
    shutil.copytree(RELEASED / "2" / "home", home)
    played, taught = Scorebook(pytest.fail).all_scores().values()
    assert (played.streak(), taught.only(aided=True).fewest(), taught.results[0].par) == (1, 51, 48)


async def test_what_version_2_had_under_way_goes_on_where_it_was(home):
    """A pupil after two games with help, a won position, one day's word solved and one begun."""
    shutil.copytree(RELEASED / "2" / "under-way" / "home", home)
    for _ in range(2):
        async with playing() as player:
            await player.sees("Continue the word of the day")
            await player.press("enter")
            assert (str(player.page.round.word), player.page.round.attempt.aided) == (
                "gbaifcedh",
                True,
            )
            await player.press("escape", "DO:Find_the_win")
            await player.sees("1 in a row")
            await player.press("escape", "DO:Teach_her", "enter")
            await player.sees("2 games with help")
            assert player.page.play.life.machine.counters.tolist() == [0, *[1] * 19, 0]
            await player.press("escape", "DO:Word_of_the_day")
            player.page.controller.daily(date(2026, 12, 1))
            assert player.page.controller.day_card.line_to_share().startswith(
                "Backwords 2026-12-01: "
            )
            player.page.controller.daily(date(2026, 12, 2))
    assert [len(results(each)) for each in ("find the win", "backwords", "word of the day")] == [
        1
    ] * 3


@pytest.mark.parametrize(
    ("language", "goal"), [("polish", "motł"), ("greek", "έηθςσ"), ("french", "acéf")]
)
def test_a_word_machine_keeps_the_goal_that_she_learned(language, goal, home):
    """Version 2 sorted letters by their code points."""
    shutil.copytree(RELEASED / "2" / "alphabets" / "home", home)
    life = Library(pytest.fail).find(language).load()
    assert (str(life.graph.game.word.goal), life.verdict.solved) == (goal, True)
    _, imported = import_json(RELEASED / "2" / "alphabets" / f"{language}.json")
    assert state_of(imported.machine) == state_of(life.machine)


def test_a_word_machine_made_today_keeps_todays_goal():
    store("Ada", trained("backwords:word=młot"))
    assert str(Library(pytest.fail).find("Ada").load().graph.game.word.goal) == "łmot"
