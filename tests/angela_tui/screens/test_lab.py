import csv
import re

import pytest
from textual.widgets import Input

from tests.piloting import playing
from tests.support import fresh, play_a_person, store, trained


async def test_ready_questions_wait_and_are_about_the_game_that_you_came_from(tmp_path):
    async with playing("chomp:size=3x2") as player:
        await player.press("DO:The_lab", "4")
        assert player.page.lab is None
        await player.press("enter")
        await player.sees("Refill, below")
        assert player.page.lab.setups[0].graph.game.id == "chomp:size=3x2"
        await player.click("Refill ·")
        await player.until(lambda: player.page.lab.refill and not player.page.lab.running)
        await player.press("DO:Export", "down", "enter", "enter")
        await player.sees("Wrote")
        rows = list(csv.DictReader((tmp_path / "angela-lab.csv").read_text().splitlines()))
        refilled = sum(part.refilled for part in player.page.lab.results)
        assert sum(row["refills"] != "0" for row in rows) == refilled > 0


async def test_every_set_up_is_shown_or_the_question_is_refused():
    async with playing() as player:
        await player.press("DO:The_lab", "s")
        _, _, slips, machines, _ = player.page.query(Input)
        slips.value, machines.value = " ".join(f"0.{n}" for n in range(1, 10)), "50"
        await player.press("enter")
        await player.sees("11 set-ups")
        slips.value = "0.1 0.2 0.3 0.4 0.5"
        await player.press("enter")
        await player.sees("G: against 50% slips")


async def test_an_impossible_puzzle_is_not_said_to_be_solved():
    async with playing("lift") as player:
        await player.press("DO:The_lab", "2", "enter")
        await player.sees("It is impossible with 4 and 4")
        assert "impossible · median 39" in player.text
        assert player.text.count("got there") == 2


async def test_yours_is_the_machine_that_you_came_from_beside_the_trainer_that_she_had():
    store("Another", trained(opponent="perfect"))
    async with playing("nim", name="Ada") as player:
        await player.train()
        games = player.page.play.life.games
        await player.press("DO:The_lab", "enter")
        await player.sees("confidence")
        assert re.findall(r"yours: (\d+)", player.text) == [str(games)]
        assert player.text.rindex("C: against random") < player.text.index("yours")


@pytest.mark.parametrize("came_from_her", [False, True])
async def test_nobody_is_ranked_against_a_trainer_that_she_never_had(came_from_her):
    life = fresh()
    play_a_person(life)
    store("Ada", life if came_from_her else trained())
    async with playing("nim" if came_from_her else None) as player:
        await player.press("DO:The_lab", "enter")
        await player.sees("confidence")
        assert "yours" not in player.text


@pytest.mark.parametrize(
    ("game", "keys", "answer"),
    [
        ("nim", "a", "You guessed right! She learns 3."),
        ("nim", "down down down enter", "You guessed “With a random player”. She learns 3."),
        ("nim", "enter", " She learns 3."),
        ("nim", "3 a", "You guessed right! In the end she loses less when she starts."),
        ("lift", "b", "You guessed right! She usually takes about"),
    ],
)
async def test_the_lab_takes_a_guess_and_marks_it(game, keys, answer):
    async with playing(game) as player:
        await player.press("DO:The_lab")
        assert not set("▁▂▃▄▅▆▇█") & set(player.text)
        await player.press(*keys.split())
        await player.sees(answer)
        assert ("You guessed" in player.text) == (keys != "enter")


async def test_the_answer_waits_for_the_tick_that_shows_the_end_of_the_run():
    async with playing() as player:
        await player.press("DO:The_lab")
        page = player.page
        page.tick, tick = lambda: None, page.tick
        await player.press("c")
        await player.until(lambda: page.lab and not page.lab.running)
        page.query_one("#answer").redraw()  # As it does by itself, when it is first given room.
        await player.settle()
        assert "You guessed" not in player.text
        tick()
        await player.settle()
        assert "You guessed" in player.text
        assert "Training:" not in player.text
