"""A disk that is full, and games that are only in memory."""

import json
from contextlib import asynccontextmanager
from pathlib import Path
from unittest.mock import Mock

import pytest

from angela_tui.storage.database import StorageError
from angela_tui.storage.library import Library
from angela_tui.storage.machine_file import MachineFile
from tests.piloting import playing
from tests.support import play_on, store, trained


@pytest.fixture
def disk(monkeypatch):
    """Set its `full`, and no machine can be saved."""
    save = MachineFile.save

    def disk(*arguments):
        if disk.full:
            raise StorageError("Cannot write her file: database or disk is full.")
        save(*arguments)

    disk.full = False
    monkeypatch.setattr(MachineFile, "save", disk)
    return disk


@asynccontextmanager
async def behind_by_12_games(disk, ever_saved=True):
    if ever_saved:
        store("Ada", trained(games=30))
    disk.full = True
    async with playing("nim", name="Ada") as player:
        play_on(player.page.play.life, 12)
        player.page.save()
        player.page.redraw()
        await player.sees("not saved")
        yield player


def games_exported():
    return json.loads(Path("ada.json").read_text())["games"]


@pytest.mark.parametrize(("ever_saved", "games"), [(True, 42), (False, 12)])
async def test_export_writes_what_is_in_memory(disk, ever_saved, games):
    async with behind_by_12_games(disk, ever_saved) as player:
        await player.press("DO:Machines", "DO:Export", "enter", "enter")
        await player.sees("Wrote")
        assert games_exported() == games
        await player.press("q")
    assert (player.app.return_code, player.app.losses) == (0, [])


@pytest.mark.parametrize(
    "keys",
    [
        "q",
        "ctrl+c",
        "ctrl+p q u i t enter",
        "question_mark q",
        "DO:Machines q",
        "escape",
        "DO:Fresh_Angela",
        "left_square_bracket t down enter",
        "s down enter enter",
        "DO:Machines down enter",
    ],
)
async def test_every_way_out_says_what_would_be_lost_and_can_be_called_off(disk, keys):
    store("Beth", trained("lift"))
    async with behind_by_12_games(disk) as player:
        game = player.page
        await player.press(*keys.split())
        await player.sees("12 games of 'Ada' would be lost")
        await player.press("escape")
        assert player.app.return_code is None
        assert game in player.app.screen_stack
        assert not game.play.saver.closed


async def test_quitting_offers_to_export(disk):
    async with behind_by_12_games(disk) as player:
        await player.press("q", "enter")
        player.send("enter")
        await player.until_quit()
    assert (games_exported(), player.app.losses) == (42, [])


async def test_room_can_be_made_while_the_question_waits(disk):
    async with behind_by_12_games(disk) as player:
        await player.press("escape")
        disk.full = False
        await player.click("Try again")
        await player.sees("Automaton")
    assert Library(pytest.fail).find("Ada").summary.tally.games == 42


async def test_a_second_quit_is_obeyed_and_the_loss_is_reported(disk):
    async with behind_by_12_games(disk) as player:
        await player.press("q")
        player.send("q")
        await player.until_quit()
    assert player.app.losses[0].startswith("12 games of 'Ada' went unsaved. Cannot write")


async def test_a_rescue_that_fails_asks_again_with_the_cause(disk, monkeypatch):
    async with behind_by_12_games(disk) as player:
        with monkeypatch.context() as patch:
            patch.setattr(Path, "write_bytes", Mock(side_effect=OSError(28, "No space left")))
            await player.press("q", "enter", "enter")
            await player.sees("no space left")
        player.send("enter")
        await player.until_quit()
    assert games_exported() == 42


async def test_an_idle_screen_notices_that_there_is_room_again(disk):
    async with behind_by_12_games(disk) as player:
        disk.full = False
        await player.sees("being saved again")
        assert "not saved" not in player.text


async def test_a_stray_key_does_not_undo_her_learning():
    store("Ada", life := trained())
    async with playing("nim", name="Ada") as player:
        await player.press("DO:Refill", "enter")
        assert player.page.play.life.machine.counters.sum() == life.machine.counters.sum()
        await player.press("DO:Refill", "left", "enter")
        assert player.page.play.life.machine.counters.sum() > life.machine.counters.sum()
