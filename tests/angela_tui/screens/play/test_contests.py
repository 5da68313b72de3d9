"""Review, hints, You start, Find the win and Teach her, through the real screens."""

import re
from random import Random

import pytest

from angela_tui.storage.library import Library
from angela_tui.storage.scorebook import FIND_THE_WIN, GAME, PUZZLE, TEACH_HER, Scorebook
from solvers.games import Outcome, Seat
from tests.piloting import playing
from tests.support import overhearing, state_of

SLIP = 2  # A seed with which her first draw at 3,3,3 is a losing one.


def results(contest):
    found = Scorebook(pytest.fail).all_scores().items()
    return [result for (kind, _), scores in found if kind == contest for result in scores.results]


def outcomes(contest):
    return [(result.outcome, result.aided) for result in results(contest)]


async def test_a_lost_game_is_reviewed_and_retried_and_the_retry_counts_for_nothing():
    async with playing("nim", seed=SLIP) as player:
        life = player.page.play.life
        await player.play_out(min)
        assert "let it go" in player.said
        learned = state_of(life.machine)
        await player.press("u")
        assert "learned" not in player.said
        await player.click("r Review")
        assert "Why you lost" in player.text
        assert "threw it away" in player.text
        await player.click("Retry from here")
        await player.play_out()
        assert player.said.startswith("You win")
        await player.press("escape", "home")
        assert "move 1 of" in player.text
        assert state_of(life.machine) == learned
    assert outcomes(GAME) == [(Outcome.LOSS, False)]


async def test_a_game_of_her_training_can_be_reviewed():
    async with playing("hexapawn") as player:
        await player.train()
        await player.press("DO:Last_counter_lost", "r")
        assert "Why she lost" in player.text
        assert "she was winning" in player.text


async def test_a_replay_is_the_game_that_was_played_even_tomorrow():
    async with playing("nim", seat="second") as player:
        await player.press("c", "3")
        await player.play_out()
        played = [move.move for move in player.page.scene.board.played]
    async with playing("nim") as player:
        await player.press("w")
        assert "take 3 from C" in player.said
        await player.catch_up()
        assert [move.move for move in player.page.scene.board.played] == played


@pytest.mark.parametrize("seed", range(4))
async def test_after_a_game_her_box_names_the_move_that_she_made(seed):
    async with playing("noughts", seed=seed) as player:
        await player.play_out()
        scene = player.page.scene
        drawn = scene.board.played[scene.board.trail.index(scene.boxes.drawn[-1])]
        assert scene.board.as_on_board(scene.boxes.in_hand) == drawn.before


@pytest.mark.parametrize("game", ["nim", "nim:piles=1,1,1,1,1,1,2,3", "hexapawn", "noughts"])
async def test_three_hints_and_enter_make_a_best_move(game):
    async with playing(game, seat="second") as player:
        scene, graph = player.page.scene, player.page.play.life.graph
        await player.press("h", "h")
        assert scene.board.shown_move is None
        await player.press("h", "enter")
        assert graph.values.best[scene.board.trail[0]]
        await player.play_out()
    assert [aided for _, aided in outcomes(GAME)] == [True]


async def test_you_start_against_a_trained_angela_and_her_boxes_keep_the_secret():
    async with playing("nim") as player:
        await player.train()
        await player.press("t")
        await player.until(lambda: player.said.startswith("Fully trained"))
        await player.press("y")
        assert player.page.scene.board.your_turn
        assert "empty" not in player.text
        assert not re.search(r"\d{3}", player.text.partition("\n")[2])
        await player.press("b", "3")
        await player.catch_up()
        assert "box 0 3 3 is empty, so Angela resigns" in player.said
        assert player.page.play.life.training.seat is Seat.FIRST
        await player.press("enter", "tab", "escape")
        assert player.page.scene.board.position == (3, 3, 3)
        await player.play_out()
    assert outcomes(GAME) == [(Outcome.WIN, False), (Outcome.WIN, True)]


async def test_having_given_up_she_still_plays_and_does_not_say_which_box():
    async with playing("nim:piles=2,3", seat="second") as player:
        await player.train()
        assert "given up" in player.said
        assert "2 2" not in player.said
        await player.press("n", "a", "1")
        await player.catch_up()
        assert "draws" in player.said


async def test_resigning_before_a_move_is_no_win_for_you():
    async with playing("hexapawn", seat="first") as player:
        await player.train()
        games = player.page.play.life.games
        await player.press("n", "n")
        assert "first box is empty" in player.said
        assert player.page.play.life.games == games
    assert not results(GAME)


async def test_find_the_win_keeps_a_streak_which_a_slip_ends_even_if_you_leave():
    async with playing() as player:
        await player.press("DO:Find_the_win")
        for streak in (1, 2, 3):
            await player.sees("Find the move")
            said = overhearing(player.page.scene)
            await player.play_out()
            assert f"{streak} in a row · best {streak}" in player.text
            assert any("she knows that she is lost" in text for text in said)
            await player.press("enter")
        await player.sees("Position 4")
        fourth = player.page.scene.board.position
        await player.press("escape", "DO:Find_the_win")
        await player.sees("Position 4")
        scene = player.page.scene
        assert scene.board.position == fourth
        slip = min(scene.graph.edges(0), key=scene.graph.worth.item)
        player.page.play_move(scene.graph.move_of(fourth, slip))
        assert "3 in a row" in player.text
        await player.press("escape", "DO:Find_the_win")
        await player.sees("0 in a row · best 3")
    assert outcomes(FIND_THE_WIN) == [(Outcome.WIN, False)] * 3 + [(Outcome.LOSS, False)]
    assert not Library(pytest.fail).entries()


@pytest.mark.parametrize("game", ["hexapawn", "noughts"])
async def test_find_the_win_at_other_games_and_with_the_xray(game):
    async with playing(game) as player:
        await player.press("DO:Find_the_win")
        await player.sees("Find the move")
        await player.press("x")
        await player.play_out()
        assert "1 with help" in player.said


async def test_teach_her_waits_for_you_and_keeps_a_best(monkeypatch):
    monkeypatch.setattr("angela_tui.storage.requests.new_seed", lambda: 1)
    async with playing() as player:
        await player.press("DO:Teach_her", "enter")
        await player.sees("par is 12")
        await player.play_out()
        left = state_of(player.page.play.life.machine)
    async with playing() as player:
        await player.press("DO:Teach_her")
        assert "in game 2" in player.text
        await player.press("enter", "t")
        await player.sees("1 game")
        life, to_go = player.page.play.life, []
        assert state_of(life.machine) == left
        dice = Random(1)
        while not life.verdict.unbeatable and life.games < 80:
            to_go.append(player.page.mode.to_go)
            await player.press("n")
            await player.play_out(lambda edges, key: max(dice.sample(edges, len(edges)), key=key))
        assert to_go == sorted(to_go, reverse=True)
        assert f"unbeatable when she starts, in {life.games} games" in player.said
        await player.sees("UNBEATABLE")
        await player.press("enter")
        assert f"your best is {life.games} games" in player.text
    assert [(each.count, each.aided) for each in results(TEACH_HER)] == [(life.games, False)]
    assert not results(GAME)
    assert not Library(pytest.fail).entries()


async def test_the_lift_has_the_screen_to_itself_and_reviews_a_detour():
    async with playing("lift") as player:
        await player.press("1", "enter", "1", "enter")
        assert player.page.board.region.width == 80
        await player.play_out()
        await player.press("r")
        assert "1 trip of 13 got no nearer" in player.text
    assert [(each.count, each.par, each.aided) for each in results(PUZZLE)] == [(13, 11, False)]


async def test_the_record_is_shown_and_can_be_reset():
    async with playing("nim:last=wins", seed=SLIP) as player:
        await player.play_out()
        await player.press("DO:Your_record")
        (row,) = (line for line in player.lines if "Nim 3,3,3, last wins" in line)
        assert row.split()[5:9] == ["1", "0", "0", "1"]
        await player.press("DO:Reset", "enter")
        assert results(GAME)
        await player.press("DO:Reset", "left", "enter")
        assert "Nim" not in player.text
    assert not results(GAME)


async def test_find_the_win_gives_a_cup_as_the_best_run_is_passed():
    cups = []
    async with playing() as player:
        await player.press("DO:Find_the_win")
        for choose in (max, min, max, max, max):
            await player.sees("Find the move")
            await player.play_out(choose)
            cups.append("YOUR BEST" in player.text)
            await player.press("enter")
    assert cups == [False, False, False, True, False]
