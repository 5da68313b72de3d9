"""Your own hands in her boxes."""

import pytest

from angela_tui.storage.library import Library
from angela_tui.storage.scorebook import GAME
from tests.piloting import playing
from tests.support import results


async def pick_her_winning_opening(player):
    await player.press("tab", "home", "tab", "down", "down")
    assert player.page.scene.looking.counter == 2


@pytest.mark.parametrize("by_mouse", [False, True])
async def test_a_counter_is_thrown_away_and_put_back_and_the_effect_is_told(by_mouse):
    async with playing("nim") as player:
        await player.train()
        life = player.page.play.life
        if by_mouse:
            await player.click("3 3 3")
            await player.click("take 3 from")
            await player.click("Throw it away")
        else:
            await pick_her_winning_opening(player)
            await player.press("delete")
        assert "beats her 100% of the time, and it was 0%" in player.said
        assert (life.machine.counters[2], "changed by hand" in player.text) == (0, True)
        assert Library(pytest.fail).entries()[0].load().machine.counters[2] == 0
        await (player.click("Put it back") if by_mouse else player.press("space"))
        assert "She is unbeatable when she starts" in player.said
        assert "changed by hand" not in player.text


async def test_changes_are_undone_last_first():
    async with playing("nim", seat="second") as player:
        await player.press("tab", "home", "tab", "delete", "down", "delete")
        counters = player.page.play.life.machine.counters
        await player.press("u")
        assert counters[:2].tolist() == [0, 1]
        await player.press("u")
        assert counters.all()
        assert not player.page.play.life.is_changed_by_hand


async def test_a_counter_that_she_has_drawn_in_this_game_stays():
    async with playing("nim") as player:
        await player.catch_up()
        (drawn,) = player.page.scene.boxes.drawn
        await player.press("enter")
        await player.catch_up()
        await player.press("tab", "home", "tab", *["down"] * drawn, "delete")
        assert "Finish the game first" in player.notices
        assert player.page.play.life.machine.counters.all()


async def test_she_says_so_sets_no_records_and_rewinds():
    async with playing("nim:piles=2,3") as player:
        await player.play_out()
        await player.press("tab", "home", "tab", "delete", "down", "delete", "escape")
        life = player.page.play.life
        assert life.is_changed_by_hand
        changed = life.machine.counters.copy()
        await player.press("n")
        await player.play_out(min)
        assert (life.games, len(results(GAME))) == (2, 1)
        await player.press("[")
        await player.sees("After game 1 of 2")
        assert player.page.scene.boxes.machine.counters.sum() > changed.sum()
    async with playing() as player:
        await player.sees("Continue Nim 2,3: changed by hand after 2 games")


async def test_training_that_cannot_mend_her_says_so_and_wins_no_cup():
    async with playing("nim") as player:
        await player.train()
        await pick_her_winning_opening(player)
        await player.press("delete", "escape")
        assert "t Train" not in player.lines[-1]
        assert "unbeatable" not in player.text.lower()
