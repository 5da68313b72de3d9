"""Whole games, training and rewinding, with no screen and a clock that the test turns."""

import subprocess
import sys
from collections import Counter
from itertools import pairwise
from math import inf

import pytest

from angela_tui.controllers.play.pace import Pace
from angela_tui.controllers.play.puzzle import PuzzleController
from angela_tui.controllers.play.table import TICK
from angela_tui.controllers.play.two_player import TwoPlayerController
from angela_tui.storage.autosave import Autosaver
from angela_tui.storage.library import Library, Saved
from angela_tui.storage.settings import Settings
from solvers.matchbox.replay import discard_games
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


@pytest.mark.parametrize("faster", [-9, -1, 0, 1, 2, 99])
def test_training_at_any_speed_gives_the_life_that_the_seed_does(faster):
    controller = controller_of(life := fresh("nim:piles=2,3"))
    controller.speed(faster)
    controller.train()
    wait(controller)
    assert controller.scene.narration[0].startswith("Unbeatable after")
    assert state_of(life.machine) == state_of(trained("nim:piles=2,3").machine)


def test_a_computer_too_slow_for_many_slices_a_picture_still_gets_the_kernels(monkeypatch):
    controller, asked = controller_of(life := fresh("nim", "reward:start=1000")), []
    monkeypatch.setattr(life.trainer, "start_compiling", lambda: asked.append(life.games))
    controller.speed(99)
    controller.train()
    for _ in range(100):
        controller.playback.clock.now += 0.1
        controller.playback.step()
    assert len(asked) == 1


def discards_seen(controller, seconds=inf):
    """By game, how long its counter was seen leaving."""
    scene, seen = controller.scene, Counter()
    while controller.playback.busy and seconds > 0:
        seconds -= wait(controller, TICK / 2)
        if scene.leaving:
            seen[scene.machine.games] += TICK
    return seen


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(("game", "least"), [("nim", 45), ("hexapawn", 20), ("lift", 20)])
def test_at_the_usual_pace_every_discard_is_seen_within_90_seconds(game, least, seed):
    controller = controller_of(life := fresh(game, seed=seed))
    controller.train()
    seen = discards_seen(controller)
    assert least <= controller.playback.clock() <= 90
    assert sorted(seen) == discard_games(life).tolist()
    assert min(seen.values()) > 0.6


@pytest.mark.parametrize("game", ["nim", "hexapawn:size=4x3"])
@pytest.mark.parametrize("faster", [1, 2, 3, 99])
def test_the_discard_that_makes_her_unbeatable_is_seen_at_any_speed(game, faster):
    controller = controller_of(life := fresh(game))
    controller.speed(faster)
    controller.train()
    assert discards_seen(controller)[life.games] > 1
    assert controller.scene.triumph == "unbeatable"


@pytest.mark.parametrize("rule", ["discard", "reward"])
@pytest.mark.parametrize("game", ["nim", "noughts"])
def test_each_speed_is_three_times_the_last(game, rule):
    pace, rates = Pace(fresh(game, rule), draw_by_draw=True), []
    while pace.speed.rate < inf:
        rates.append(pace.speed.rate)
        pace.change(1)
    assert len(rates) >= 5
    assert [after / before for before, after in pairwise(rates[1:])] == pytest.approx(
        [3] * (len(rates) - 2)
    )


@pytest.mark.parametrize("impatient", [False, True])
def test_a_step_is_one_lesson_with_the_games_before_it_as_a_tally(impatient):
    controller = controller_of(life := trained(games=40))
    before = life.lessons
    for _ in range(5):
        controller.step()
        wait(controller, 0.5 if impatient else 20)
    wait(controller, 20)
    heard = " ".join(text for text, _ in controller.scene.log)
    assert (life.lessons, controller.playback.paused) == (before + 5, True)
    assert f"She wins the next {discard_games(life)[before] - 41}, then loses" in heard


@pytest.mark.parametrize("faster", [0, 2, 3])
@pytest.mark.parametrize("start", ["train", "step"])
def test_a_step_shows_one_more_discard_wherever_training_was_paused(start, faster):
    for moment in range(1, 12):
        controller = controller_of(life := trained(games=20))
        controller.speed(faster)
        getattr(controller, start)()
        earlier = discards_seen(controller, 0.13 * moment)
        controller.pause()
        earlier += discards_seen(controller, TICK)
        controller.step()
        new = discards_seen(controller, 6).keys() - earlier
        assert (new, controller.playback.paused) == ({life.games}, True)


def test_a_step_while_she_trains_does_not_skip_the_discard_that_is_coming():
    controller = controller_of(life := trained(games=20))
    controller.train()
    lesson = life.games
    controller.step()
    assert list(discards_seen(controller, 6)) == [lesson]


def test_the_score_names_her_trainer_from_the_first_game():
    controller = controller_of(fresh())
    controller.speed(-99)
    controller.train()
    assert "".join(text for text, _ in controller.status()) == "Angela 0 : 0 random"


def test_training_opens_on_the_overview_if_the_boxes_do_not_fit_and_nobody_chose():
    controller = controller_of(fresh("noughts"))
    controller.boxes_fit = False
    controller.train()
    assert controller.scene.view == "overview"
    controller.view("map")
    controller.new_game()
    controller.train()
    assert controller.scene.view == "map"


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
        for _ in range(3):
            controller.hint()
        controller.play_move(controller.scene.lit)
    assert controller.scene.narration[0].startswith("You win! In 11 trips")


def test_none_of_this_needs_textual():
    names = "play.two_player", "play.puzzle", "backwords.controller"
    code = "".join(f"import angela_tui.controllers.{name};" for name in names)
    code += "import sys; print('textual' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"
