from itertools import combinations_with_replacement, product
from random import Random

import pytest

from solvers.api import InputError, check_rule, find_rule
from solvers.study.finder import shortest_rule
from solvers.threads import UnfinishedError
from tests.solvers.study import games
from tests.solvers.study.games import game_from, in_order


@pytest.mark.parametrize(
    ("game", "larger", "words"),
    [
        ("nim:last=wins", "nim:piles=5,6,7,9:last=wins", "pair off (this is called an xor of 0)."),
        ("nim", "nim:piles=1,1,5,6,7", "no number is over 1, lost and won change places."),
        (
            "nim:piles=15:take=3",
            "nim:piles=99:take=3",
            "leaves a remainder of 1 when divided by 4.",
        ),
        ("nim:piles=6:take=2:last=wins", "nim:piles=99:take=2:last=wins", "a multiple of 3."),
        ("nim:piles=4,5,6:take=2:last=wins", "nim:piles=9,9,9,9:take=2:last=wins", "divided by 3,"),
        ("nim:piles=4,5,6:take=2", "nim:piles=9,9,9,9:take=2", "leaves more than 1 when divided"),
        ("nim:piles=2,3:last=wins", "nim:piles=30,40:last=wins", "its two numbers are equal."),
        ("subtraction", "subtraction:pile=200", "leaves a remainder of 0 or 2 when divided by 7."),
        ("subtraction:pile=40:take=2,4,7", "subtraction:pile=200:take=2,4,7", "3, and its number"),
        ("chomp:size=6x2", "chomp:size=9x2", "its first number is 1 more than its second."),
    ],
)
def test_the_rule_of_a_small_game_holds_in_a_far_larger_one(game, larger, words):
    rule = find_rule(game)
    assert words in str(rule)
    assert check_rule(larger, rule.is_lost) == []


@pytest.mark.parametrize(
    ("onward", "start", "larger", "words"),
    [
        (lambda n: range(n - n // 2, n), 40, 130, "one less than a power of two"),
        (lambda n: [n - d for d in range(1, n) if n % d == 0], 30, 100, "its number is odd"),
        (games.by_steps([(1, 0), (0, 1), (1, 1)]), (7, 7), (20, 19), "all its numbers are even"),
        (lambda at: [(k, n - k) for n in at for k in range(1, n)], (9, 12), (20, 21), "are odd"),
        (games.staircase, (1, 2, 1, 2), (2, 3, 3, 2), "in places 1, 3 and so on"),
        (games.nim_without_empty_piles, (3, 4, 5), (2, 5, 6, 7), "xor of 0"),
        (
            lambda at: [in_order((*at[:-1], n)) for n in range(at[-1])],
            (4, 4, 4, 4),
            (7, 7, 7, 7),
            "tie for largest is even",
        ),
    ],
)
def test_it_finds_the_known_rules_of_other_games(onward, start, larger, words):
    rule = find_rule(game_from(start, onward))
    assert words in str(rule)
    assert check_rule(game_from(larger, onward), rule) == []


@pytest.mark.parametrize(
    "game",
    [
        game_from(60, games.squares),
        game_from((12, 15), games.wythoff),
        game_from((12, 15), games.wythoff, in_order),
        "chomp",
        "nim:piles=8",  # One empty box.
        "nim:piles=8:last=wins",  # None.
        "nim:piles=2,3",  # Two, and the rule with its exception is no shorter.
        "hexapawn",
    ],
)
def test_where_there_is_no_short_rule_it_offers_none(game):
    assert find_rule(game) is None


def random_rules(positions, is_sorted, sets):
    dice = Random(1)
    labels = ({at: dice.random() < share for at in positions} for share in (0.1, 0.25, 0.5) * sets)
    return list(filter(None, (shortest_rule(each, is_sorted) for each in labels)))


@pytest.mark.parametrize(
    ("positions", "is_sorted"),
    [
        ([(n,) for n in range(60)], False),
        (list(product(range(8), repeat=2)), False),
        (list(combinations_with_replacement(range(7), 3)), True),
    ],
)
def test_random_labels_have_no_rule(positions, is_sorted):
    assert random_rules(positions, is_sorted, 20) == []


def test_a_few_random_labels_seldom_have_one():
    assert len(random_rules([(n,) for n in range(1, 16)], False, 200)) / 600 == pytest.approx(
        1 / 40, abs=0.012
    )


def test_either_of_two_conditions_may_be_enough():
    positions = list(product(range(12), repeat=2))
    rule = shortest_rule({(a, b): a == b or a + b == 7 for a, b in positions})
    assert str(rule).endswith("its two numbers are equal, or the total of its numbers is 7.")


def test_a_rule_holds_for_positions_that_share_a_box_but_are_not_sorted():
    def steps(at):
        return [games.changed(at, place, at[place] - 1) for place in (0, 2) if at[place]]

    game = game_from((6, 9, 6), steps, lambda at: min(at, at[::-1]))
    rule = find_rule(game)
    assert [rule.is_lost(at) for at in ((1, 9, 3), (3, 9, 1), (2, 9, 1))] == [True, True, False]


def test_a_rule_takes_positions_of_any_size_order_and_spelling():
    rule, huge = find_rule("nim"), 10**30
    for lost in ((3, 1, 2), [huge, 1, huge + 1], (1, 1, 1, 1, 1), 1, "3,2,1", "100,100"):
        assert rule.is_lost(lost) is True
    assert rule.is_lost((huge, huge + 1)) is False
    for wrong in ("many", 1.5, None):
        with pytest.raises(InputError, match="needs a number"):
            rule.is_lost(wrong)


def test_the_search_stops_when_it_is_told_to():
    def cancel(share):
        raise UnfinishedError("Cancelled.")

    with pytest.raises(UnfinishedError):
        shortest_rule({(n,): n % 3 == 0 for n in range(30)}, progress=cancel)


def test_check_rule_lists_mistakes_smallest_first_and_leaves_out_endings():
    lost = [(0, 0, 1), (1, 1, 1), (0, 2, 2), (0, 3, 3), (1, 2, 3)]
    assert check_rule("nim", lambda piles: False) == lost
    assert len(check_rule("nim", lambda piles: True)) == 19 - 5
    with pytest.raises(InputError, match="is a puzzle"):
        check_rule("lift", bool)
    with pytest.raises(InputError, match="A rule is a function"):
        check_rule("nim", "xor")
