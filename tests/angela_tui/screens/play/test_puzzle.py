from tests.piloting import playing


async def test_following_hints_takes_the_fewest_trips():
    async with playing("lift") as player:
        await player.press(*["h", "h", "h", "enter"] * 11)
        assert player.said.startswith("You win! In 11 trips")
        assert "11 trips, by 4 routes" in player.text


async def test_a_fatal_trip_is_explained_and_can_be_undone():
    async with playing("lift") as player:
        await player.press("enter")
        assert "will not move empty" in player.said
        await player.press("m", "enter")
        assert "3 vampires bite 2 maidens on the ground floor" in player.said
        await player.press("u", "v", "v", "v")
        assert "holds only 2" in player.said


async def test_the_lift_is_loaded_and_sent_by_mouse():
    async with playing("lift") as player:
        await player.click("◥V◤")
        await player.click("◢M◣")
        await player.click("Go ↑")
        assert player.page.play.life.graph.game.text(player.page.scene.board.position) == "2,2,up"


async def test_her_attempts_give_reasons_and_her_route_is_shown_beside_the_shortest():
    async with playing("lift") as player:
        await player.press("t")
        await player.catch_up()
        log = " ".join(text for text, _ in player.page.scene.words.log)
        assert all(reason in log for reason in ("bite", "a repeat", "a dead end", "Solved in"))
        await player.press("r")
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
