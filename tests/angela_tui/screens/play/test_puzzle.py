from tests.piloting import playing
from tests.support import overhearing


async def test_following_hints_takes_the_fewest_trips():
    async with playing("lift") as player:
        await player.press(*["h", "h", "h", "enter"] * 11)
        assert player.said.startswith("You win! In 11 trips")
        assert "PERFECT" not in player.text  # It had help.


async def test_a_fatal_trip_is_explained_and_can_be_undone():
    async with playing("lift") as player:
        await player.press("enter")
        assert "will not move empty" in player.said
        await player.press("2", "enter")
        assert "3 vampires bite 2 maidens on the ground floor" in player.said
        await player.press("u", "1", "1", "1")
        assert "holds only 2" in player.said


async def test_the_lift_is_loaded_and_sent_by_mouse():
    async with playing("lift") as player:
        await player.click("█V█")
        await player.click("█M█")
        await player.click("Go ↑")
        assert player.page.play.life.graph.game.text(player.page.scene.board.position) == "2,2,up"


async def test_her_attempts_give_reasons_and_her_route_is_shown_beside_the_shortest():
    async with playing("lift") as player:
        said = overhearing(player.page.scene)
        await player.press("t")
        await player.catch_up()
        log = " ".join(said)
        assert all(reason in log for reason in ("bite", "in a circle", "a dead end", "Solved in"))
        await player.press("w")
        assert "Shortest · 11 trips" in player.text
        await player.press(*["right"] * 11)
        assert "arrived" in player.text


async def test_she_proves_an_impossible_puzzle_impossible():
    async with playing("lift:vampires=4:maidens=4") as player:
        await player.train()
        assert player.said.startswith("Impossible")


async def test_in_class_her_attempt_follows_the_real_boxes():
    async with playing("lift") as player:
        await player.press("p", "3", "space")
        assert "Attempt 1 fails: 3 vampires bite" in player.said


async def test_a_best_and_a_perfect_solve_each_get_a_cup_and_a_worse_one_does_not():
    async with playing("hanoi:discs=1") as player:
        for pegs, cup in (
            ("abbaabbc", None),
            ("abbc", "your best"),
            ("abbc", None),
            ("ac", "perfect"),
        ):
            await player.press("n", *pegs)
            triumph = player.page.scene.board.triumph
            assert player.said.startswith("You win")
            assert (triumph and triumph.title) == cup
