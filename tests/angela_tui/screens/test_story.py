"""The story on the real screen, by keys alone and by the pointer alone."""

import pytest

from angela_tui.controllers.chapters import CHAPTERS
from angela_tui.controllers.story.asks import Flip, Move, Pick
from angela_tui.screens.home import HomePage
from tests.piloting import playing
from tests.storytelling import good_answer
from tests.support import store, trained


async def by_keys(player, told, answer):
    ask = told.ask
    if isinstance(ask, Pick):
        await player.press(*["right"] * (answer - told.pointed), "enter")
    elif isinstance(ask, Flip):
        await player.press(str(answer))
    elif told.teller.life.graph.is_puzzle:
        vampires, maidens = ask.moves[answer]
        await player.press(*"1" * vampires, *"2" * maidens, "enter")
    else:
        pile, matches = ask.moves[answer]
        await player.press("abcde"[pile], *["left"] * (matches - 1), "enter")


async def by_pointer(player, told, answer):
    """Click each thing that can be clicked, until the answer has been given."""
    page, ask, answers = player.page, told.ask, told.story.begun[told.number].answers
    given = len(answers)
    if isinstance(ask, Pick) and not ask.counters:
        y = page.query_one("#buttons-row").region.y
        await player.mouse(player.lines[y].index(f" {ask.labels[answer]} ") + 1, y, clicks=1)
        return
    if told.teller.life.graph.is_puzzle:
        for _ in range(3):
            await player.click("Hint")
        await player.click("Go ↑" if told.teller.scene.board.position.lift_down else "Go ↓")
        return
    pane = page.focused or page.query_one("#exhibit")
    wanted = ask.moves[answer] if isinstance(ask, Move) else (answer,)
    for area, click, _ in pane._canvas._targets:
        if getattr(click.args[0], "args", click.args) == wanted:
            await player.mouse(*(pane.content_region.offset + area.offset), clicks=1)
            break
    assert len(answers) == given + 1


@pytest.mark.parametrize("give", [by_keys, by_pointer])
@pytest.mark.parametrize("number", CHAPTERS)
async def test_each_chapter_can_be_played_to_its_end_and_leads_on(number, give, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    monkeypatch.setenv("ANGELA_REDUCED_MOTION", "1")
    async with playing() as player:
        await player.open_chapter(number)
        told = player.page.telling
        while not told.is_over:
            await give(player, told, good_answer(told))
            told.playback.hurry()
            player.page.redraw()
            await player.settle()
            if isinstance(told.ask, Pick) and not told.ask.counters:
                assert all(label in player.lines[-2] for label in told.ask.labels)
            assert "…" not in "".join(player.lines[-5:-2])
        assert player.lines[0].count("✓") == 1
        if number < len(CHAPTERS):
            await (player.press("enter") if give is by_keys else player.click("Next: "))
            await player.sees(f"chapter {number + 1} of")
        elif give is by_keys:
            await player.press("enter")
            await player.sees("the word of 20")
        else:
            await player.click("See the other games")
            assert isinstance(player.page, HomePage)


async def test_a_newcomers_first_enter_brings_a_move_within_two_sentences():
    async with playing() as player:
        await player.press("enter")
        assert (player.said.count("."), type(player.page.telling.ask)) == (2, Move)
        assert "box" not in player.text


async def test_home_offers_the_next_chapter_until_it_is_set_aside():
    async with playing() as player:
        await player.press("enter", "a", "1", "]", "b", "1")
        await player.sees("Find a different move")
        left = player.lines
    async with playing() as player:
        await player.sees("Continue the story: chapter 2, A box for each position")
        await player.press("3", "escape")
        await player.press("up", "enter")
        await player.sees("Find a different move")
        assert player.lines == left
        await player.do("Set it aside")
        await player.sees("Continue Hexapawn")
        await player.open_chapter(2)
        await player.press("escape")
        await player.sees("Continue the story")


async def test_a_reload_comes_back_to_the_chapter():
    async with playing() as player:
        await player.open_chapter(8)
        await player.press("2")
        player.app.settings.set("screen", player.page.PLACE)
    async with playing(returning=True) as player:
        await player.sees("Flip 2 turned cabd into acbd")


async def test_someone_who_only_wants_a_game_is_not_held_up():
    store("Ada", trained(games=5))
    async with playing() as player:
        await player.sees("Continue Nim 3,3,3")
        await player.press("enter")
        await player.sees("Your move")
        game = player.page
        await player.press("l")
        await player.sees("chapter 6 of")
        await player.press("b", "2", "escape")
        assert player.page is game
        await player.press("escape")
        await player.sees("Continue Nim 3,3,3")


async def test_the_lift_offers_its_chapter_after_three_fatal_trips():
    async with playing("lift") as player:
        for fatal_trips in (1, 2, 3):
            await player.press("2", "enter")
            assert ("l Lesson" in player.lines[-1]) == (fatal_trips == 3)
            await player.press("u" if fatal_trips < 3 else "l")
        await player.sees("chapter 7 of")


async def test_backwords_offers_its_chapter_after_three_words_over_par():
    async with playing("backwords:word=bac") as player:
        for solved, word in enumerate(("ywz", "qpr", "")):
            await player.sees("par 1")
            await player.press("3", "3", "2")
            await player.sees("You win")
            assert ("l Lesson" in player.lines[-1]) == (solved == 2)
            if word:
                await player.do("Your own word")
                await player.type(word)
        await player.press("l")
        await player.sees("chapter 8 of")
