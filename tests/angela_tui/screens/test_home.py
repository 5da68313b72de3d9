import pytest

from angela_tui.screens.home import HomePage
from angela_tui.screens.story import StoryPage
from angela_tui.storage.library import Library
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


async def test_the_guide_saves_nothing_and_leads_on_to_three_piles():
    async with playing() as player:
        for _ in range(2):
            await player.press("DO:Guided_game")
            await player.sees("This is Nim")
            while "three piles" not in player.said:
                await player.press("enter")
            await player.press("enter")
            await player.sees("Nim 3,3,3")
            await player.press("escape")
        await player.press("1")
        await player.sees("Nim 3,3,3 ·")
        assert not player.app.scorebook.all_scores()
    assert not Library(pytest.fail).entries()


@pytest.mark.parametrize(
    ("article", "sights"),
    [
        ([], ["Hexapawn 3×3 ·", "Nim 3,3,3 ·", "as few games", "Building", "Two equal piles"]),
        (["right"], ["flips so far", "simple method", "Enter opens", "flips so far", "cihedbafg"]),
    ],
)
async def test_each_passage_of_the_story_opens_what_it_mentions(article, sights):
    async with playing() as player:
        await player.press("DO:The_story", *article)
        for key, words in enumerate(sights, 1):
            await player.press(str(key))
            await player.sees(words)
            while not isinstance(player.page, StoryPage | HomePage):
                await player.press("escape")
            assert isinstance(player.page, StoryPage)


@pytest.mark.parametrize("field", ["Menu", "Input"])
async def test_help_works_in_set_up_from_any_field(field):
    async with playing("nim") as player:
        await player.press("s")
        player.page.set_focus(player.page.query(field).first())
        await player.press("question_mark")
        assert "Help · Set-up" in player.text
        await player.press("escape")
        assert "?" not in player.page.query("Input").first().value
