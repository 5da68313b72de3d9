"""A click, the wheel or a pane's own key shows what it did at once, with no tick to help it."""

import pytest

from tests.piloting import playing
from tests.tour import STOPS, arriving


@pytest.mark.parametrize(
    ("stop", "clicked", "then_shown"),
    [
        ("review of hexapawn", "a1 to a2", "move 1 of 5"),
        ("backwords review", "5. flip 6", "step 5 of 10"),
        ("word list", "10,666", "10,666 words of 9 letters"),
        ("word list", " 3   4 ", "need 8 flips and 3 spare flips"),
        ("lab result", "Michie's graph", "Guess first"),
        ("lab result", "First box", "mean counters"),
        ("lab set-up", "[ ] self", "[x] self"),
        ("found: route", "2 2 ↓", "Box 2 2 ↓"),
        ("found: line", "Won", "enter Next"),
        ("nim box", "1 2 2", "Box 1 2 2"),
        ("nim box", "take 3 from B", "B  3   ║    ║    ║"),
        ("other line", "start  5  3", "This is the word at the start"),
        ("backwords", "9  ", "start  5  3  9"),
        ("story: guess", "About 20,000", "+ Faster"),
        ("story: drawing", "?        ?", "drawn"),
        ("nim after games", "▀▀ ▀▀ ▄▄", "After game 1 of 3"),
        ("nim class", "2▐133▌", "draws counter ▐133▌"),
    ],
)
async def test_a_click_shows_what_it_did(stop, clicked, then_shown):
    async with arriving(STOPS[stop]) as player:
        assert then_shown not in player.text
        await player.click(clicked)
        assert then_shown in player.text


@pytest.mark.parametrize(
    ("stop", "at_first", "further_on"),
    [
        ("review of hexapawn", "move 4 of 5", "move 5 of 5"),
        ("word list", "1 to 85 of", "86 to 170 of"),
    ],
)
async def test_the_wheel_goes_on_and_back(stop, at_first, further_on):
    async with arriving(STOPS[stop]) as player:
        await player.wheel(down=True)
        assert further_on in player.text
        await player.wheel(down=False)
        assert at_first in player.text


async def test_keys_in_an_open_box_pick_a_counter_and_go_to_the_game_that_cost_it():
    async with arriving(STOPS["nim trained"]) as player:
        await player.press("tab", "home", "tab")
        assert "Enter: see game 174" in player.text
        await player.press("down")
        assert "Enter: see game 183" in player.text
        await player.press("up", "enter")
        assert "After game 174 of 183" in player.text


async def test_a_double_click_on_back_does_not_quit_but_a_later_click_does():
    async with playing("nim") as player:
        await player.click_at_time(76, 23, 10.0)
        await player.click_at_time(76, 23, 10.2)
        assert player.app.return_code is None
        assert "q Quit" in player.text
        await player.click_at_time(76, 23, 11.0)
        await player.until_quit()


async def test_a_double_click_on_a_card_makes_no_move_in_its_game():
    async with playing() as player:
        await player.click_at_time(10, 10, 10.0)
        await player.sees("Your move")
        await player.click_at_time(10, 10, 10.2)
        assert len(player.page.scene.board.played) == 1
        await player.click_at_time(10, 10, 11.0)
        assert len(player.page.scene.board.played) == 2


async def test_quick_clicks_on_one_screen_all_count():
    async with arriving(STOPS["word list"]) as player:
        x = player.lines[-1].index("Next page")
        await player.click_at_time(x, 23, 10.0)
        await player.click_at_time(x, 23, 10.2)
        assert "171 to 255 of" in player.text
