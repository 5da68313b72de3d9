import pytest

from tests.piloting import playing


@pytest.mark.parametrize(("size", "sign"), [((80, 24), "draws ■:"), ((120, 40), "draws ▐033▌:")])
async def test_the_narration_uses_the_sign_that_the_box_does(size, sign):
    async with playing("nim", size, seed=3) as player:
        await player.sees(sign)


@pytest.mark.parametrize("view", ["Map", "Overview", "Boxes"])
async def test_each_view_by_its_tab_and_by_its_name_in_the_palette(view):
    async with playing("nim") as player:
        await player.press("f4" if view == "Boxes" else "f2")
        await player.click(f"{view} ")
        assert player.page.scene.boxes.view == view.lower()
        await player.press("j", "ctrl+p", *view.lower(), "enter")
        assert player.page.scene.boxes.view == view.lower()


async def test_a_box_is_picked_on_the_map_while_she_is_rewound():
    async with playing("nim") as player:
        await player.train()
        await player.press("f3", "left_curly_bracket", "left_curly_bracket")
        await player.click("122")
        assert player.page.play.life.graph.text(player.page.scene.looking.box) == "1,2,2"


async def test_what_she_found_is_offered_only_once_she_has_found_it():
    async with playing("nim") as player:
        game = player.page
        await player.press("f")
        await player.sees("There is nothing to show until she is")
        assert player.page is game and "What she found" not in player.text
        await player.train()
        assert "UNBEATABLE" in player.text
        await player.click("What she found")
        await player.sees("17 counters left")
        await player.press("enter", "enter", "enter")
        assert player.page is game


async def test_what_she_found_marks_each_counter_of_a_puzzles_route():
    async with playing("lift", (120, 40)) as player:
        await player.train()
        life = player.page.play.life
        await player.click("What she found")
        await player.sees("Her route opens")
        for edge in life.route().edges:
            assert f"▸{life.graph.counter_name(edge)}◂" in player.text


@pytest.mark.parametrize(("game", "key"), [("nim", "t"), ("lift", "full_stop")])
async def test_training_that_has_ended_is_not_offered_and_its_keys_say_why(game, key):
    async with playing(game, (200, 60)) as player:
        await player.sees("t Train")
        await player.train()
        assert "t Train" not in player.text
        await player.press(key)
        await player.sees("She can learn no more")


async def test_a_narrow_box_says_gone_and_not_a_bare_game_number():
    async with playing("nim") as player:
        await player.train()
        line = next(each for each in player.text.splitlines() if "take 1 from A" in each)
        assert "gone" in line
