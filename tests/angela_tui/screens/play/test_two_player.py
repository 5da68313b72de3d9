import re

import pytest

from angela_tui.storage.library import Library
from solvers.games import Seat
from solvers.matchbox.opponents import Opponent
from tests.piloting import playing

SLIP = 2  # A seed with which her first draw at 3,3,3 is a losing one.


def saved_games():
    return {
        entry.summary.name: entry.summary.tally.games for entry in Library(pytest.fail).entries()
    }


def best_move(page):
    graph, position = page.play.life.graph, page.scene.board.position
    return graph.move_of(position, max(graph.edges(graph.node_of(position)), key=graph.worth.item))


async def play_nim_well(player):
    await player.catch_up()
    while player.page.scene.board.your_turn:
        pile, count = best_move(player.page)
        await player.press("abc"[pile], str(count))
        await player.catch_up()


async def test_all_19_boxes_and_60_counters_fit_in_80_by_24():
    async with playing("nim") as player:
        await player.press("y")
        shelf, graph = " ".join(line[29:] for line in player.lines[2:19]), player.page.scene.graph
        assert sorted(re.findall(r"\d{3}", shelf)) == sorted(map(graph.counter_name, range(60)))
        assert all(
            " ".join(map(str, piles)) in shelf
            for piles in player.page.play.life.graph.positions
            if any(piles)
        )


async def test_beat_her_train_her_and_lose_to_her():
    async with playing("nim", seed=SLIP) as player:
        await play_nim_well(player)
        assert player.said.startswith("You win")
        assert "59 of 60 counters" in player.text
        assert "jar: 1" in player.text
        assert saved_games() == {"Nim 3,3,3": 1}

        await player.train()
        assert player.said.startswith("Unbeatable after")
        assert "unbeatable when she starts" in player.text

        await player.press("n")
        await play_nim_well(player)
        assert player.said.startswith("Angela wins")
        assert "Angela 1 : 1 You" in player.text

        await player.press("t")
        await player.until(lambda: player.said.startswith("Fully trained"))
        await player.press("x")
        assert "17 of 60 counters" in player.text
        assert "Counters that lose: 0 · nobody can beat her" in player.text


async def test_a_whole_game_by_mouse():
    async with playing("nim:piles=4", seat="second") as player:
        await player.click("A  4", shift=(10, 0))
        assert player.page.scene.board.position == (1,)
        await player.catch_up()
        assert player.said.startswith("You win")
        await player.click("Enter: play again")
        assert player.page.scene.board.position == (4,)


async def test_a_click_beside_the_matches_during_her_turn_takes_none():
    async with playing("nim:piles=8:take=1") as player:
        await player.click("Angela's turn")
        assert (player.page.scene.board.position, player.page.scene.board.your_turn) == ((7,), True)


async def test_keys_typed_during_her_turn_are_not_dropped():
    async with playing("nim:piles=9:take=1") as player:
        await player.press("1", "1", "1")
        await player.catch_up()
        assert player.page.scene.board.position == (3,)


@pytest.mark.parametrize(
    ("keys", "reason"),
    [("a4", "only 3 matches"), ("a3", "at most 2"), ("d", "no pile D"), ("a0", "at least one")],
)
async def test_an_illegal_move_gets_its_reason_and_costs_nothing(keys, reason):
    async with playing("nim:take=2", seat="second") as player:
        await player.press(*keys)
        assert reason in player.said
        assert player.page.scene.board.position == (3, 3, 3)


async def test_undo_is_no_second_chance_at_her_draw():
    async with playing("nim:piles=5,7,9", seat="second") as player:
        replies = set()
        for _ in range(3):
            await player.press("a", "1")
            await player.catch_up()
            replies.add(player.page.scene.board.position)
            await player.press("u")
            assert player.page.scene.board.position == (5, 7, 9)
        assert len(replies) == 1
        await player.press("n")
        assert player.page.play.life.games == 0


async def test_she_is_warned_gives_up_and_takes_the_other_seat():
    async with playing("nim:piles=2,3", seat="second") as player:
        assert "You can win" in player.said
        await player.train()
        assert "given up" in player.said
        await player.press("DO:Refill")
        assert player.page.scene.board.your_turn
        await player.train()
        await player.click("Train going first")
        assert player.page.play.life.training.seat is Seat.FIRST


async def test_a_stall_is_explained_and_the_offer_goes_on_teaching():
    async with playing("hexapawn:size=4x3", opponent=Opponent.SELF) as player:
        await player.train()
        assert "stalled" in player.said
        await player.press("t")
        await player.until(lambda: player.said.startswith("Unbeatable"))


async def test_at_the_slowest_speed_a_step_is_one_draw():
    async with playing("nim") as player:
        playback = player.page.play.playback
        await player.press("minus", "minus", "full_stop")
        assert "draws" in player.said
        assert playback.paused
        while player.page.play.life.games == 0:
            await player.press("full_stop")
        await player.press("t")
        assert not playback.paused
        await player.press("escape")
        assert playback.paused


async def test_rewinding_brings_counters_back_and_playing_on_makes_a_copy():
    async with playing("nim:piles=2,3") as player:
        await player.train()
        life, games = player.page.play.life, player.page.play.life.games
        left = life.machine.counters.sum()
        await player.press("DO:Last_counter_lost", "DO:Last_counter_lost")
        assert player.page.scene.boxes.machine.counters.sum() == left + 1
        then = player.page.play.viewed
        await player.press("w")
        assert "draws" in player.said
        await player.press("n", "down", "enter")
        assert saved_games() == {"Nim 2,3": games, f"Nim 2,3 from game {then}": then}


async def test_a_missing_counter_leads_to_the_game_that_cost_it():
    async with playing("nim:piles=2,3") as player:
        await player.train()
        went = player.page.play.life.machine.gone_at[0]
        await player.press("tab", "home", "enter")
        await player.sees(f"game {went}")
        await player.press("enter")
        assert player.page.play.viewed == went > 0


async def test_she_is_the_same_tomorrow_and_a_fresh_one_keeps_the_old():
    async with playing("nim:piles=2,3") as player:
        await player.train()
        counters = player.page.play.life.machine.counters.tolist()
    async with playing() as player:
        await player.press("1")
        await player.until(lambda: "Nim 2,3" in player.text)
        assert player.page.play.life.machine.counters.tolist() == counters
        await player.press("DO:Fresh_Angela")
        assert player.page.play.life.games == 0
        assert sorted(saved_games()) == ["Nim 2,3", "Nim 2,3 (2)"]


async def test_fresh_saves_nothing(home):
    async with playing("nim", saving=False) as player:
        await player.train()
        assert "not saved" in player.text
    assert not list(home.rglob("*.db"))


async def test_play_goes_on_when_nothing_can_be_written(home):
    home.write_text("a file where the folder should be")
    async with playing("nim", seed=SLIP) as player:
        await play_nim_well(player)
        assert player.said.startswith("You win")
        assert "not saved" in player.text
        assert "not being saved" in player.notices


async def test_a_second_app_plays_on_a_copy():
    async with playing("nim:piles=2,3") as first:
        await first.train()
        async with playing("nim:piles=2,3") as second:
            assert second.page.play.saver.machine.name == "Nim 2,3 (2)"
            assert "open in another" in second.notices


async def test_hexapawn_by_mouse_says_why_it_ended():
    async with playing("hexapawn") as player:
        while player.page.scene.board.your_turn:
            for square in best_move(player.page):
                await player.pilot.click(offset=(7 + 7 * (square % 3), 7 + 3 * (square // 3)))
            await player.catch_up()
        assert any(why in player.said for why in ("far row", "every pawn", "no move"))


async def test_noughts_and_crosses_scores_a_draw_and_follows_her_box():
    async with playing("noughts") as player:
        await player.train()
        await player.press("n")
        await player.catch_up()
        while player.page.scene.board.your_turn:
            await player.press(str(best_move(player.page).target + 1))
            await player.catch_up()
        assert player.said.startswith("A tie")
        assert "1 tied" in player.text
        name = player.page.play.life.graph.box_name(player.page.scene.boxes.in_hand)
        await player.until(lambda: re.search(rf"▸ *(box )?{name}( empty)? *◂", player.text))


async def test_in_class_nothing_moves_until_told_and_the_draw_can_be_entered():
    async with playing("nim") as player:
        await player.press("p", "n")
        assert not player.page.play.playback.tick(1000)
        await player.press("2", "space")
        assert player.page.scene.board.position == (1, 3, 3)


@pytest.mark.parametrize("real", [1, 2, 3])
async def test_a_real_draw_typed_just_after_hers_replaces_it(real):
    async with playing("nim") as player:
        await player.press("p", "n")
        assert "Enter draws for her" in player.text
        await player.press("space", str(real), "space")
        assert player.page.scene.board.position == (3 - real, 3, 3)


async def test_a_class_is_asked_which_counter_goes_before_it_sees():
    async with playing("nim:piles=6:last=wins:take=2") as player:
        await player.press("p", *"1 1 space 1 1 space 2".split())
        assert player.said.endswith("Which counter goes?")
        assert player.page.scene.boxes.machine.tally.discards == 0
        assert player.page.play.life.machine.tally.discards == 1
        await player.press("enter")
        assert player.page.scene.boxes.leaving


async def test_giving_up_wins_no_cup():
    async with playing("nim:piles=6:last=wins:take=2", seat="first") as player:
        life = player.page.play.life
        await player.train()
        assert life.verdict.gave_up
        assert not player.page.scene.board.triumph


async def test_a_real_draw_typed_too_late_is_not_ignored_in_silence():
    async with playing("nim") as player:
        await player.press("p", "t", "2")
        await player.sees("not used")


async def test_the_xray_names_the_winning_move():
    async with playing("nim:piles=1,3:last=wins", size=(120, 40), seat="second") as player:
        await player.press("x")
        assert "✓ wins: take 2 from B " in player.text.replace("\N{NO-BREAK SPACE}", " ")


async def test_the_xray_heads_its_columns_previews_the_cursor_and_shows_every_win():
    async with playing("nim:piles=5,6,7", seat="second") as player:
        await player.press("x", "down", "left")
        text = " ".join(player.text.split())
        assert "421 421" in text
        assert "110→100" in text
        assert "nim-sum 100→110" in text
        assert all(f"take 4 from {pile}" in text for pile in "ABC")


async def test_the_xray_gives_no_advice_once_the_last_match_has_gone():
    async with playing("nim:piles=2", seat="second") as player:
        await player.press("2", "x")
        assert player.page.board.mathematics() == "The game is over: the last match loses."


@pytest.mark.parametrize(("piles", "advice"), [("1,2", "an odd number"), ("2,3", "nim-sum of 0")])
async def test_the_xray_changes_its_rule_for_the_ending(piles, advice):
    async with playing(f"nim:piles={piles}", seat="second") as player:
        await player.press("x")
        assert advice in player.page.board.mathematics()


async def test_a_late_change_of_speed_leaves_the_verdict_on_show():
    async with playing("nim:piles=2,3") as player:
        await player.train()
        await player.press("plus")
        assert player.said.startswith("Unbeatable")


async def test_a_notice_that_is_showing_is_not_shown_twice():
    async with playing("nim", (120, 40)) as player:
        await player.press("t", "a", "b", "c")
        await player.sees("Esc pauses her")
        assert player.text.count("Esc pauses her") == 1
        await player.until(lambda: "Esc pauses her" not in player.text)
        await player.press("a")
        await player.sees("Esc pauses her")
