"""Every chapter, played well and at random, with no screen."""

from random import Random

import pytest

from angela_tui.controllers.chapters import CHAPTERS, next_chapter, place_in_story
from angela_tui.controllers.story.asks import Flip, Move
from angela_tui.storage.library import Library
from angela_tui.widgets.drawing.canvas import wrap
from solvers.backwords import parse_word
from solvers.backwords.effort import words_tried
from tests.storytelling import good_answer, play, random_answers, telling
from tests.support import App, state_of, store, trained

POINTS = {
    1: ["You win: your opponent took the last match"],
    2: ["does for both", "four moves but only two counters", "8 boxes", "whichever counter comes"],
    3: ["You took the last match for her", "Yes: her last draw", "resigns", "blame has moved back"],
    4: ["Now she is unbeatable when she starts", "She wins, and no move of yours"],
    5: ["5 boxes are empty", "Every column is in pairs", "A mark has no partner", "failed on none"],
    6: ["the last match was yours", "an odd number", "One rule has beaten 2,447 boxes"],
    7: ["Then she starts again", "She got there at attempt", "The fewest possible is 11"],
    8: ["That is the simple method", "it is at the front already", "2n − 3", "takes 14 flips"],
    9: ["is 24", "leave it out", "Solved at par", "one search outwards", "more than 10 flips"],
    10: [
        "One flip for each gap: 3 in all",
        "Nine letters at par",
        "One idea did more",
        "Forth for",
    ],
}
"""What each chapter must have said, however it was played."""


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("number", CHAPTERS)
def test_no_way_of_playing_reaches_the_end_without_the_point(number, seed):
    told = telling(app := App(), number, seed)
    said = play(told, random_answers(Random(seed)) if seed else good_answer)
    for point in POINTS[number]:
        assert any(point in words for words in said), point
    assert [words for words in said if len(wrap(words, 78)) > 3] == []
    assert place_in_story(app.attempts).finished == {number}
    assert not app.scorebook.all_scores()


@pytest.mark.parametrize("number", CHAPTERS)
def test_it_comes_back_to_the_very_same_place(number):
    def place(told):
        told.playback.hurry()
        teller = told.teller
        board, answers = teller.scene.board, list(told.ask.answers)
        return (
            teller.scene.narration,
            board.position,
            teller.word,
            state_of(teller.life.machine),
            answers,
        )

    dice, stops = Random(number), 0
    while stops < 12 and not (told := telling(App(), number)).is_over:
        for _ in range(3):
            told.playback.hurry()
            if told.ask:
                told.answer(dice.choice(told.ask.answers))
        told.playback.hurry()
        if told.is_over:
            break
        assert place(telling(App(), number)) == place(told)
        stops += 1
    assert stops


def test_answers_that_no_longer_fit_are_dropped():
    story = (told := telling(app := App(), 8)).story
    story.begun[8].answers = [3, 99, 2]
    told.keep()
    assert str(telling(app, 8).teller.word) == "bacd"


@pytest.mark.parametrize("number", [6, 10])
def test_a_wrong_move_is_explained_and_not_made_and_then_the_right_one_is_shown(number):
    told = telling(App(), number)
    play(told, until=lambda told: isinstance(told.ask, Move | Flip))
    teller, right = told.teller, good_answer(told)
    before, wrong = (teller.scene.board.position, teller.word), told.ask.answers[0]
    teller.scene.board.shown_move = None
    teller.cursor.rest(9)
    assert wrong != right
    for misses in (1, 2):
        told.answer(wrong)
        assert teller.scene.narration[0].startswith("Not that. ")
        assert (teller.scene.board.position, teller.word) == before
        assert (teller.scene.board.shown_move is not None or teller.cursor.is_held) == (misses == 2)


def test_the_angelas_that_you_build_are_kept_and_a_replay_never_touches_them():
    store("Mine", trained(games=5))
    app, library = App(), Library(pytest.fail)
    for number in (3, 4):
        play(told := telling(app, number))
    entries = library.entries()
    assert [each.summary.name for each in entries] == ["Mine", "My first Angela", "Angela, trained"]
    assert state_of(entries[2].load().machine) == state_of(told.teller.life.machine)
    assert entries[1].summary.tally.discards >= 2
    before = [each.path.read_bytes() for each in entries]
    for number in (3, 4):
        play(telling(app, number, seed=2))
    assert [each.path.read_bytes() for each in library.entries()] == before


def test_the_next_chapter_follows_what_is_finished_or_skipped():
    app = App()
    play(telling(app, 1))
    assert next_chapter(place_in_story(app.attempts)) == 2
    telling(app, 2).move_on()
    assert next_chapter(story := place_in_story(app.attempts)) == 3
    assert story.finished == {1}
    play(telling(app, 10))
    assert place_in_story(app.attempts).over


def test_the_ending_has_the_players_own_figures():
    app = App()
    play(trainer := telling(app, 4), until=lambda told: "believe" in told.teller.scene.narration[0])
    games = trainer.teller.life.games
    play(trainer)
    play(last := telling(app, 10))
    assert last.teller.parts[0].rows[0][:2] == ("Games for her to learn Nim", games)


def test_the_race_counts_every_word_that_a_search_meets():
    # Blind: cab; cab, acb, bac; cab, acb, bca, bac, abc. By gaps: cab; cab; cab, acb, bac, abc.
    ranks = parse_word("cab").ranks
    assert (words_tried(ranks, counts_gaps=False), words_tried(ranks, counts_gaps=True)) == (9, 6)
