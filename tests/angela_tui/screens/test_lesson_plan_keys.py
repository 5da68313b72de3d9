"""The keys that docs/lesson-plan.md tells pupils and their teacher to press."""

from tests.piloting import playing

GAME = "nim:piles=6:last=wins:take=2"


async def test_pupils_reach_the_game_from_home_and_play_it_by_numbers():
    async with playing() as player:
        await player.press("1", "s")
        await player.click("The lesson's pile of 6")
        await player.click(" Play ")
        await player.sees("Your move")
        life = player.page.play.life
        assert life.graph.game.id == GAME
        for _ in range(3):
            await player.press(*"1" * player.page.scene.board.your_turn)
            await player.catch_up()
        assert life.games == 1
        await player.press("enter")
        await player.sees("Your move")
        assert player.page.scene.board.position == life.graph.game.start


async def test_the_teacher_goes_from_class_mode_to_the_lab_and_back_through_her_life():
    async with playing(GAME) as player:
        game, life = player.page, player.page.play.life
        await player.press("p", "1")
        await player.sees("Enter")
        assert len(game.scene.board.played) == 1
        for _ in range(30):
            if not life.games:
                await player.press("1" if game.scene.board.your_turn else "enter")
        assert life.games == 1
        await player.press("p")
        await player.train()
        await player.click("What she found")
        await player.sees("1 of ")
        await player.press("escape", "DO:The_lab")
        await player.sees("teaches")
        await player.press("escape", "[")
        assert game.play.is_in_the_past
        await player.press("DO:Last_counter_lost")
        assert game.play.is_in_the_past
