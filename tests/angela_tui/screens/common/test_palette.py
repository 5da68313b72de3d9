import pytest

from angela_tui.screens.common.palette import Palette
from tests.piloting import playing


@pytest.mark.parametrize("game", [None, "nim", "lift", "hexapawn", "noughts", "backwords"])
async def test_it_lists_every_action_on_offer(game):
    async with playing(game, size=(120, 60)) as player:
        offered = [each for each in player.page.commands() if each.enabled and each.label]
        await player.press("ctrl+p")
        assert len(offered) > 5
        text = player.text
        assert [each.label for each in offered if each.help not in text] == []


async def test_an_action_is_found_by_name_by_meaning_and_by_mouse():
    async with playing("nim") as player:
        page = player.page
        await player.press("ctrl+p", *"xray", "enter")
        assert page.scene.looking.xray
        await player.press("ctrl+p", *"figures", "enter")
        assert not page.scene.looking.xray
        await player.press("ctrl+p")
        await player.click("X-ray")
        assert page.scene.looking.xray


async def test_a_search_that_finds_nothing_says_so():
    async with playing("nim") as player:
        await player.press("ctrl+p", *"[/z", "pagedown", "enter")
        assert isinstance(player.page, Palette)
        assert "No action here is like '[/z'" in player.text
