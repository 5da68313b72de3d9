"""Whole games, training and rewinding, with no screen and a clock that the test turns."""

import subprocess
import sys
from collections import Counter
from itertools import pairwise
from math import inf

import pytest

from angela_tui.controllers.play.commands.boxes import view_map
from angela_tui.controllers.play.commands.playing import hint, new_game
from angela_tui.controllers.play.commands.training import change_speed, step, train
from angela_tui.controllers.play.controller import TICK
from angela_tui.controllers.play.modes.puzzle import PuzzleMode
from angela_tui.controllers.play.modes.versus import Versus, score
from angela_tui.controllers.play.pace import Pace
from angela_tui.storage.library import Library, OpenMachine
from solvers.english import number_word
from solvers.matchbox.replay import discard_games
from tests.support import App, fresh, overhearing, state_of, trained

SLIP = 2  # A seed with which her first draw at 3,3,3 is a losing one.


class Stage:
    """In place of the page. Asked to choose, it takes the last choice."""

    def __init__(self):
        self.angela = App()

    def choose(self, title, prompt, choices):
        choices[-1][2]()

    def before_leaving(self, verb, leave):
        leave()


def mode_of(life):
    kind = PuzzleMode if life.graph.is_puzzle else Versus
    mode = kind(Stage(), OpenMachine(Library(pytest.fail), "Ada", life))
    mode.start()
    return mode


def controller_of(life):
    return mode_of(life).play


def wait(controller, seconds=None):
    """For so long, or until nothing is going on. Returns how long that was."""
    clock, began = controller.playback.clock, controller.playback.clock()
    while controller.playback.busy if seconds is None else clock() - began < seconds:
        clock.now += TICK
        controller.tick()
    return clock() - began


def games_saved():
    return Library(pytest.fail).find("Ada").summary.tally.games


def test_a_whole_game_costs_her_a_counter_and_is_saved():
    controller = controller_of(life := fresh(seed=SLIP))
    scene, graph = controller.scene, life.graph
    wait(controller, 1)
    assert (scene.board.position, scene.board.your_turn, len(scene.boxes.drawn)) == (
        (3, 3, 3),
        False,
        1,
    )
    wait(controller)
    while scene.board.your_turn:
        best = max(graph.edges(graph.node_of(scene.board.position)), key=graph.worth.item)
        controller.play_move(graph.move_of(scene.board.position, best))
        wait(controller)
    assert scene.narration[0].startswith("You win")
    assert (life.machine.tally.discards, games_saved()) == (1, 1)


@pytest.mark.parametrize("faster", [-9, -1, 0, 1, 2, 99])
def test_training_at_any_speed_gives_the_life_that_the_seed_does(faster):
    controller = controller_of(life := fresh("nim:piles=2,3"))
    change_speed(controller, faster)
    train(controller)
    wait(controller)
    assert controller.scene.narration[0].startswith("Unbeatable after")
    assert state_of(life.machine) == state_of(trained("nim:piles=2,3").machine)


def test_a_computer_too_slow_for_many_slices_a_picture_still_gets_the_kernels(monkeypatch):
    controller, asked = controller_of(life := fresh("nim", "reward:start=1000")), []
    monkeypatch.setattr(life.trainer, "start_compiling", lambda: asked.append(life.games))
    change_speed(controller, 99)
    train(controller)
    for _ in range(100):
        controller.playback.clock.now += 0.1
        controller.playback.step()
    assert len(asked) == 1


def discards_seen(controller, seconds=inf):
    """By game, how long its counter was seen leaving."""
    scene, seen = controller.scene, Counter()
    while controller.playback.busy and seconds > 0:
        seconds -= wait(controller, TICK / 2)
        if scene.boxes.leaving:
            seen[scene.boxes.machine.games] += TICK
    return seen


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(("game", "least"), [("nim", 45), ("hexapawn", 20), ("lift", 20)])
def test_at_the_usual_pace_every_discard_is_seen_within_90_seconds(game, least, seed):
    controller = controller_of(life := fresh(game, seed=seed))
    train(controller)
    seen = discards_seen(controller)
    assert least <= controller.playback.clock() <= 90
    assert sorted(seen) == discard_games(life).tolist()
    assert min(seen.values()) > 0.6


@pytest.mark.parametrize("game", ["nim", "hexapawn:size=4x3"])
@pytest.mark.parametrize("faster", [1, 2, 3, 99])
def test_the_discard_that_makes_her_unbeatable_is_seen_at_any_speed(game, faster):
    controller = controller_of(life := fresh(game))
    change_speed(controller, faster)
    train(controller)
    assert discards_seen(controller)[life.games] > 1
    assert controller.scene.board.triumph.title == "unbeatable"


@pytest.mark.parametrize("rule", ["discard", "reward"])
@pytest.mark.parametrize("game", ["nim", "noughts"])
def test_each_speed_is_three_times_the_last(game, rule):
    pace, rates = Pace(fresh(game, rule), draw_by_draw=True), []
    while pace.rate < inf:
        rates.append(pace.rate)
        pace.change(1)
    assert len(rates) >= 5
    assert [after / before for before, after in pairwise(rates[1:])] == pytest.approx(
        [3] * (len(rates) - 2)
    )


@pytest.mark.parametrize("impatient", [False, True])
def test_a_step_is_one_lesson_with_the_games_before_it_as_a_tally(impatient):
    controller = controller_of(life := trained(games=40))
    before, said = life.lessons, overhearing(controller.scene)
    for _ in range(5):
        step(controller)
        wait(controller, 0.5 if impatient else 20)
    wait(controller, 20)
    assert (life.lessons, controller.playback.paused) == (before + 5, True)
    quiet = number_word(discard_games(life)[before] - 41)
    assert f"{quiet} games pass without a loss. then she" in " ".join(said).lower()


@pytest.mark.parametrize("faster", [0, 2, 3])
@pytest.mark.parametrize("start", [train, step], ids=["train", "step"])
def test_a_step_shows_one_more_discard_wherever_training_was_paused(start, faster):
    for moment in range(1, 12):
        controller = controller_of(life := trained(games=20))
        change_speed(controller, faster)
        start(controller)
        earlier = discards_seen(controller, 0.13 * moment)
        controller.pause()
        earlier += discards_seen(controller, TICK)
        step(controller)
        new = discards_seen(controller, 6).keys() - earlier
        assert (new, controller.playback.paused) == ({life.games}, True)


def test_a_step_while_she_trains_does_not_skip_the_discard_that_is_coming():
    controller = controller_of(life := trained(games=20))
    train(controller)
    lesson = life.games
    step(controller)
    assert list(discards_seen(controller, 6)) == [lesson]


def test_the_score_is_against_her_trainer_from_the_first_game():
    controller = controller_of(fresh())
    change_speed(controller, -99)
    train(controller)
    assert "".join(text for text, _ in score(controller)) == "Angela 0 : 0 Trainer"


def test_training_opens_on_the_overview_if_there_are_many_boxes_and_nobody_chose():
    controller = controller_of(fresh("nim:piles=5,7,9"))
    train(controller)
    assert controller.scene.boxes.view == "overview"
    view_map(controller)
    new_game(controller)
    train(controller)
    assert controller.scene.boxes.view == "map"


def test_escape_pauses_and_then_leaves():
    controller = controller_of(life := fresh())
    train(controller)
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
    assert state_of(controller.scene.boxes.machine) == state_of(trained(games=10).machine)
    assert controller.escape()
    assert controller.scene.boxes.machine is life.machine
    controller.seek(10)
    new_game(controller)
    assert (controller.saver.machine.name, controller.life.games) == ("Ada from game 10", 10)
    assert games_saved() == life.games == trained().games


def test_a_puzzle_by_its_hints():
    controller = controller_of(fresh("lift"))
    while controller.activity.has_hint:
        for _ in range(3):
            hint(controller)
        controller.play_move(controller.scene.board.shown_move)
    assert controller.scene.narration[0].startswith("You win! In 11 trips")


def test_none_of_this_needs_textual():
    names = "play.modes.versus", "play.modes.puzzle", "backwords.controller"
    code = "".join(f"import angela_tui.controllers.{name};" for name in names)
    code += "import sys; print('textual' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"


def test_games_that_went_by_too_fast_to_show_are_not_said_to_have_taught_nothing():
    controller = controller_of(fresh("hexapawn"))
    said = overhearing(controller.scene)
    change_speed(controller, 99)
    train(controller)
    wait(controller)
    assert "games pass" in " ".join(said)
    assert "nothing learned" not in " ".join(said)
