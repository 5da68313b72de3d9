from concurrent.futures import wait

import pytest

from angela_tui.controllers.backwords.controller import BackwordsController
from angela_tui.controllers.backwords.hints import Hints
from angela_tui.controllers.backwords.round import Round
from angela_tui.controllers.backwords.tables import TableLoader
from angela_tui.controllers.backwords.word_choice import WordChoice
from angela_tui.storage.settings import Settings
from solvers.games import read_game
from tests.support import Clock


def controller_of(word=None, clock=None):
    (tables := TableLoader()).job().result()
    hints = Hints(tables, lambda job: wait([job]))
    game = word and read_game(f"backwords:word={word}")
    return BackwordsController(hints, Settings(pytest.fail), game, clock or Clock())


def follow_hints(controller):
    for _ in range(3):
        controller.hint()
    while not controller.round.word.solved:
        controller.flip(controller.cursor.size)


def test_a_round_is_won_by_following_hints():
    follow_hints(controller := controller_of("dbcaeighf"))
    assert controller.narration()[0].startswith("You win! 10 flips: the fewest possible")


def test_a_solution_is_played_by_the_clock_until_it_is_stopped():
    controller = controller_of("dbcaeighf", clock := Clock())
    controller.play()
    assert not controller.tick()
    for _ in range(3):
        clock.now += 1
        assert controller.tick()
    assert controller.stop()
    clock.now += 1
    assert (controller.tick(), controller.round.made, controller.round.watched) == (False, 3, True)


def test_a_ladder_word_climbs_tomorrow_whatever_its_caption():
    today = controller_of()
    today.remember_choice(choice := WordChoice("ladder", 4))
    (played := choice.deal(TableLoader(), seed=1)).origin = "any words at all"
    today.start(played)
    follow_hints(tomorrow := controller_of())
    assert tomorrow.rung == 5


@pytest.mark.parametrize(("origin", "climbs"), [("ladder, rung 1 · seed 5", True), ("", False)])
def test_a_round_stored_by_version_1(origin, climbs):
    assert Round.restored(["cab", origin, [], 0, False]).on_ladder is climbs


@pytest.mark.parametrize(
    "stored", [[], [1, 2, 3, 4, 5], ["ba", "", [9], 0, False], ["ba", "", [], 3, 0]]
)
def test_nonsense_in_the_settings_is_no_round(stored):
    assert Round.restored(stored) is None
