import pytest

from tests.piloting import playing
from tests.support import store, trained


async def test_home_says_where_each_game_stands_and_offers_the_last():
    store("Ada", nim := trained("nim:piles=2,3"))
    store("Beth", trained("hexapawn", games=5))
    async with playing() as player:
        await player.sees("Continue Hexapawn 3×3: learning after 5 games")
        assert "Unbeatable when she" in player.text
        assert f"starts, after {nim.games}" in player.text
        await player.until(lambda: player.app.tables.table)
        await player.press("5", "DO:Your_own_word", *"quay", "enter", "2", "escape")
    async with playing() as player:
        await player.sees("1 flip so far")
        await player.press("enter")
        assert player.page.round.made == 1


@pytest.mark.parametrize("field", ["Menu", "Input"])
async def test_help_works_in_set_up_from_any_field(field):
    async with playing("nim") as player:
        await player.press("s")
        player.page.set_focus(player.page.query(field).first())
        await player.press("question_mark")
        assert "Help · Set-up" in player.text
        await player.press("escape")
        assert "?" not in player.page.query("Input").first().value
