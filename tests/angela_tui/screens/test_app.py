import csv
import gc
import weakref

import pytest

from angela_tui.storage.library import Library
from tests.piloting import playing
from tests.support import trained


def names():
    return sorted(entry.summary.name for entry in Library(pytest.fail).entries())


async def test_home_spells_her_name():
    async with playing() as player:
        assert "A Nim's Game Experience Learning Automaton" in player.text


async def test_a_small_terminal_says_so_and_recovers():
    async with playing("nim") as player:
        await player.pilot.resize_terminal(60, 20)
        await player.until(lambda: "too small: 60×20" in player.text)
        await player.press("t")
        assert not player.page.play.activity.is_training
        await player.pilot.resize_terminal(80, 24)
        await player.until(lambda: "Her 19 boxes" in player.text)


async def test_the_theme_and_reduced_motion_are_remembered():
    async with playing() as player:
        for command in ("light", "reduce"):
            await player.press("ctrl+p", *command, "enter")
    async with playing() as player:
        assert not player.app.current_theme.dark
        assert player.app.animation_level == "none"


async def test_the_machines_screen_does_everything_with_an_awkward_name(tmp_path):
    Library(pytest.fail).add("Ada", trained(games=20)).close()
    async with playing() as player:
        await player.press("DO:Machines", "f2")
        await player.type("../[/red] =1")
        assert "../[/red] =1" in player.text
        await player.press("DO:Export", "enter", "enter")
        await player.until((tmp_path / "red-1.json").exists)
        await player.until(lambda: player.page.is_active and "Most recent" in player.text)
        await player.press("delete", "enter")
        assert names() == ["../[/red] =1"]
        await player.press("delete", "left", "enter")
        await player.until(lambda: "None yet" in player.text)
        await player.press("DO:Import")
        await player.type("red-1.json")
        await player.until(lambda: "1 machine" in player.text)
        await player.press("DO:Copy")
        await player.type("Beth")
        await player.until(lambda: "2 machines" in player.text)
        await player.press("down", "DO:Reset", "left", "enter")
        await player.until(lambda: "won  0" in player.text and "Her 19 boxes" in player.text)
        await player.press("enter")
        await player.until(lambda: "60 of 60 counters" in player.text)
        assert player.page.play.saver.machine.name == "Beth"


async def test_the_lab_answers_marks_her_and_exports(tmp_path):
    life = trained()
    Library(pytest.fail).add("Ada", life).close()
    async with playing("nim") as player:
        await player.press("DO:The_lab", "enter")
        await player.until(lambda: "clearly sooner" in player.said)
        await player.until(lambda: f"yours: {life.games}" in player.text)
        await player.press("DO:Export", "enter", "enter")
        await player.until((tmp_path / "angela-lab.csv").exists)
        rows = list(csv.DictReader((tmp_path / "angela-lab.csv").read_text().splitlines()))
        assert {row["opponent"] for row in rows} == {"perfect", "perfect:slips=0.2", "random"}


async def test_the_lab_can_be_cancelled():
    async with playing() as player:
        await player.press("DO:The_lab", "s")
        await player.click("Machines  10,000", shift=(12, 0))
        await player.type("10,000,000")
        await player.sees("Training")
        await player.press("escape")
        assert player.said.startswith("Stopped early")


async def test_a_kit_is_printed_from_the_app(tmp_path):
    async with playing("nim") as player:
        await player.press("DO:Print_a_kit", "enter")
        await player.until((tmp_path / "nim-3-3-3-kit.pdf").exists)


async def test_screens_that_are_left_are_freed():
    visited = weakref.WeakSet()

    def all_freed():
        gc.collect()
        return not visited

    async with playing() as player:
        for key in "1515":
            await player.press(key)
            await player.sees("esc Back")
            visited.add(player.page)
            await player.press("escape")
        await player.press("DO:Machines")  # Textual remembers the screen that was last left.
        await player.sees("Most recent")
        await player.until(all_freed)
