import re
from concurrent.futures import wait
from datetime import date, timedelta
from itertools import permutations

import pytest

from angela_tui.controllers.backwords import reasons
from angela_tui.controllers.backwords.controller import BackwordsController, HintStep
from angela_tui.controllers.backwords.hints import Hints
from angela_tui.controllers.backwords.lesson import PARTS, WordLesson
from angela_tui.controllers.backwords.round import Round
from angela_tui.controllers.backwords.tables import TableLoader
from angela_tui.controllers.backwords.word_choice import WordChoice
from angela_tui.storage.scorebook import DAILY_WORD, WORD, Scorebook, Scores
from angela_tui.storage.settings import Settings
from angela_tui.widgets.drawing.canvas import wrap
from solvers.backwords import Guide, build_table, parse_word, solve
from solvers.games import read_game
from tests.support import Clock


def controller_of(word=None, clock=None):
    (tables := TableLoader()).job().result()
    hints = Hints(tables, lambda job: wait([job]))
    game = word and read_game(f"backwords:word={word}")
    return BackwordsController(
        hints, Settings(pytest.fail), Scorebook(pytest.fail), game, clock or Clock()
    )


def follow_hints(controller):
    while not controller.round.word.solved:
        controller.hint()
        controller.hint()
        controller.flip(controller.cursor.size)


def solve_at_par(controller):
    for size in solve(controller.round.word.ranks).flips:
        controller.flip(size)


def results(contest=WORD):
    found = Scorebook(pytest.fail).all_scores().items()
    return [result for (kind, _), scores in found if kind == contest for result in scores.results]


def test_a_win_by_hints_is_called_one_and_is_scored_once():
    follow_hints(controller := controller_of("dbcaeighf"))
    assert controller.narration()[0].startswith("Solved with help, in 10 flips: par")
    controller.undo()
    controller.redo()
    controller_of()
    assert [(each.count, each.par, each.aided) for each in results()] == [(10, 10, True)]


def test_a_hint_lapses_when_you_move():
    controller = controller_of("efabdcghi")
    controller.hint()
    assert not re.search(r"\d", controller.narration()[0])
    controller.hint()
    assert controller.narration()[0].startswith("4 closes a gap, but ")
    assert "Spend a spare on flip 2" in controller.narration()[0]
    controller.flip(2)
    assert controller.hint_step is HintStep.NONE


@pytest.mark.parametrize("letters", ["abcdef", "aabbcd"])
def test_every_hint_is_a_best_flip_and_fits_two_lines(letters):
    guide = Guide(build_table(6))
    for word in map(parse_word, sorted(set(map("".join, permutations(letters))))[1:]):
        advice = word, guide.solve(word.ranks), guide.after_each_flip(word.ranks)
        assert reasons.hinted_flip(*advice) in guide.best_flips(word.ranks)
        assert len(wrap(reasons.explain_flip(*advice), 78)) <= 2


@pytest.mark.parametrize(
    ("play", "rung"),
    [
        (solve_at_par, 4),
        (follow_hints, 3),
        (lambda controller: (controller.flip(2), controller.flip(2), solve_at_par(controller)), 3),
    ],
)
def test_a_newcomer_is_on_the_ladder_and_climbs_only_unaided_at_par(play, rung, monkeypatch):
    monkeypatch.setattr("angela_tui.controllers.backwords.controller.new_seed", lambda: 2)
    controller = controller_of()
    assert (len(controller.round.word), controller.round.on_ladder) == (3, True)
    assert controller.round.word.ranks != (1, 0, 2)
    play(controller)
    assert controller.ladder_length == rung


def test_the_word_of_the_day_is_the_same_everywhere_and_counts_once():
    controller, today = controller_of(), date(2026, 12, 26)
    for day in (today - timedelta(3), today - timedelta(1), today, today - timedelta(1), today):
        controller.daily(day)
        solve_at_par(controller)
        if len(results(DAILY_WORD)) == 3 and not controller.round.aided:
            assert controller.line_to_share() == "Backwords 2026-12-26: 7 flips, par 7 +++++++"
    assert str(controller.round.start) == "cdgiabhfe"
    days = Scores(results(DAILY_WORD))
    assert (len(days.results), days.days_in_a_row(today + timedelta(1))) == (3, (2, 2))
    assert days.days_in_a_row(today + timedelta(2)) == (0, 2)


def test_the_gap_method_names_each_rule_and_is_no_win_of_yours():
    controller, heard = controller_of("dbcaeighf", clock := Clock()), []
    controller.watch_gaps()
    while not controller.round.word.solved:
        heard.append(controller.narration()[0])
        clock.now += 9
        controller.tick()
        assert f"So flip {controller.round.flips[-1]}," in heard[-1]
    assert len({said[:6] for said in heard}) > 2
    assert max(len(wrap(said, 78)) for said in heard) == 2
    assert not results()


def test_the_lesson_never_promises_more_gaps_than_there_are():
    (tables := TableLoader()).job().result()
    (lesson := WordLesson(tables)).go_to(2)
    lesson.word = parse_word("eabcd")
    lesson.flip(5)
    assert "then you can finish" in lesson.said[0]


def test_the_lesson_says_yes_to_each_right_flip_and_explains_each_wrong_one():
    (tables := TableLoader()).job().result()
    lesson = WordLesson(tables)
    for index, part in enumerate(PARTS):
        lesson.go_to(index)
        assert len(wrap(part.teaching, 76)) <= 4
        while not lesson.is_done:
            word, size = lesson.word, 2
            while lesson.word == word:
                lesson.flip(size)
                assert len(wrap(lesson.said[0], 78)) <= 2, lesson.said
                size += 1
            assert lesson.said[0].startswith("Yes.") or lesson.said[1] == "you"


def test_a_solution_is_played_by_the_clock_until_it_is_stopped():
    controller = controller_of("dbcaeighf", clock := Clock())
    controller.watch_best()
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
    solve_at_par(tomorrow := controller_of())
    assert tomorrow.ladder_length == 5


@pytest.mark.parametrize(("origin", "climbs"), [("ladder, rung 1 · seed 5", True), ("", False)])
def test_a_round_stored_by_version_1(origin, climbs):
    assert Round.restored(["cab", origin, [], 0, False]).on_ladder is climbs


@pytest.mark.parametrize(
    "stored", [[], [1, 2, 3, 4, 5], ["ba", "", [9], 0, False], ["ba", "", [], 3, 0]]
)
def test_nonsense_in_the_settings_is_no_round(stored):
    assert Round.restored(stored) is None
