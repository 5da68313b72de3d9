import json
from pathlib import Path
from random import Random

import pytest

from solvers.api import (
    Angela,
    InputError,
    Outcome,
    audit_player,
    best_moves,
    make_game,
    table,
    value,
)
from tests.support import SQUARES

NIM = make_game("nim")


def perfect(position):
    return best_moves(NIM, position)[0]


def test_the_solver_answers_on_the_real_board():
    assert value(NIM, (3, 1, 2)) is Outcome.LOSS
    assert best_moves(NIM, (3, 3, 3)) == [(0, 3), (1, 3), (2, 3)]
    assert (value("ferry", "FWGC"), best_moves("ferry", "FWGC")) == (Outcome.WIN, ["FG"])
    assert (value(NIM, (0, 0, 0)), best_moves(NIM, (0, 0, 0))) == (Outcome.WIN, [])


def test_she_moves_without_learning_and_resigns_at_an_empty_box():
    angela = Angela(seed=1)
    before = angela.boxes()
    assert {angela.move((0, 3, 0)) for _ in range(50)} == {(1, 1), (1, 2), (1, 3)}
    assert angela.boxes() == before
    angela.train(until="clean")
    assert (angela.move((0, 3, 0)), angela.move((3, 2, 1))) == ((1, 2), None)


def test_she_learns_from_a_game_that_is_told_to_her():
    angela, lost = Angela(seed=1), [(3, 3, 3), (3, 0, 3), (3, 0, 0), (0, 0, 0)]
    assert angela.learn(lost).discards == 1
    assert angela.boxes()["0,0,3"]["0,0,0"] == 0
    with pytest.raises(InputError, match="no such counter"):
        angela.learn(lost)


def test_she_trains_against_a_function_and_passes_to_the_app_and_back(angela):
    dice, machine = Random(1), Angela(seed=1)
    report = machine.train(opponent=lambda position: dice.choice(list(NIM.moves(position))))
    assert report.stopped == "unbeatable"
    machine.name = "Ada"
    machine.save("ada.json")
    assert angela("machines", "import", "ada.json").status == 0
    angela("train", "--machine", "Ada", "--games", 50, "--opponent", "perfect:slips=0.3")
    angela("machines", "export", "Ada", "back.json")
    shown = json.loads(angela("machines", "show", "Ada", "--json").out)
    assert shown["games"] == report.games + 50
    boxes = {box["position"]: box["counters"] for box in shown["boxes"]}
    assert Angela.load(Path("back.json")).boxes() == boxes


def test_a_notebooks_own_game_is_saved_and_loaded():
    exec(SQUARES, names := {"__name__": "notebook"})
    machine = Angela(game := names["Squares"](), seed=1)
    machine.train(30, opponent=lambda position: 1)
    machine.save("squares.json")
    assert Angela.load("squares.json", game).boxes() == machine.boxes()


@pytest.mark.parametrize("seat", ["first", "second", "both"])
@pytest.mark.parametrize("opponent", ["perfect", "random", "perfect:slips=0.2"])
def test_a_player_who_draws_as_she_does_is_judged_as_she_is(seat, opponent):
    angela = Angela(seat=seat, seed=2)
    angela.train(25)
    boxes = angela.boxes()

    def player(position):
        ways = {NIM.text(NIM.canonical(NIM.after(position, m))): m for m in NIM.moves(position)}
        return {ways[to]: held for to, held in boxes[NIM.text(NIM.canonical(position))].items()}

    hers, its = angela.audit(opponent), audit_player(NIM, player, seat, opponent)
    assert its.chance_of_losing == pytest.approx(hers.chance_of_losing)
    assert (its.unbeatable, its.gave_up) == (hers.unbeatable, hers.gave_up)


def test_a_perfect_player_a_poor_one_and_one_who_resigns():
    flawless = audit_player(NIM, perfect)
    assert (flawless.unbeatable, flawless.clean, flawless.chance_of_losing) == (True, True, 0)
    poor = audit_player(NIM, lambda position: next(NIM.moves(position)))
    assert (poor.unbeatable, poor.clean, poor.chance_of_losing) == (False, False, 1)
    assert audit_player(NIM, lambda position: None).gave_up


def test_the_table():
    nine = table(9)
    assert (sum(nine.counts), nine.distance("cihedbafg")) == (362_880, 5)
    assert table(3).words(3) == ["acb"]
    assert (len(nine.words(10)), nine.words(11)) == (nine.counts[10], [])


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: value(NIM, (9, 9, 9)), "not a position"),
        (lambda: value(NIM, [1, 2, 3]), "not a position"),
        (lambda: best_moves("hexapawn", "bbb"), "not a position"),
        (lambda: Angela().move((0, 0, 0)), "over"),
        (lambda: Angela().learn([(3, 3, 3), (1, 1, 1)]), "No legal move"),
        (lambda: Angela().learn([(3, 3, 3), (3, 3, 2)]), "not over"),
        (lambda: Angela().learn([]), "must begin"),
        (lambda: Angela().train(opponent=lambda position: (0, 9)), r"\(0, 9\), which is not"),
        (lambda: Angela("lift").train(opponent=perfect), "no opponent"),
        (lambda: Angela().train(opponent="perfect:slips=2"), "from 0 to 1"),
        (lambda: Angela().train(opponent="random:slips=0.1"), "no option"),
        (lambda: Angela.load("absent.json"), "Cannot read"),
        (lambda: Angela().save("absent/ada.json"), "Cannot write"),
        (lambda: audit_player(NIM, lambda position: "pass"), "not a legal move"),
        (lambda: audit_player(NIM, "perfect"), "function"),
        (lambda: audit_player("lift", perfect), "two-player"),
        (lambda: table(14), "from 1 to 13"),
        (lambda: table(3).distance("abcd"), "up to 3"),
    ],
)
def test_bad_input(call, cause):
    with pytest.raises(InputError, match=cause):
        call()
