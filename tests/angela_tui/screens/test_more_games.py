from pathlib import Path

import pytest

from solvers.games.catalogue import HOME_GAMES, MORE_GAMES
from tests.piloting import playing
from tests.support import SQUARES, install, store, trained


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
        await player.press("r")
        await player.sees("Review")


@pytest.mark.parametrize("game", [*MORE_GAMES, "squares"])
async def test_three_hints_and_enter_win_every_game(game):
    install()
    async with playing(game) as player:
        scene = player.page.scene
        if not scene.graph.is_puzzle:
            await player.press("y")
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
    install("from solvers.more_games.hanoi import Hanoi\nclass Pegs(Hanoi): name = 'pegs'", "pegs")
    async with playing("pegs") as player:
        assert "▒" not in player.text  # Nothing is shaded until something is touched.
        await player.click("██")
        assert "more than one way" in player.said
        await player.click("A to B")
        assert player.page.scene.board.played[0].move == "AB"


@pytest.mark.parametrize(
    ("game", "keys", "clicks", "move"),
    [
        ("chomp", "c 2", ["█c2█"], (2, 1)),
        ("hanoi", "a c", ["█1█", "  C  "], "AC"),
        ("ferry", "3", ["goat  "], "FG"),
    ],
)
async def test_a_move_on_a_games_own_board_by_keys_and_by_mouse(game, keys, clicks, move):
    async with playing(game, **({"seat": "second"} if game == "chomp" else {})) as player:
        board = player.page.scene.board
        await player.press(*keys.split())
        assert board.played[0].move == move
        await player.press("n")
        for words in clicks:
            await player.click(words)
        assert board.played[0].move == move


@pytest.mark.parametrize("game", [*HOME_GAMES, *MORE_GAMES])
async def test_every_built_in_game_has_a_preview_among_the_machines(game):
    store("Ada", trained("backwords:length=4" if game == "backwords" else game, games=2))
    async with playing(size=(120, 40)) as player:
        await player.press("DO:Machines")
        await player.sees(" boxes ─")


async def test_after_an_edit_she_is_kept_and_a_fresh_one_is_offered():
    install()
    async with playing("squares") as player:
        await player.train()
    install(SQUARES.replace("LOSS", "WIN"))
    async with playing("squares") as player:
        await player.until(lambda: "have changed" in player.notices)
        assert player.page.play.life.games == 0
    async with playing() as player:
        await player.press("DO:Machines", "enter")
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
