import pytest

from angela_tui.screens.play.set_up import SetUp
from solvers.exact import unfolding
from solvers.games import read_game
from tests.piloting import playing
from tests.support import BUILT_IN


async def test_a_bad_id_is_refused_as_text_and_a_preset_is_taken():
    async with playing("noughts") as player:
        await player.press("s")
        await player.click("noughts:symmetry")
        await player.type("[/bold]")
        assert isinstance(player.page, SetUp)
        assert "no game called '[/bold]'" in player.text
        assert "Reward" not in player.text
        await player.click("MENACE   ")
        assert "Reward" in player.text
        await player.click("Play")
        await player.sees("1,798 counters")


async def test_a_game_of_ones_own_by_mouse_alone():
    async with playing("nim") as player:
        await player.click("/ More")
        await player.click("Set-up")
        await player.click("‹ 3 ›")
        await player.click("‹ 0 ›", shift=(4, 0))
        await player.click("‹any›", shift=(4, 0))
        await player.click("loses  wins", shift=(8, 0))
        await player.click("Play")
        await player.sees("Nim 1,2,3,3")
        assert player.page.play.life.graph.game.id == "nim:piles=1,2,3,3:last=wins:take=1"


async def test_the_dials_follow_a_typed_id():
    async with playing("hexapawn") as player:
        await player.press("s")
        await player.click("hexapawn:size")
        player.app.focused.value = "Hexapawn: size = 4x5"
        await player.pilot.pause()
        await player.click(" off ")
        assert "hexapawn:size=4x5:symmetry=off" in player.text


async def test_a_game_that_is_too_large_comes_back_with_its_reason(monkeypatch):
    monkeypatch.setattr(unfolding, "MOST_BOXES", 100)
    async with playing("nim") as player:
        await player.press("s")
        await player.click("nim:piles")
        await player.type("nim:piles=9,9,9")
        await player.sees("limit of 100 boxes")
        assert isinstance(player.page, SetUp)
        assert "nim:piles=9,9,9" in player.text
        assert "Cancel" in player.text


@pytest.mark.parametrize("game", [game for game in BUILT_IN.values() if game.dials])
def test_the_dials_reach_every_option_and_the_last_value_of_each_is_allowed(game):
    ends = {
        dial.key: dial.separator.join(str(part[-1]) for part in dial.parts) for dial in game.dials
    }
    game_id = ":".join([game.name, *map("=".join, ends.items())])
    assert ends.keys() == game.defaults.keys()
    # A game may name a repeated number once.
    assert game_id.startswith(read_game(game_id).id)


@pytest.mark.parametrize(("game", "preset"), [("nim:piles=3,2", 2), ("nim:piles=2,2", None)])
async def test_it_opens_on_the_game_being_played(game, preset):
    async with playing(game) as player:
        await player.press("s")
        assert player.page.query_one("Menu").highlighted == preset
        assert read_game(game).id in player.text
        assert (player.app.focused is player.page.query_one("Menu")) == (preset is not None)
