"""Whole games, training and rewinding, with no screen and a clock that the test turns."""

import subprocess
import sys

import pytest

from angela_tui.controllers.machine.controller import TICK
from angela_tui.controllers.machine.puzzle import PuzzleController
from angela_tui.controllers.machine.two_player import TwoPlayerController
from angela_tui.storage.autosave import Autosaver
from angela_tui.storage.library import Library, Saved
from angela_tui.storage.settings import Settings
from tests.support import Clock, fresh, state_of, trained

SLIP = 2  # A seed with which her first draw at 3,3,3 is a losing one.


def controller_of(life):
    clock = Clock()
    autosaver = Autosaver(Saved(Library(pytest.fail), "Ada", life), pytest.fail, clock=clock)
    kind = PuzzleController if life.graph.is_puzzle else TwoPlayerController
    controller = kind(autosaver, Settings(pytest.fail), lambda text, seconds: None, clock)
    controller.new_game()
    return controller


def wait(controller, seconds=None):
    """For so long, or until nothing is going on. Returns how long that was."""
    clock, began = controller.playback.clock, controller.playback.clock()
    while controller.playback.busy if seconds is None else clock() - began < seconds:
        clock.now += TICK
        controller.tick()
    return clock() - began


def games_saved():
    return Library(pytest.fail).find("Ada").head.tally.games


def test_a_whole_game_costs_her_a_counter_and_is_saved():
    controller = controller_of(life := fresh(seed=SLIP))
    scene, graph = controller.scene, life.graph
    wait(controller, 1)
    assert (scene.position, scene.yours, len(scene.drawn)) == ((3, 3, 3), False, 1)
    wait(controller)
    while scene.yours:
        best = max(graph.edges(graph.node_of(scene.position)), key=graph.worth.item)
        controller.play_move(graph.move_of(scene.position, best))
        wait(controller)
    assert scene.narration[0].startswith("You win")
    assert (life.machine.tally.discards, games_saved()) == (1, 1)


@pytest.mark.parametrize("faster", [0, 2, 99])
def test_training_at_any_speed_gives_the_life_that_the_seed_does(faster):
    controller = controller_of(life := fresh("nim:piles=2,3"))
    controller.speed(faster)
    controller.train()
    wait(controller)
    assert controller.scene.narration[0].startswith("Unbeatable after")
    assert state_of(life.machine) == state_of(trained("nim:piles=2,3").machine)


def test_escape_pauses_and_then_leaves():
    controller = controller_of(life := fresh())
    controller.train()
    wait(controller, 20)
    assert controller.escape()
    games = life.games
    wait(controller, 20)
    assert life.games == games == games_saved() > 0
    assert not controller.escape()


def test_rewinding_shows_the_past_and_playing_on_leaves_her_as_she_is():
    controller = controller_of(life := trained())
    controller.seek(10)
    wait(controller)
    assert state_of(controller.scene.machine) == state_of(trained(games=10).machine)
    successor = controller.train()
    assert (successor.saved.name, successor.saved.life.games) == ("Ada from game 10", 10)
    assert controller.escape()
    assert controller.scene.machine is life.machine


def test_a_puzzle_by_its_hints():
    controller = controller_of(fresh("lift"))
    while controller.can("hint"):
        controller.hint()
        controller.play_move(controller.scene.lit)
    assert controller.scene.narration[0].startswith("You win! In 11 trips")


def test_none_of_this_needs_textual():
    names = "machine.two_player", "machine.puzzle", "backwords.controller"
    code = "".join(f"import angela_tui.controllers.{name};" for name in names)
    code += "import sys; print('textual' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"
