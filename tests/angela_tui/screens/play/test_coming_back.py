"""A game in hand is never lost: not by leaving, a kill, looking back or a stray click."""

import shutil

import pytest

from angela_tui.storage.library import Library
from angela_tui.storage.scorebook import FIND_THE_WIN, GAME, PUZZLE, TEACH_HER
from solvers.games import Seat
from tests.piloting import playing
from tests.support import SQUARES, install, results, state_of, store, trained


async def move(player, choose=max):
    await player.catch_up()
    board = player.page.scene.board
    graph = board.graph
    edge = choose(graph.edges(graph.node_of(board.position)), key=graph.worth.item)
    player.page.play_move(graph.move_of(board.position, edge))
    await player.catch_up()


def game_of(player):
    board = player.page.scene.board
    return board.graph.game.id, board.position, [each.move for each in board.played]


WAYS_IN = {
    "hanoi": ("hanoi", ""),
    "lift": ("lift", ""),
    "one pile": ("nim:piles=9:last=wins:take=3", ""),
    "you start": ("noughts", "y"),
    "class": ("hexapawn:size=4x4", "p"),
    "find the win": ("hexapawn", "DO:Find_the_win"),
    "teach her": (None, "DO:Teach_her down down enter"),
}


@pytest.mark.parametrize("way", WAYS_IN)
async def test_after_a_kill_continue_comes_back_to_the_same_game_and_the_same_draws(way, home):
    game, keys = WAYS_IN[way]
    async with playing(game) as player:
        await player.press(*keys.split())
        await player.until(lambda: player.page.is_mounted and hasattr(player.page, "play"))
        if way == "find the win":
            await player.sees("Position")
        await move(player)
        left, heading = game_of(player), player.page.heading()
        shutil.copytree(home, frozen := home.with_name("frozen"))
        await move(player)
        one_move_on = game_of(player)
    shutil.rmtree(home)
    frozen.rename(home)
    async with playing() as player:
        await player.sees("your game is waiting")
        await player.press("enter")
        await player.until(lambda: hasattr(player.page, "play"))
        assert (game_of(player), player.page.heading()) == (left, heading)
        await move(player)
        assert game_of(player) == one_move_on != left


async def test_practice_is_kept_too():
    async with playing("hexapawn:size=4x4") as player:
        await player.play_out(min)
        await player.press("r", "home", "enter")
        await player.sees("not scored")
        await move(player)
        left = game_of(player)
    async with playing() as player:
        await player.press("DO:Continue")
        await player.sees("not scored")
        assert game_of(player) == left


async def test_her_opening_draw_is_the_same_however_often_you_come_back():
    openings = set()
    async with playing() as player:
        for _ in range(4):
            await player.press("1")
            await player.sees("Your move")
            openings.add(player.page.scene.board.position)
            await player.press("escape")
    assert len(openings) == 1


async def test_a_game_chosen_in_the_set_up_is_the_one_to_continue():
    async with playing("nim") as player:
        await player.press("s", "down", "enter", "enter")
        await player.until(lambda: hasattr(player.page, "play") and "match wins" in player.lines[0])
        title = player.page.heading()
    async with playing() as player:
        await player.press("DO:Continue")
        await player.until(lambda: hasattr(player.page, "play"))
        assert player.page.heading() == title


async def test_an_attempt_with_real_matchboxes_is_kept():
    async with playing("jugs") as player:
        await player.press("p", "space", "space")
        assert (left := game_of(player))[2]
    async with playing("jugs") as player:
        assert (game_of(player), player.page.play.in_class) == (left, True)


@pytest.mark.parametrize("way_back", ["escape", "enter", "n enter"])
async def test_looking_back_keeps_the_game_and_her(way_back):
    store("Ada", life := trained("hexapawn:size=4x4", games=40))
    async with playing("hexapawn:size=4x4") as player:
        await move(player)
        left = game_of(player)
        await player.press("[")
        await player.click("game 1", shift=(0, -1))
        await player.sees("After game 4 of 40")
        await player.press(*way_back.split())
        assert game_of(player) == left
        assert state_of(player.page.play.life.machine) == state_of(life.machine)
    assert len(Library(pytest.fail).entries()) == 1


async def test_a_copy_of_her_past_is_made_only_when_it_is_asked_for():
    store("Ada", trained())
    async with playing("nim") as player:
        await player.press("[", "[", "n")
        await player.click("As she is now")
        assert player.page.play.saver.machine.name == "Ada"
        await player.press("[", "[", "t")
        await player.click("A copy of her past")
        assert player.page.play.saver.machine.name.startswith("Ada from game")


async def test_a_game_that_her_reply_ends_is_not_lost_by_looking_back():
    game = "nim:piles=3:last=wins"
    store("Ada", life := trained(game, until="clean", anywhere=True))
    async with playing(game, seat="second") as player:
        await player.press("1", "[", "escape")
        assert (player.page.play.life.games, len(results(GAME))) == (life.games + 1, 1)
        assert "Angela wins" in player.said


async def test_watching_her_solve_it_keeps_your_try_which_is_then_helped():
    async with playing("lift") as player:
        await move(player)
        left = game_of(player)
        await player.press("t")
        assert "counts as help" in player.lines[0]
        await player.press("t")
        await player.train()
        await player.press("enter")
        assert game_of(player) == left
        await player.play_out()
    assert [each.aided for each in results(PUZZLE)] == [True]


@pytest.mark.parametrize("by_mouse", [False, True])
async def test_after_a_fatal_trip_going_on_takes_back_only_that_trip(by_mouse):
    async with playing("lift") as player:
        await move(player)
        await move(player)
        left = game_of(player)
        await move(player, min)
        await (player.click("takes it back") if by_mouse else player.press("enter"))
        assert game_of(player) == left


async def test_a_double_click_on_the_last_match_leaves_the_result_on_show():
    async with playing("nim:piles=2:last=wins", seat="second") as player:
        x, y = next((line.index("██"), y) for y, line in enumerate(player.lines) if "██" in line)
        await player.mouse(x, y, clicks=2)
        await player.mouse(x, y, clicks=1)
        assert "You win" in player.said
        assert "Review" in player.lines[-1]
        await player.click("Enter: play again")
        assert player.page.scene.board.your_turn


async def test_a_double_click_on_a_square_marks_it_and_no_more():
    async with playing("noughts", seat="second") as player:
        x, y = map(int, player.page.board.region.center)
        await player.mouse(x, y - 1, clicks=2)
        assert len(player.page.scene.board.played) == 1
        assert "taken" not in player.said


async def test_after_a_copy_the_highlight_and_continue_stay_with_her():
    for name in ("Cleo", "Beth", "Ada"):
        store(name, trained(games=len(name)))
    async with playing() as player:
        for keys, name in ((["DO:Machines"], "Ada"), (["DO:Machines", "down", "down"], "Beth")):
            await player.press(*keys, "DO:Copy", "enter")
            await player.sees(f"{name} (2)")
            assert player.page.chosen.summary.name == name
            await player.press("escape")
        await player.press("DO:Continue")
        await player.until(lambda: hasattr(player.page, "play"))
        assert player.page.play.saver.machine.name == "Ada"


async def test_a_reset_machine_starts_with_no_game_in_hand(angela):
    async with playing("nim", name="Ada") as player:
        await player.play_out()
    assert angela("machines", "reset", "Ada", "--yes").status == 0
    async with playing("nim") as player:
        assert (player.page.play.life.games, game_of(player)[2]) == (0, [])


async def test_hints_in_find_the_win_outlast_leaving():
    async with playing() as player:
        await player.press("DO:Find_the_win")
        await player.sees("Position")
        await player.press("h", "h", "h", "escape", "DO:Find_the_win")
        await player.sees("Position")
        assert player.page.play.hand.is_helped
        await player.play_out()
    assert [each.aided for each in results(FIND_THE_WIN)] == [True]


async def test_find_the_win_has_a_run_for_each_set_of_rules():
    for game, streak in (("nim", 0), ("nim:last=wins", 0), ("nim:piles=2,3", 1), ("nim:take=2", 0)):
        async with playing(game) as player:
            await player.press("DO:Find_the_win")
            await player.sees(f"{streak} in a row")
            await player.play_out()


@pytest.mark.parametrize("keys", ["v", "DO:Map", "tab", "x", "h", "enter u"])
async def test_each_kind_of_help_is_announced_as_it_is_had(keys):
    store("Ada", trained())
    async with playing("nim") as player:
        await player.press("y")
        assert "with help" not in player.text
        await player.press(*keys.split())
        assert "counts as help" in player.lines[0]
        assert "with help" in player.page.board.border_subtitle


async def test_the_last_trip_scores_once_however_often_it_is_repeated():
    async with playing("lift") as player:
        await player.play_out()
        await player.press("u")
        await player.play_out()
        assert "Only your first solve" in player.said
    assert [(each.count, each.aided) for each in results(PUZZLE)] == [(11, False)]


async def test_a_finished_game_comes_back_after_a_reload_and_teaches_her_only_once():
    async with playing("nim") as player:
        await player.play_out()
        left, machine = game_of(player), state_of(player.page.play.life.machine)
        player.app.settings.set("screen", "game")
    async with playing(returning=True) as player:
        await player.sees("Enter: play again")
        assert (game_of(player), state_of(player.page.play.life.machine)) == (left, machine)
    assert len(results(GAME)) == 1


@pytest.mark.parametrize("keys", ["enter", "down enter", "down down down enter"])
async def test_following_the_hints_always_finishes_teaching_her(keys):
    async with playing() as player:
        await player.press("DO:Teach_her", *keys.split())
        await player.sees("could still lose")
        page, marked = player.page, set()
        while page.mode.to_go:
            assert page.play.life.games < 200
            page.play.catch_up()
            if not page.scene.board.your_turn:
                page.mode.play_again()
                continue
            for _ in range(3):
                page.play.activity.hint()
            if (box := page.scene.boxes.marked) is not None:
                graph, counters = page.scene.graph, page.play.life.machine.counters
                assert any(counters[edge] and graph.worth[edge] < 0 for edge in graph.edges(box))
                marked.add(box)
            page.play.play_move(page.scene.board.shown_move)
            page.play.catch_up()
        await player.press("n", "n")
    assert marked
    assert [each.aided for each in results(TEACH_HER)] == [True]


async def test_an_untrained_seat_says_so_and_offers_its_training():
    store("Ada", trained("noughts"))
    async with playing("noughts") as player:
        await player.sees("unbeatable when she starts")
        await player.press("y", "x")
        assert " 0%" not in player.text
        await player.press("x")
        assert "not trained for when you start" in player.text
        assert "t Train her for this" in player.lines[-1]
        await player.press("t")
        assert player.page.play.is_training_now
        assert player.page.play.life.training.seat is Seat.BOTH


async def test_a_clean_machine_that_is_opened_in_the_other_seat_has_not_given_up(angela):
    store("Ada", trained(until="clean", anywhere=True))
    async with playing("nim", seat="second") as player:
        await player.press("escape")
        await player.sees("Continue Nim 3,3,3: fully trained when she starts")
        await player.press("DO:Machines")
        await player.sees("fully trained going first")
    assert "gave" not in angela("machines", "list").out


async def test_no_risk_is_shown_as_nought_while_she_can_be_beaten():
    store("Ada", life := trained("noughts", opponent="perfect"))
    assert not life.verdict.unbeatable
    async with playing("noughts") as player:
        await player.press("x")
        assert "only a trap could" in player.text
        assert " 0%" not in player.text


async def test_an_empty_box_of_a_puzzle_is_not_called_lost():
    store("Ada", trained("lift"))
    async with playing("lift", size=(120, 40)) as player:
        await player.press("v")
        assert ("empty" in player.text, "lost" in player.text) == (True, False)


async def test_nothing_is_called_menace_that_does_not_use_its_rule():
    async with playing() as player:
        assert "MENACE" not in player.text
        await player.press("4")
        await player.sees("Your move")
        assert "MENACE" not in player.text


async def test_a_pawn_is_moved_by_enter_up_enter():
    async with playing("hexapawn") as player:
        await player.press("enter", "up", "enter")
        assert len(player.page.scene.board.played) >= 1
        assert "cannot" not in player.said


async def test_a_waiting_game_outlasts_a_change_of_her_seat(angela):
    async with playing("hexapawn", name="Ada") as player:
        await move(player)
        left = game_of(player)
    async with playing("hexapawn", name="Ada", seat="first") as player:
        assert game_of(player) == left


async def test_find_the_win_keeps_its_position_and_its_help_through_the_lesson():
    async with playing("nim:last=wins") as player:
        await player.press("DO:Find_the_win")
        await player.sees("Position 1")
        await player.press("h", "l")
        await player.sees("chapter 6")
        await player.press("escape")
        await player.sees("Position 1")
        assert player.page.play.hand.is_helped


@pytest.mark.parametrize("keys", ["w escape", "h t t enter"])
async def test_help_before_the_first_move_of_a_puzzle_counts(keys):
    store("Ada", trained("lift", games=None if keys[0] == "w" else 1))
    async with playing("lift") as player:
        await player.press(*keys.split())
        await player.play_out()
    assert [each.aided for each in results(PUZZLE)] == [True]


async def test_a_game_that_was_left_in_her_turn_is_not_taken_for_the_last_one_played():
    async with playing("nim") as player:
        await player.press("DO:Find_the_win")
        await player.sees("Position")
    async with playing() as player:
        await player.sees("Continue Find the win")


@pytest.mark.parametrize("keys", ["r home enter", "DO:Find_the_win"])
async def test_an_attempt_does_not_outlast_the_rules_of_its_game(keys):
    install()
    async with playing("squares") as player:
        await player.play_out()
        await player.press(*keys.split())
        await player.until(lambda: "Squares ·" in player.lines[0][3:])
    install(SQUARES.replace("21", "12") if keys[0] == "r" else SQUARES.replace("LOSS", "WIN"))
    async with playing() as player:
        await player.press("DO:Continue")
        await player.until(lambda: "have changed" in player.notices or hasattr(player.page, "play"))
        if keys == "DO:Find_the_win":
            graph, now = player.page.scene.graph, player.page.scene.board.origin
            assert graph.values.value[graph.node_of(now)] > 0


async def test_enter_during_her_turn_only_finishes_it():
    async with playing("nim", seat="second") as player:
        await player.press("b", "1", "enter")
        assert (len(player.page.scene.board.played), player.page.scene.board.your_turn) == (2, True)


async def test_a_second_window_comes_back_to_its_own_copy():
    store("Ada", trained(games=3))
    async with playing("nim") as first, playing("nim") as second:
        await move(second)
        left = game_of(second)
        await second.press("escape")
        await first.play_out()
        await second.press("1")
        await second.until(lambda: hasattr(second.page, "play"))
        assert (second.page.play.saver.machine.name, game_of(second)) == ("Ada (2)", left)


async def test_a_new_game_is_not_announced_as_helped():
    async with playing("lift") as player:
        await player.press("h", "n")
        assert "with help" not in player.text
