import re
import time
from concurrent.futures import wait
from datetime import date, timedelta
from itertools import permutations

import pytest

from angela_tui.controllers.backwords import reasons
from angela_tui.controllers.backwords.commentary import commentary
from angela_tui.controllers.backwords.controller import BackwordsController, HintStep
from angela_tui.controllers.backwords.hints import Hints
from angela_tui.controllers.backwords.narration import budget
from angela_tui.controllers.backwords.results import hard_words_beaten
from angela_tui.controllers.backwords.review import remark, review, verdict
from angela_tui.controllers.backwords.round import Round
from angela_tui.controllers.backwords.tables import TableLoader
from angela_tui.controllers.backwords.word_choice import WordChoice
from angela_tui.controllers.backwords.xray import XRay
from angela_tui.storage.attempt import WordAttempt
from angela_tui.storage.scorebook import DAILY_WORD, WORD, Scores
from angela_tui.widgets.drawing.canvas import wrap
from solvers.backwords import Guide, Solution, build_table, parse_word, solve
from solvers.games import read_game
from tests.support import App, Clock, results


def controller_of(word=None, clock=None, app=None):
    (tables := TableLoader()).job().result()
    hints = Hints(tables, lambda job: wait([job]))
    game = word and read_game(f"backwords:word={word}")
    return BackwordsController(hints, app or App(clock), game)


TODAY = date(2026, 12, 26)


@pytest.fixture(autouse=True)
def calendar(monkeypatch):
    """Set its `today`. It starts on TODAY."""

    def calendar():
        return calendar.today

    calendar.today = TODAY
    for module in ("results", "word_choice"):
        monkeypatch.setattr(f"angela_tui.controllers.backwords.{module}.today", calendar)
    return calendar


def line_of(controller):
    return controller.day_card.line_to_share() if controller.day_card else ""


def watch_to_the_end(controller, clock):
    while controller.demonstration:
        clock.now += 9
        controller.tick()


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
    assert commentary(controller)[0].startswith("You win! That took 10 flips, with help: par")
    controller.undo()
    controller.go_to(10)
    controller_of()
    assert [(each.count, each.par, each.aided) for each in results(WORD)] == [(10, 10, True)]


def test_a_hint_lapses_when_you_move():
    controller = controller_of("efabdcghi")
    controller.hint()
    assert not re.search(r"\d", commentary(controller)[0])
    controller.hint()
    assert commentary(controller)[0].startswith("4 closes a gap, but ")
    assert "Spend a spare on flip 2" in commentary(controller)[0]
    controller.flip(2)
    assert controller.hint_step is HintStep.NONE


@pytest.mark.parametrize("letters", ["abcdef", "aabbcd"])
def test_every_hint_is_a_best_flip_and_fits_two_lines(letters):
    guide = Guide(build_table(6))
    for word in map(parse_word, sorted(set(map("".join, permutations(letters))))[1:]):
        advice = word, guide.solve(word.ranks), guide.after_each_flip(word.ranks)
        assert reasons.hinted_flip(*advice) in guide.best_flips(word.ranks)
        assert len(wrap(f"Par is out of reach. {reasons.explain_flip(*advice)}", 78)) <= 2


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


def test_days_in_a_row_are_those_played_on_time_and_each_counts_once(calendar):
    controller = controller_of()
    for played_on, day in ((-3, -3), (-1, -1), (0, 0), (0, -2), (0, -1), (0, 0)):
        calendar.today = TODAY + timedelta(played_on)
        controller.daily(TODAY + timedelta(day))
        solve_at_par(controller)
    assert str(controller.round.start) == "cdgiabhfe"
    assert line_of(controller) == "Backwords 2026-12-26: 7 flips, par 7 ■■■■■■■ (2 days in a row)"
    days = Scores(results(DAILY_WORD))
    assert [each.is_late for each in days.results] == [False, False, False, True]
    assert days.days_in_a_row(TODAY + timedelta(1)) == (2, 2)
    assert days.days_in_a_row(TODAY + timedelta(2)) == (0, 2)


@pytest.mark.parametrize(("days_on", "is_late"), [(1, False), (2, True)])
def test_a_word_begun_on_its_day_may_be_finished_after_midnight(calendar, days_on, is_late):
    controller = at_todays_word()
    calendar.today += timedelta(days_on)
    solve_at_par(controller)
    assert ("played late" in line_of(controller)) == is_late


def test_a_day_that_is_yet_to_come_cannot_be_scored_in_advance():
    (controller := controller_of()).daily(TODAY + timedelta(1))
    solve_at_par(controller)
    assert (results(DAILY_WORD), len(results(WORD))) == ([], 1)


def test_another_line_is_tried_from_any_point_and_your_own_is_kept():
    controller = controller_of("dbcaeighf")
    for size in (5, 3, 7):
        controller.flip(size)
    own_word = controller.round.word
    controller.go_to(1)
    controller.flip(3)  # The same flip again is only a step on.
    assert (controller.round.is_on_own_line, controller.round.attempt.aided) == (True, False)
    controller.flip(2)
    controller.flip(9)
    assert (controller.round.line, controller.round.attempt.aided) == ([5, 3, 2, 9], True)
    tomorrow = controller_of()
    assert (tomorrow.round.word, tomorrow.round.own_line) == (controller.round.word, [5, 3, 7])
    assert tomorrow.stop()
    assert (tomorrow.round.word, tomorrow.stop()) == (own_word, False)


def test_another_line_that_solves_the_word_first_becomes_your_own():
    (controller := controller_of("cba")).flip(2)
    controller.go_to(0)
    controller.flip(3)
    assert (controller.round.own_line, controller.round.is_away) == ([3], False)
    assert [(each.count, each.aided) for each in results(WORD)] == [(1, True)]


def test_a_solution_that_is_watched_leaves_your_own_line_as_it_was():
    (controller := controller_of("planet", clock := Clock())).flip(4)
    controller.watch_simple()
    watch_to_the_end(controller, clock)
    assert commentary(controller)[0].startswith("Solved for you")
    assert (controller.round.own_line, results(WORD)) == ([4], [])


@pytest.mark.parametrize("word", ["gdcbhiafe", "banana", "fgicnambdhjkel"])
def test_the_xray_judges_every_flip_as_a_search_of_its_own_would(word):
    (controller := controller_of(word)).switch_xray()
    while (xray := controller.xray) is None:
        pass
    word = controller.round.word
    left = {size: len(solve(word.flipped(size).ranks).flips) for size in range(2, len(word) + 1)}
    assert (xray.distance, xray.is_proved) == (len(solve(word.ranks).flips), True)
    assert xray.verdicts == {size: (n, n - xray.distance) for size, n in left.items()}
    controller.start(Round(parse_word("planet")))
    assert not (controller.shows_xray or controller.round.attempt.aided)


def test_a_verdict_that_is_not_proved_claims_no_direction():
    onward = {2: Solution.bounded((3, 2), 2), 3: Solution.bounded((2, 3, 2), 2)}
    assert XRay.of(onward) == (3, True, {2: (2, -1), 3: (3, None)})
    assert XRay.of({**onward, 3: Solution.bounded((2, 3, 2), 1)}).verdicts[2].change is None


def test_the_review_names_the_flip_that_lost_par_and_its_words_fit():
    for letters in map("".join, permutations("abcde")):
        if letters not in ("abcde", "bacde"):
            controller = controller_of(letters)
            controller.flip(2)
            solve_at_par(controller)
            reviews, par = review(controller.round, controller.hints), len(controller.par.flips)
            assert sum(each.wasted for each in reviews) == len(reviews) - par
            assert ("You lost par at step 1" in verdict(reviews)) == (len(reviews) > par)
            assert len(wrap(verdict(reviews), 76)) <= 2
            for step in reviews:
                onward = controller.hints.to_compare(step.word.ranks)
                assert len(wrap(remark(step, onward), 78)) <= 3


@pytest.mark.parametrize(("play", "beaten"), [(solve_at_par, {"acbedgfih"}), (follow_hints, set())])
def test_one_of_the_eight_is_beaten_only_at_par_unaided(play, beaten):
    solve_at_par(controller_of("dbcaeighf", app=(app := App())))
    play(controller_of("132547698", app=app))
    assert hard_words_beaten(app.scorebook) == beaten


def test_the_gap_method_names_each_rule_and_is_no_win_of_yours():
    controller, heard = controller_of("dbcaeighf", clock := Clock()), []
    controller.watch_gaps()
    while not controller.round.word.solved:
        heard.append(commentary(controller)[0])
        clock.now += 9
        controller.tick()
        assert f"So flip {controller.round.line[-1]}," in heard[-1]
    assert len({said[:6] for said in heard}) > 2
    assert max(len(wrap(said, 78)) for said in heard) == 2
    assert not results(WORD)


def test_a_solution_is_played_by_the_clock_until_it_is_stopped():
    controller = controller_of("dbcaeighf", clock := Clock())
    controller.watch_best()
    assert not controller.tick()
    for _ in range(3):
        clock.now += 1
        assert controller.tick()
    assert controller.stop()
    clock.now += 1
    assert (controller.tick(), controller.round.made, controller.round.own_line) == (False, 3, [])
    solve_at_par(controller)
    assert commentary(controller)[0].startswith("You win! That took 10 flips, with help")
    assert [(each.count, each.aided) for each in results(WORD)] == [(10, True)]


def test_a_ladder_word_climbs_tomorrow_whatever_its_caption():
    today = controller_of()
    today.remember_choice(choice := WordChoice("ladder", 4))
    (played := choice.deal(TableLoader(), seed=1)).attempt.origin = "any words at all"
    today.start(played)
    solve_at_par(tomorrow := controller_of())
    assert tomorrow.ladder_length == 5


UNAIDED_LINE = "Backwords 2026-12-26: 7 flips, par 7 ■■■■■■■"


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
    assert line_of(controller) == ""
    controller = at_todays_word()
    assert controller.round.word.solved
    assert line_of(controller) == UNAIDED_LINE


def test_the_word_of_the_day_does_not_drop_another_word():
    (controller := controller_of("planet")).flip(3)
    controller.daily(TODAY)
    assert controller.return_from_daily()
    assert (str(controller.round.word), controller.return_from_daily()) == ("alpnet", False)


@pytest.mark.parametrize(
    "helping", ["hint", "watch_best", "watch_simple", "watch_gaps", "undo", "switch_xray"]
)
def test_help_is_announced_once_and_outlasts_leaving(helping):
    controller = at_todays_word(app=(app := App()))
    controller.flip(2)
    for _ in range(2):
        getattr(controller, helping)()
    assert ["counts as help" in notice for notice in app.notices] == [True]
    controller.start(Round(parse_word("planet")))
    solve_at_par(controller := at_todays_word())
    assert "with help" in line_of(controller)
    assert [each.aided for each in results(DAILY_WORD)] == [True]


def test_a_solution_that_was_watched_to_its_end_can_only_be_scored_with_help():
    controller = at_todays_word(clock=(clock := Clock()))
    controller.watch_best()
    while not controller.round.word.solved:
        clock.now += 1
        controller.tick()
    assert (results(DAILY_WORD), line_of(controller)) == ([], "")
    (controller := at_todays_word()).go_to_own(0)
    solve_at_par(controller)
    assert [each.aided for each in results(DAILY_WORD)] == [True]


def test_playing_on_after_an_unaided_win_changes_neither_its_line_nor_the_record():
    solve_at_par(controller := at_todays_word())
    controller.go_to_own(2)
    controller.flip(2)
    follow_hints(controller)
    assert commentary(controller)[0].startswith("You win! This line takes")
    assert line_of(controller) == UNAIDED_LINE
    assert [(each.count, each.aided) for each in results(WORD)] == [(7, False)]


def test_one_word_of_the_day_in_two_windows_scores_once_with_the_help_of_either():
    first, second = at_todays_word(), at_todays_word()
    first.hint()
    solve_at_par(second)
    first.flip(2)
    solve_at_par(first)
    assert [(each.count, each.aided) for each in results(DAILY_WORD)] == [(7, True)]
    assert len(results(WORD)) == 1
    assert line_of(first) == line_of(second)


def test_a_hint_says_when_par_has_gone_although_the_sum_of_gaps_does_not():
    controller = controller_of("gdibfahce")
    controller.flip(6)
    assert (controller.over_par, budget(controller.round, controller.par)[-13:]) == (
        0,
        "0 spares left",
    )
    for _ in range(2):
        controller.hint()
        assert commentary(controller)[0].startswith("Par is out of reach")
    assert "is out of reach" in budget(controller.round, controller.par, controller.over_par)


def test_a_word_that_was_solved_for_you_is_still_helped_when_it_is_asked_for_again():
    (controller := controller_of("planet", clock := Clock())).watch_best()
    while not controller.round.word.solved:
        clock.now += 1
        controller.tick()
    controller.start(Round(parse_word("stream")))
    controller.start_or_resume(Round(parse_word("planet")))
    assert controller.round.attempt.aided


def test_the_days_word_is_helped_once_it_has_been_x_rayed_as_your_own():
    controller = controller_of("cabde")
    controller.daily(TODAY)
    numbers = " ".join(str(rank + 1) for rank in controller.round.start.ranks)
    controller.start_or_resume(Round(parse_word(numbers)))
    controller.switch_xray()
    controller.daily(TODAY)
    solve_at_par(controller)
    assert "with help" in line_of(controller)


@pytest.mark.parametrize(("hours", "aided"), [(23, True), (25, False)])
def test_a_word_that_was_solved_is_helped_if_it_is_chosen_again_within_a_day(hours, aided):
    app = App()
    controller = controller_of("cabde", app=app)
    for size in (2, 2, 3, 2):
        controller.flip(size)
    solved = controller.round.attempt
    controller.start(Round(parse_word("bac")))
    app.attempts.keep(solved, played_at=time.time() - hours * 3600)
    controller.start(Round(parse_word("cba")))
    assert bool(app.attempts.find(WordAttempt, "cabde")) == aided
    controller.start_or_resume(Round(parse_word("cabde"), on_ladder=True))
    assert controller.round.attempt.aided == aided


def test_a_solved_word_that_is_dealt_again_by_chance_is_not_helped():
    controller = controller_of("bac")
    controller.flip(2)
    controller.start(Round(parse_word("bac"), on_ladder=True))
    assert not controller.round.attempt.aided
