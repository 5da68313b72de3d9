"""The keys that docs/lesson-plan.md tells pupils and their teacher to press."""

from angela_tui.controllers.classes.beginning import begin_class
from tests.piloting import playing
from tests.school import a_class, pupils, teaching

GAME = "nim:piles=6:last=wins:take=2"


async def test_pupils_are_at_the_game_and_play_it_by_numbers():
    file = begin_class("8B", None)
    async with pupils(file, file.add("Front desk")) as player:
        life = player.page.play.life
        assert life.graph.game.id == GAME
        for _ in range(3):
            await player.press(*"1" * player.page.scene.board.your_turn)
            await player.catch_up()
        assert life.games == 1
        await player.press("enter")
        await player.sees("Your move")
        assert player.page.scene.board.position == life.graph.game.start


async def test_the_teacher_pauses_the_class_and_shows_its_boxes_and_results():
    async with teaching(file := a_class()) as teacher:
        await teacher.press("space", "v")
        assert file.read().is_paused
        assert "nobody" in teacher.text
        await teacher.press("v")
        await teacher.sees("10,000 simulated pairs")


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
