"""The words of hints and reviews: right, and whole in an 80-column terminal."""

import re

import pytest

from angela_tui.controllers.play import narration
from angela_tui.controllers.play.hints import hints, why_best
from angela_tui.controllers.play.review import review_of
from angela_tui.widgets.drawing.canvas import wrap
from solvers.matchbox.record import GameRecord
from tests.support import fresh, graph_of, random_game

GAMES = ["nim", "nim:piles=1,3,5,7:last=wins", "nim:piles=8,9:take=3", "hexapawn", "noughts"]


def plain(text):
    return " ".join(text.split())


def reviewed(game_id, she_opens, *moves):
    graph = graph_of(game_id)
    position, edges = graph.game.start, []
    for move in moves:
        edges.append(graph.edge_of(position, move))
        position = graph.game.after(position, move)
    return review_of(graph, GameRecord.of(graph, she_opens, edges, moves))


def test_the_turning_point_is_named_with_the_real_piles():
    review = reviewed("nim", True, (0, 2), (2, 3), (1, 3), (0, 1))
    assert plain(review.verdict()) == (
        "At 1 3 3 you were winning. Taking 3 from C threw it away; taking 1 from A wins."
    )
    assert [review.mark(move)[0] for move in review.moves] == ["✗", "✗", "✓", "·"]
    assert "lets her win by taking 3 from B" in review.remark(review.turning_point)
    assert "taking 1 from A" not in review.closing_line()


@pytest.mark.parametrize(
    ("she_opens", "line"),
    [
        (True, "You never had a chance: she made no mistake."),
        (False, "She never had a chance: you made no mistake."),
    ],
)
def test_a_game_without_a_slip(she_opens, line):
    assert reviewed("nim", she_opens, (0, 3), (1, 3), (2, 2), (2, 1)).closing_line() == line


def test_resigning_a_won_position_is_not_called_hopeless():
    assert "not yet lost" in reviewed("nim", False, (0, 1)).verdict()


@pytest.mark.parametrize(
    ("game_id", "position", "why"),
    [
        ("nim:piles=3,5:last=wins", "3,5", "two equal piles"),
        ("nim:piles=3,4,5:last=wins", "3,4,5", "it leaves 1, 4 and 4+1, all in pairs"),
        ("nim:piles=1,1,4", "1,1,4", "an odd number of single matches"),
        ("nim:piles=1,1,4:last=wins", "1,1,4", "an even number of single matches"),
        ("nim:piles=10:last=wins:take=3", "10", "8, which is a multiple of four"),
        ("nim:piles=10:take=3", "10", "9, which is one more than a multiple of four"),
        ("nim:piles=5,10:last=wins:take=3", "5,10", "apart from lots of 4"),
        ("noughts", "xx./oo./... x", "three in a row"),
        ("noughts", "xx./.o./... o", "blocks a row"),
        ("noughts", "xo./.x./..o x", "two threats"),
        ("hexapawn", "bb./w.b/.ww w", "reaches the far row"),
        ("hexapawn", "bbb/.w./w.w b", "one step from the far row"),
        ("hexapawn:size=4x4", "bbbb/..../..../wwww w", "replies lose, for"),
    ],
)
def test_the_last_hint_gives_a_reason_in_the_games_terms(game_id, position, why):
    graph = graph_of(game_id)
    assert why in hints(graph, graph.game.parse(position))[-1].text


def test_nims_parts_really_pair_off():
    graph, checked = graph_of("nim:piles=1,3,5,7"), 0
    for edge in (graph.worth > 0).nonzero()[0]:
        why = why_best(graph, graph.positions[graph.source[edge]], graph.moves[edge])
        if "in pairs" in why:
            parts, checked = re.findall(r"\d+\b", why), checked + 1
            assert all(parts.count(part) % 2 == 0 for part in parts)
            assert sum(map(int, parts)) == sum(graph.positions[graph.target[edge]])
    assert checked > 50


@pytest.mark.parametrize("game_id", [*GAMES, "lift", "backwords:word=cadb"])
def test_only_the_last_hint_gives_the_move_and_all_fit(game_id):
    graph = graph_of(game_id)
    for node in (graph.seats > 0).nonzero()[0][:300]:
        *early, last = hints(graph, position := graph.positions[node])
        assert [hint.move for hint in early] == [None, None]
        assert (
            graph.worth[graph.edge_of(position, last.move)] == graph.worth[graph.edges(node)].max()
        )
        assert max(len(wrap(hint.text, 78)) for hint in (*early, last)) <= 2


@pytest.mark.parametrize("game_id", GAMES)
def test_closing_lines_and_reviews_fit(game_id):
    graph = graph_of(game_id)
    for seed in range(80):
        life, review = fresh(game_id), review_of(graph, record := random_game(graph, seed))
        life.learn_from(record)
        ending = narration.ending(life.machine, record, review.closing_line())
        assert len(wrap(ending, 78)) <= 2
        assert len(wrap(review.verdict(), 76)) <= 2
        assert max(len(wrap(review.remark(move), 78)) for move in review.moves) <= 3
