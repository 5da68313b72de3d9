import os
from pathlib import Path

import pytest

from angela_tui.screens.common.file_dialogs import read_path
from angela_tui.storage.library import Library
from tests.piloting import playing
from tests.support import SQUARES, install, store, trained


def listing():
    return {
        entry.summary.name: entry.summary.tally.games for entry in Library(pytest.fail).entries()
    }


async def test_a_copy_from_her_past_can_be_found_by_her_name():
    name = "Second floor maths club on Mondays at lunch"
    store(name, trained(games=30))
    async with playing("nim", name=name) as player:
        await player.press("left_square_bracket", "left_square_bracket", "t", "down", "enter")
        await player.sees("This is a copy")
    assert "Second floor maths club on Mondays from game 28" in listing()


async def test_a_machine_saved_with_a_double_space_opens():
    store("Ada", trained(games=28), name="club  from game 28")
    store("Beth", trained(games=1), name="club from game 28")
    async with playing() as player:
        await player.press("DO:Machines", "down", "enter")
        await player.sees("Her 19 boxes ·")
        assert player.page.play.life.games == 28
    assert len(listing()) == 2


async def test_opening_an_entry_never_makes_a_machine():
    path = store("Ada", trained(games=28))
    async with playing() as player:
        await player.press("DO:Machines")
        held = Library(pytest.fail).open(player.page.chosen)
        await player.press("enter")
        await player.sees("in use by another Angela")
        held.close()
        assert listing() == {"Ada": 28}
        path.unlink()
        await player.press("enter")
        await player.sees("has been deleted")
    assert listing() == {}


async def test_looking_after_machines_leaves_the_game_in_progress_alone():
    for name in ("Cleo", "Beth", "Ada"):
        store(name, trained(games=3))
    async with playing("nim", name="Ada") as player:
        await player.sees("Your move")
        game, position = player.page, player.page.scene.board.position
        await player.press("DO:Machines", "f2")
        await player.type("Augusta")
        await player.press("down", "f2")
        await player.type("Bea")
        await player.press("down", "delete", "left", "enter")
        await player.sees("2 machines")
        await player.press("up", "up", "enter")
        assert (player.page, game.scene.board.position, game.play.saver.closed) == (
            game,
            position,
            False,
        )
        await player.train()
    assert listing() == {"Augusta": game.play.life.games, "Bea": 3}


async def test_a_machine_whose_game_is_unknown_is_listed_with_the_reason():
    store("Beth", trained(games=3))
    path = store("Ada", trained(games=5), game="nim:piles=3:moore=2")
    before = path.read_bytes()
    async with playing() as player:
        await player.press("DO:Machines", "enter")
        await player.sees("can't open")
        await player.sees("'nim:piles=3:moore=2', a game")
        await player.press("escape", "1")
        await player.sees("Her 19 boxes ·")
        assert player.page.play.saver.machine.name == "Beth"
    assert path.read_bytes() == before


async def test_a_file_is_overwritten_only_on_request():
    store("Ada", trained(games=3))
    Path("old.json").write_text("old")
    async with playing() as player:
        await player.press("DO:Machines")
        for keys, expected in ((["enter"], "old"), (["left", "enter"], "{")):
            await player.press("DO:Export", "enter")
            await player.type("old.json")
            await player.sees("exists already")
            await player.press(*keys)
            await player.until(lambda e=expected: Path("old.json").read_text().startswith(e))
            await player.sees("Most recent")


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        (r"My\ Ada\ \(2\).json ", "My Ada (2).json"),
        (r"'Ada'\''s file.json'", "Ada's file.json"),
        ('"My Ada.json"', "My Ada.json"),
        ("Ada's and Bo's.json", "Ada's and Bo's.json"),
    ],
)
@pytest.mark.skipif(os.name != "posix", reason="a backslash is a separator")
def test_a_path_dragged_in_is_read(typed, name):
    assert read_path(typed) == Path(name).absolute()


async def test_a_machine_whose_rules_have_changed_is_listed_as_such(angela):
    install()
    angela("train", "squares", "--machine", "Ada")
    install(SQUARES.replace("LOSS", "WIN"))
    async with playing() as player:
        await player.sees("new rules, so a fresh Angela")
        await player.press("DO:Machines")
        await player.sees("rules changed")
