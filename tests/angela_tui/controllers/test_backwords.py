import re
from concurrent.futures import wait
from datetime import date, timedelta
from itertools import permutations

import pytest

from angela_tui.controllers.backwords import reasons
from angela_tui.controllers.backwords.controller import BackwordsController, HintStep
from angela_tui.controllers.backwords.hints import Hints
from angela_tui.controllers.backwords.lesson import PARTS, WordLesson
from angela_tui.controllers.backwords.narration import budget
from angela_tui.controllers.backwords.round import Round
from angela_tui.controllers.backwords.tables import TableLoader
from angela_tui.controllers.backwords.word_choice import WordChoice
from angela_tui.storage.scorebook import DAILY_WORD, WORD, Scores
from angela_tui.widgets.drawing.canvas import wrap
from solvers.backwords import Guide, build_table, parse_word, solve
from solvers.games import read_game
from tests.support import App, Clock, results


def controller_of(word=None, clock=None, app=None):
    (tables := TableLoader()).job().result()
    hints = Hints(tables, lambda job: wait([job]))
    game = word and read_game(f"backwords:word={word}")
    return BackwordsController(hints, app or App(clock), game)


def follow_hints(controller):
    while not controller.round.word.solved:
        controller.hint()
        controller.hint()
        controller.flip(controller.cursor.size)


def solve_at_par(controller):
    for size in solve(controller.round.word.ranks).flips:
        controller.flip(size)


def test_a_win_by_hints_is_called_one_and_is_scored_once():
    follow_hints(controller := controller_of("dbcaeighf"))
    assert controller.narration()[0].startswith("Solved with help, in 10 flips: par")
    controller.undo()
    controller.redo()
    controller_of()
    assert [(each.count, each.par, each.aided) for each in results(WORD)] == [(10, 10, True)]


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
        assert len(wrap(f"Par has gone. {reasons.explain_flip(*advice)}", 78)) <= 2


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
    assert (len(controller.round.word), controller.round.attempt.on_ladder) == (3, True)
    assert controller.round.word.ranks != (1, 0, 2)
    play(controller)
    assert controller.ladder_length == rung


def test_the_word_of_the_day_is_the_same_everywhere_and_counts_once():
    controller, today = controller_of(), date(2026, 12, 26)
    for day in (today - timedelta(3), today - timedelta(1), today, today - timedelta(1), today):
        controller.daily(day)
        solve_at_par(controller)
        if day == today:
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
    assert not results(WORD)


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
    assert (controller.tick(), controller.round.made, controller.round.attempt.watched) == (
        False,
        3,
        True,
    )


def test_a_ladder_word_climbs_tomorrow_whatever_its_caption():
    today = controller_of()
    today.remember_choice(choice := WordChoice("ladder", 4))
    (played := choice.deal(TableLoader(), seed=1)).attempt.origin = "any words at all"
    today.start(played)
    solve_at_par(tomorrow := controller_of())
    assert tomorrow.ladder_length == 5


TODAY = date(2026, 12, 26)
UNAIDED_LINE = "Backwords 2026-12-26: 7 flips, par 7 +++++++"


def at_todays_word(**options):
    (controller := controller_of(**options)).daily(TODAY)
    return controller


def test_another_word_does_not_drop_the_word_of_the_day_or_its_result():
    controller = at_todays_word()
    controller.flip(solve(controller.round.word.ranks).flips[0])
    controller.start(Round(parse_word("planet")))
    controller.daily(TODAY)
    assert controller.round.made == 1
    solve_at_par(controller)
    controller.start(Round(parse_word("planet")))
    assert controller.line_to_share() == ""
    controller = at_todays_word()
    assert controller.round.word.solved
    assert UNAIDED_LINE in controller.narration()[0]


def test_the_word_of_the_day_does_not_drop_another_word():
    (controller := controller_of("planet")).flip(3)
    controller.daily(TODAY)
    assert controller.return_from_daily()
    assert (str(controller.round.word), controller.return_from_daily()) == ("alpnet", False)


@pytest.mark.parametrize("helping", ["hint", "watch_best", "watch_simple", "watch_gaps", "undo"])
def test_help_is_announced_once_and_outlasts_leaving(helping):
    controller = at_todays_word(app=(app := App()))
    controller.flip(2)
    for _ in range(2):
        getattr(controller, helping)()
    assert ["counts as played with help" in notice for notice in app.notices] == [True]
    controller.start(Round(parse_word("planet")))
    solve_at_par(controller := at_todays_word())
    assert "with help" in controller.line_to_share()
    assert [each.aided for each in results(DAILY_WORD)] == [True]


def test_a_solution_that_was_watched_to_its_end_can_only_be_scored_with_help():
    controller = at_todays_word(clock=(clock := Clock()))
    controller.watch_best()
    while not controller.round.word.solved:
        clock.now += 1
        controller.tick()
    assert (results(DAILY_WORD), controller.line_to_share()) == ([], "")
    (controller := at_todays_word()).go_back(0)
    solve_at_par(controller)
    assert [each.aided for each in results(DAILY_WORD)] == [True]


def test_playing_on_after_an_unaided_win_changes_neither_its_line_nor_the_record():
    solve_at_par(controller := at_todays_word())
    controller.go_back(2)
    controller.flip(2)
    follow_hints(controller)
    assert controller.narration()[0].startswith("Solved again")
    assert controller.line_to_share() == UNAIDED_LINE
    assert [(each.count, each.aided) for each in results(WORD)] == [(7, False)]


def test_one_word_of_the_day_in_two_windows_scores_once_with_the_help_of_either():
    first, second = at_todays_word(), at_todays_word()
    first.hint()
    solve_at_par(second)
    first.flip(2)
    solve_at_par(first)
    assert [(each.count, each.aided) for each in results(DAILY_WORD)] == [(7, True)]
    assert len(results(WORD)) == 1
    assert first.line_to_share() == second.line_to_share()


def test_a_hint_says_when_par_has_gone_although_the_sum_of_gaps_does_not():
    controller = controller_of("gdibfahce")
    controller.flip(6)
    assert (controller.over_par, budget(controller.round, controller.par)[-13:]) == (
        0,
        "0 spares left",
    )
    for _ in range(2):
        controller.hint()
        assert controller.narration()[0].startswith("Par has gone")
    assert "has gone" in budget(controller.round, controller.par, controller.over_par)


def test_a_word_that_was_solved_for_you_is_still_helped_when_it_is_asked_for_again():
    (controller := controller_of("planet", clock := Clock())).watch_best()
    while not controller.round.word.solved:
        clock.now += 1
        controller.tick()
    controller.start(Round(parse_word("stream")))
    controller.start_or_resume(Round(parse_word("planet")))
    assert controller.round.attempt.aided
