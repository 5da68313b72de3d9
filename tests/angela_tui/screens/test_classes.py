"""A class in one process: what a pair can do, what their teacher sees, and what passes between."""

import json
from functools import partial
from pathlib import Path

import pytest
from msgspec.structs import replace

from angela_tui.controllers.classes.beginning import begin_class
from angela_tui.controllers.classes.link import LOCKED
from angela_tui.controllers.classes.progress import progress_of
from angela_tui.controllers.classes.register import Register
from angela_tui.storage.classes import ClassFile, Progress
from solvers.errors import InputError
from tests.school import a_class, pupils, taught, teaching

LESSON = "nim:piles=6:last=wins:take=2"
AWKWARD = "=[/b]<i>'$x"


@pytest.fixture
def file():
    return begin_class("8B", None)


async def hears(player):
    player.app.exchange()
    await player.settle()


async def test_a_pair_has_hints_only_while_they_are_unlocked(file):
    async with pupils(file, file.add("Front desk")) as player:
        game, play = player.page, player.page.play
        await player.play_out(min)
        while not player.said.startswith("Angela wins"):
            await player.press("enter")
            await player.play_out(min)
        assert player.said == "Angela wins: she took the last match."
        games = play.life.games
        await player.press(*"htxru+.l")
        assert player.notices == LOCKED
        assert (player.page, play.life.games, play.scene.looking.xray) == (game, games, False)
        offered = {each.label for each in game.commands() if each.enabled and each.label}
        looks = {"View map", "Boxes", "Map", "Empty boxes", "Game before", "Watch again"}
        offered.discard("Last counter lost")
        assert offered == {*looks, "Not you?"}

        file.change(has_hints=True)
        await hears(player)
        await player.press("x", "r")
        await player.sees("Why you lost")
        file.change(has_hints=False)
        await hears(player)
        assert (player.page, play.scene.looking.xray) == (game, False)


async def test_a_hint_is_put_away_when_hints_are_locked(file):
    file.change(has_hints=True)
    async with pupils(file, file.add("Front desk")) as player:
        await player.press("x")
        assert player.page.board.mathematics().endswith("leave a multiple of 3.")
        await player.press("h")
        file.change(has_hints=False)
        await hears(player)
        assert player.said.startswith("You start.")
        await player.press("f1")
        assert "Hint" not in player.text


async def test_esc_or_a_click_leaves_a_box_and_a_pair_who_leave_are_away(file):
    async with pupils(file, file.add("Front desk")) as player:
        for leave in (partial(player.press, "escape"), partial(player.click, "Esc goes back")):
            await player.press("tab")
            assert player.page.scene.looking.box is not None
            await leave()
            assert "Your move" in player.text
        await hears(player)
        assert file.pairs(print)[0].is_here
    assert not file.pairs(print)[0].is_here


@pytest.mark.parametrize("name", ["ANN & BO", "bo and ann", "Bo,Ann", " Ann+Bo"])
def test_a_pair_is_known_however_they_write_their_names(file, name):
    file.add("Ann & Bo"), file.add("Ann & Bob"), file.add("&"), file.add("+")
    with pytest.raises(InputError, match="Another pair"):
        file.add(name)


async def test_only_games_by_hand_count_and_locking_the_hints_ends_training(file):
    file.change(has_hints=True)
    async with pupils(file, pair := file.add("Front desk")) as player:
        await player.play_out()
        await player.press("t")
        await player.until(lambda: player.page.play.life.games > 1)
        file.change(has_hints=False)
        await hears(player)
        assert player.page.play.activity.BY_HAND
        player.page.play.life.train(500)
    async with pupils(file, pair) as player:
        assert player.page.play.life.verdict.unbeatable
    progress = file.pairs(print)[0].progress
    assert (progress.games, progress.unbeatable_at, progress.has_trained) == (1, None, True)
    assert len(progress.discarded) == progress.losses


async def test_a_pause_covers_the_screen_and_stops_both_players(file):
    async with pupils(file, file.add("Front desk")) as player:
        board = player.page.scene.board
        await player.press("1")
        file.change(is_paused=True)
        await hears(player)
        assert "Look up" in player.text and "Matches" not in player.text
        await player.press("1", "enter", "q")
        await player.mouse(12, 10, clicks=1)
        player.pass_time(60)
        assert (len(board.played), player.app.return_code) == (1, None)
        file.change(is_paused=False)
        await hears(player)
        await player.sees("Your move")
        assert len(board.played) == 2


async def test_a_pair_who_finish_are_reported_and_given_a_challenge(file):
    async with pupils(file, file.add("Front desk")) as player:
        await player.teach()
        life = player.page.play.life
        assert "press n" in player.said
        await player.press("n")
        await player.sees("Position 1")
        await player.press("h")
        assert player.notices == LOCKED
    progress = file.pairs(print)[0].progress
    assert progress.unbeatable_at == progress.games == life.games
    assert set(progress.discarded) == {("5", "4"), ("4", "2"), ("3", "2"), ("3", "1"), ("2", "1")}


async def test_a_pair_hears_of_a_new_name_and_is_sent_to_the_door_when_removed(file):
    async with pupils(file, pair := file.add("Front desk")) as player:
        sent = []
        player.app.open_url = lambda url, new_tab: sent.append(url)
        await player.click("Not you?")
        file.rename(pair, AWKWARD)
        await hears(player)
        assert AWKWARD in player.lines[0]
        file.remove(pair)
        await player.play_out()
        await hears(player)
        assert (sent, file.pairs(print)) == (["./"] * 2, [])


async def test_the_teacher_sees_games_arrive_and_runs_the_lesson(file):
    async with teaching(file) as teacher:
        await teacher.sees("Nobody is here yet")
        pair = file.add(AWKWARD)
        file.report(pair, progress_of(taught(LESSON, 30, seed=1, slips=0)))
        await teacher.sees("1 of 1 unbeatable")
        assert AWKWARD in teacher.text

        await teacher.press("space")
        await teacher.click("Unlock hints")
        await teacher.do("Hide names")
        assert "PAUSED" in teacher.text and "Pair 1" in teacher.text and AWKWARD not in teacher.text
        state = file.read()
        assert (state.is_paused, state.has_hints, state.resumed_at) == (True, True, 0)
        await teacher.press("space")
        assert not file.read().is_paused and file.read().resumed_at

        await teacher.press("DO:Add_a_paper_pair", *"Hall", "tab", "9", "tab", "1", "0", "enter")
        assert "Won must be a whole number from 0 to 9" in teacher.text
        await teacher.press("backspace", "tab", "7", "enter")
        await teacher.sees("unbeatable at game 7")
        await teacher.press("f2")
        await teacher.type("hall")
        assert "Another pair is called" in teacher.text
        await teacher.type("Corner")
        await teacher.press("DO:Export", "down", "enter", "enter")
        await teacher.sees("Wrote")
        exported = json.loads(Path("class-8b.json").read_text())
        assert [each["name"] for each in exported["pupils"]] == ["Corner", "Hall"]

        await teacher.press("down", "delete", "left", "enter")
        assert [each.name for each in file.pairs(print)] == ["Corner"]


async def test_a_class_is_deleted_whole_but_not_while_it_is_served(file, home):
    file.folder_of(file.add("Front desk")).mkdir(parents=True)
    async with teaching(file) as teacher:
        with file.serving():
            await teacher.press("DO:Delete_the_class")
        assert "First stop its server" in teacher.notices
        await teacher.press("DO:Delete_the_class", "left", "enter")
        await teacher.until_quit()
    assert not any(b"Front desk" in path.read_bytes() for path in home.rglob("*") if path.is_file())
    with pytest.raises(InputError, match="no class called"):
        ClassFile.find("8B")


async def test_every_counter_of_a_large_game_is_on_some_page():
    async with teaching(a_class("nim:piles=40:take=30", pairs=0)) as teacher:
        await teacher.press("v")
        graph, pages = teacher.page.register.graph, {teacher.text: None}
        while await teacher.press("down") or teacher.text not in pages:
            pages[teacher.text] = None
        shown = sum(page.count(" nobody ") - 1 for page in pages)  # One is in the question.
        assert shown == graph.kinds(graph.favoured_seat).sum()


@pytest.mark.parametrize(
    ("progress", "minutes_ago", "resumed_ago", "words"),
    [
        (Progress(games_since_loss=5, wins_missed=1), 2, 99, "playing"),
        (Progress(games_since_loss=2, wins_missed=2), 0, 99, "Help: missed 2 wins"),
        (Progress(games_since_loss=6), 0, 99, "Help: no win in 6 games"),
        (Progress(), 4, 99, "Help: no game for 4 min"),
        (Progress(), 4, 1, "playing"),
        (Progress(wins_missed=2), 60, 99, "away"),
        (Progress(unbeatable_at=9, games_since_loss=20), 9, 99, "✓ unbeatable at game 9"),
    ],
)
def test_who_needs_help(file, progress, minutes_ago, resumed_ago, words):
    busy, other = file.add("Busy"), file.add("Other")
    file.change(resumed_at=busy.active_at - 60 * resumed_ago)
    register = Register(file, print)
    register.pairs[1] = replace(
        other,
        is_here=minutes_ago < 60,
        progress=progress,
        active_at=busy.active_at - 60 * minutes_ago,
    )
    assert register.standing(register.pairs[1])[0] == words


def test_only_careless_pupils_miss_wins():
    missed = [
        sum(progress_of(taught(LESSON, 6, seed, slips)).wins_missed for seed in range(20))
        for slips in (0, 1)
    ]
    assert missed[0] == 0 < missed[1]


async def test_a_long_list_of_pairs_scrolls_and_a_click_offers_to_change_one():
    async with teaching(file := a_class(pairs=30)) as teacher:
        assert "By the window" not in teacher.text and "more: scroll" in teacher.text
        await teacher.press("pagedown", "pagedown")
        await teacher.click("By the window")
        await teacher.click("take them off")
        await teacher.press("left", "enter", "delete", "left", "enter")
        assert [pair.number for pair in file.pairs(print)] == list(range(1, 30))
