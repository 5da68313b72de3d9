from pathlib import Path

import pytest

from solvers.games.catalogue import MORE_GAMES
from tests.piloting import playing
from tests.support import SQUARES, install


async def test_the_list_scrolls_and_runs_no_file_until_it_is_chosen():
    install("open('ran', 'w').close(); 1 / 0", "a_broken")
    for number in range(20):
        install(SQUARES.replace("squares", f"own{number:02}"), f"own{number:02}")
    async with playing() as player:
        await player.click("More games")
        await player.sees("26 games")
        assert not Path("ran").exists()
        await player.press(*["down"] * 5)
        await player.sees("ZeroDivisionError")
        await player.press("end")
        await player.sees("Take turns")
        await player.press("enter")
        await player.sees("Own19")
        await player.until(lambda: hasattr(player.page, "scene"))
        await player.play_out()
        await player.press("v")
        await player.sees("Review")


@pytest.mark.parametrize("game", [*MORE_GAMES, "squares"])
async def test_three_hints_and_enter_win_every_game(game):
    install()
    async with playing(game) as player:
        scene = player.page.scene
        if not scene.graph.is_puzzle:
            await player.press("m")
        while scene.board.your_turn:
            await player.press("down", "h", "h", "h", "enter")
            await player.catch_up()
        assert player.said.startswith("You win")


async def test_a_move_by_its_number_or_by_a_click_on_the_picture():
    async with playing("subtraction", seat="second") as player:
        await player.press("2")
        assert "No move has the number 2" in player.said
        await player.press("3")
        assert player.page.scene.board.played[0].move == 3
    async with playing("chomp", seat="second") as player:
        assert "4 4 4 → 1 1 1" in player.text
        await player.click("2 ▇▇▇", shift=(11, 0))
        assert player.page.scene.board.played[0].move == (2, 1)
    async with playing("hanoi") as player:
        await player.click("▒")
        assert "more than one way" in player.said
        assert not player.page.scene.board.played


async def test_after_an_edit_she_is_kept_and_a_fresh_one_is_offered():
    install()
    async with playing("squares") as player:
        await player.train()
    install(SQUARES.replace("LOSS", "WIN"))
    async with playing("squares") as player:
        await player.until(lambda: "have changed" in player.notices)
        assert player.page.play.life.games == 0
    async with playing() as player:
        await player.press("m", "enter")
        await player.click("Start a fresh Angela")
        await player.until(lambda: hasattr(player.page, "play"))
        await player.play_out()
    install()
    async with playing("squares") as player:
        assert player.page.play.life.verdict.unbeatable


async def test_a_mistake_that_the_check_did_not_reach_is_no_traceback():
    install(
        SQUARES + "    def clue(self, position, move): return str(1 / self.luck)\n    luck = 1\n"
    )
    async with playing("squares", seat="second") as player:
        player.page.scene.graph.game.luck = 0
        player.send("h")
        await player.until_quit()
    assert "line 10: at position 21, clue() raised ZeroDivisionError" in player.app.losses[0]
