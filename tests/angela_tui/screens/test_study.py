import re
from contextlib import asynccontextmanager
from threading import Event

import pytest

from angela_tui.screens.study.page import StudyPage
from solvers.api import value
from tests.piloting import playing
from tests.support import SQUARES, install, state_of

COUNTING_UP = (
    SQUARES.replace("start = 21", "start = 0")
    .replace(
        "[n * n for n in range(1, 5) if n * n <= position]",
        "[n for n in (1, 2) if position + n <= 25]",
    )
    .replace("position - move", "position + move")
    .replace("if position else", "if position < 25 else")
)


@asynccontextmanager
async def studying(game, size=(80, 24)):
    async with playing(game, size) as player:
        await player.train()
        await player.do("What she found")
        await player.sees("1 of")
        yield player


@pytest.mark.parametrize("by_mouse", [False, True])
async def test_the_exact_solver_marks_five_guesses_about_positions_that_she_never_met(by_mouse):
    async with studying("subtraction") as player:
        await (player.click("Next") if by_mouse else player.press("enter"))
        await player.press("enter")
        assert "First guess Lost or Won" in player.notices
        for number in range(5):
            pile = int(re.search(r"She never met (\d+)", player.said)[1])
            assert pile > 15
            says_lost = (value("subtraction:pile=200", pile) < 0) != (number == 2)
            if by_mouse:
                await player.click("Lost" if says_lost else "Won")
            else:
                await player.press("left" if says_lost else "right")
            assert player.said.startswith("Not this time" if number == 2 else "Right!")
            assert ("You got 4 of 5" in player.said) == (number == 4)
            await (player.click("Next") if by_mouse else player.press("enter"))
        await player.sees("leaves a remainder of 0 or 2")


async def test_leaving_and_coming_back_keeps_the_place_and_the_guesses():
    async with studying("nim") as player:
        await player.press("enter", "left", "enter")
        before = player.lines[1:]
        await player.press("escape", "DO:What_she_found")
        await player.sees("Guess 2 of 5")
        assert player.lines[1:] == before
        await player.press("]", "]", "]", "enter", "DO:What_she_found")
        await player.sees("counters left leads")


async def test_rows_of_the_right_width_line_the_empty_boxes_up():
    async with studying("subtraction") as player:
        await player.press("-", "-", "-")
        signs = (line for line in player.lines[2:-4])
        assert len({at for line in signs for at, sign in enumerate(line) if sign == "■"}) == 2


async def test_with_no_larger_game_some_boxes_are_hidden_and_the_rule_is_untested():
    install(COUNTING_UP)
    async with studying("squares") as player:
        assert "".join(player.lines[2:-4]).count("?") == 5
        await player.press("]")
        assert "is hidden" in player.said
        await player.press("]", "]")
        assert "no larger game to try" in player.said


@pytest.mark.parametrize(
    "game",
    [
        *("nim:piles=1", "nim:piles=8:last=wins", "nim:piles=2,3", "nim:piles=1,1,1,1,1,1,2,2"),
        *(
            "nim:piles=4,5,6:take=2",
            "subtraction:pile=200:take=100",
            "chomp:size=2x1",
            "hexapawn:size=2x3",
        ),
    ],
)
async def test_every_step_of_an_odd_game_can_be_walked_and_she_is_not_changed(game):
    async with playing(game) as player:
        await player.train()
        life = player.page.play.life
        before = state_of(life.machine)
        await player.do("What she found")
        await player.sees("1 of")
        for _ in range(20):
            if isinstance(player.page, StudyPage):
                assert "…" not in "".join(player.lines[-3:-1])
                await player.press("left", "down", "enter")
        assert state_of(player.page.play.life.machine) == before


async def test_escape_stops_the_study(monkeypatch):
    stopped = Event()

    def for_ever(*arguments):
        try:
            while not stopped.wait(0.01):
                arguments[-1](0)
        finally:
            stopped.set()

    monkeypatch.setattr("solvers.study.findings.rule_for", for_ever)
    async with playing("nim") as player:
        await player.train()
        game = player.page
        await player.do("What she found")
        await player.sees("studying its boxes")
        await player.press("escape")
        assert stopped.wait(10)
        assert player.page is game


async def test_the_shelf_narrows_to_empty_boxes_or_those_that_can_lose():
    async with playing("nim") as player:
        await player.do("Empty boxes")
        assert "No box is empty yet" in player.text
        await player.press("tab", "right", "end", "tab", "tab")
        await player.train()
        life = player.page.play.life
        graph, machine = life.graph, life.machine

        def shown():
            return {
                box for box in graph.boxes(life.training.seat) if graph.box_name(box) in player.text
            }

        assert shown() == {
            box for box in graph.boxes(life.training.seat) if not machine.totals[box]
        }
        await player.do("Risky boxes")
        assert shown() == set(graph.source[(machine.counters > 0) & (graph.worth < 0)])
        for way_back in ("v", "escape", "DO:Empty_boxes"):
            await player.press(way_back)
            assert "Her 19 boxes" in player.text
            await player.do("Empty boxes")


async def test_the_boxes_that_can_lose_count_as_help():
    async with playing("nim", seat="second") as player:
        await player.do("Risky boxes")
        await player.press("x", "n")
        assert player.page.play.hand.is_helped
