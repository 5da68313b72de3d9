import pytest

from tests.piloting import playing


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
@pytest.mark.parametrize("keys", [[], ["p", "space"]])
async def test_a_counter_has_one_name_at_every_size_and_in_class(size, keys):
    async with playing("nim", size, seed=3) as player:
        await player.press(*keys)
        await player.sees("draws counter ▐033▌")
        assert "033" in "".join(player.lines[2:-4])


@pytest.mark.parametrize(
    ("game", "views"),
    [
        ("nim", ["Boxes", "Map"]),
        ("hexapawn", ["Boxes"]),
        ("noughts", ["Boxes", "Overview"]),
        ("nim:piles=5,7,9", ["Boxes", "Map", "Overview"]),
    ],
)
async def test_only_the_views_that_help_are_offered_and_each_has_a_key_to_its_colours(game, views):
    async with playing(game) as player:
        page = player.page
        offered = [each.label for each in page.commands() if each.enabled]
        assert [each for each in offered if each in ("Boxes", "Map", "Overview")] == views
        for view in views[1:]:
            await player.press("v")
            assert page.scene.boxes.view == view.lower()
            assert "empty" in player.lines[-5]
        await player.press("v")
        assert page.scene.boxes.view == "boxes"


async def test_a_box_is_picked_on_the_map_while_she_is_rewound():
    async with playing("nim") as player:
        await player.train()
        await player.press("v", "DO:Last_counter_lost", "DO:Last_counter_lost")
        await player.click("122")
        assert player.page.play.life.graph.text(player.page.scene.looking.box) == "1,2,2"


async def test_what_she_found_is_offered_only_once_she_has_found_it():
    async with playing("nim") as player:
        game = player.page
        await player.press("/")
        assert "What she found" not in player.text
        await player.press("escape")
        await player.train()
        assert "UNBEATABLE" in player.text
        await player.click("What she found")
        await player.sees("17 counters left")
        await player.press("]", "]", "]", "]", "enter")
        assert player.page is game


async def test_what_she_found_marks_each_counter_of_a_puzzles_route():
    async with playing("lift", (120, 40)) as player:
        await player.train()
        life = player.page.play.life
        await player.click("What she found")
        await player.sees("Her route opens")
        for edge in life.route().edges:
            assert f"▸{life.graph.counter_name(edge)}◂" in player.text


@pytest.mark.parametrize(("game", "key"), [("lift", "t"), ("lift", "full_stop")])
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
        await player.press("tab", "home")
        line = next(each for each in player.text.splitlines() if "take 1 from A" in each)
        assert "gone" in line


def panes_of(player):
    return {pane.id or "board" for pane in player.page.query(".pane") if pane.region.area}


@pytest.mark.parametrize(
    ("game", "keys", "panes"),
    [
        ("nim", "", {"board", "boxes"}),
        ("nim", "tab", {"board", "boxes", "open-box"}),
        ("nim", "tab escape", {"board", "boxes"}),
        ("nim", "t", {"board", "boxes", "aside"}),
        ("nim", "p", {"board", "class-box"}),
        ("hanoi", "", {"board"}),
        ("hanoi", "t", {"board", "boxes"}),
        ("hanoi", "t t enter", {"board"}),
    ],
)
async def test_each_activity_has_only_its_own_panes(game, keys, panes):
    async with playing(game) as player:
        await player.press(*keys.split())
        assert panes_of(player) == panes


async def test_in_training_the_board_shows_the_move_whose_counter_goes():
    async with playing("nim") as player:
        await player.train_to(30)
        board, scene = player.page.board, player.page.scene
        move, ink = board.highlighted_move
        assert scene.boxes.just_went(scene.graph.edge_of(board.position, move))
        assert (ink, "Her losing move" in player.text) == ("bad", True)


async def test_every_picture_of_fast_training_can_be_drawn():
    async with playing("nim") as player:
        await player.press("t", *"+" * 3)
        await player.until(lambda: not player.page.play.activity.is_training)
        assert "UNBEATABLE" in player.text


async def test_the_row_says_who_won_each_game_and_a_click_on_it_goes_there():
    async with playing("nim") as player:
        for choose in (max, min, max):
            await player.play_out(choose)
            await player.press("enter")
        assert "Who won ▀▀ ▀▀ ▄▄  " in player.lines[-4]
        await player.click("▀▀ ▄▄")
        assert player.page.play.viewed == 2


async def test_the_map_lights_the_game_in_hand_and_lets_the_rest_recede():
    async with playing("nim") as player:
        await player.catch_up()
        await player.press("v")
        names = {
            part.text.strip(): part.style.reverse for strip in player.strips[2:19] for part in strip
        }
        assert {name for name, is_lit in names.items() if is_lit and name.isdigit()} - {"000"} == {
            "333",
            "033",
        }
        assert "222" in player.text


async def test_the_cursor_leaves_nims_matches_as_they_are():
    async with playing("nim:piles=4", seat="second") as player:
        await player.press("p", "left")
        heads = [line.split("││")[0].count("▄██▄") for line in player.lines]
        assert (max(heads), "▒" in player.text, player.text.count("▲▲")) == (4, False, 2)


@pytest.mark.parametrize(
    ("choose", "offer"), [(min, "l Lesson"), (max, "Teach her")], ids=["losing", "winning"]
)
async def test_a_contest_is_offered_once_it_makes_sense(choose, offer):
    async with playing("nim", seat="second" if choose is max else "first", seed=3) as player:
        await player.play_out(choose)
        assert offer not in player.lines[-1]
        await player.press("enter")
        await player.play_out(choose)
        assert offer in player.lines[-1]
