"""The three views of her boxes, drawn with no app."""

from collections import Counter
from itertools import accumulate

import pytest
from textual.geometry import Size

from angela_tui.controllers.play.scene import BoxesScene
from angela_tui.games import front_for
from angela_tui.widgets.drawing.canvas import Canvas
from angela_tui.widgets.matchboxes.losses import losses_by_stretch
from angela_tui.widgets.matchboxes.map import Map
from angela_tui.widgets.matchboxes.overview import Overview
from angela_tui.widgets.matchboxes.shelf import Shelf
from solvers.games import Seat
from tests.support import fresh, trained

SMALL, LARGE = Size(49, 17), Size(78, 33)
GAMES = """
    nim nim:piles=1 nim:piles=1,7,40:take=12 lift lift:vampires=4:maidens=4 hexapawn
    hexapawn:size=2x8 noughts backwords:length=4 chomp hanoi ferry
""".split()


def view_of(kind, life, room, xray=False):
    scene = BoxesScene.at_rest(life.machine, life.training.seat)
    scene.looking.xray = xray
    return kind(front_for(scene) if kind is Shelf else scene, room)


def drawn(view):
    view.draw(canvas := Canvas(*view.room))
    return "\n".join(map("".join, canvas.cells))


def dots(text):
    return sum((ord(glyph) & 0xFF).bit_count() for glyph in text if "\u2800" <= glyph <= "\u28ff")


@pytest.mark.parametrize("kind", [Shelf, Map, Overview])
@pytest.mark.parametrize("room", [SMALL, LARGE])
@pytest.mark.parametrize("game", GAMES)
def test_every_box_can_be_reached_by_arrows_and_by_clicks(kind, room, game):
    view = view_of(kind, life := fresh(game), room)
    boxes = life.graph.boxes(life.training.seat).tolist()
    found = boxes[:1]
    for box in found:
        view.scene.looking.open(box)
        if len(found) < 40:
            assert view.area(view.box_at(view.area(box).offset)) is not None
        ways = (view.neighbour(box, *way) for way in ((1, 0), (-1, 0), (0, 1), (0, -1)))
        found += [way for way in dict.fromkeys(ways) if way not in found]
    assert sorted(found) == sorted(boxes)
    assert drawn(view).strip()


@pytest.mark.parametrize("room", [SMALL, LARGE])
def test_every_counter_is_named_and_under_the_xray_its_colour_is_its_verdict(room):
    life = fresh()
    names = [life.graph.counter_name(edge) for edge in range(60)]
    assert names[:3] == ["233", "133", "033"]
    (shelf := view_of(Shelf, life, room, xray=True)).draw(canvas := Canvas(*room))
    assert all(drawn(shelf).count(name) == names.count(name) for name in names)
    marks = Counter(
        (glyph, inks[x - 1].split()[0])
        for cells, inks in zip(canvas.cells, canvas.inks, strict=True)
        for x, glyph in enumerate(cells)
        if glyph in "✓✗"
    )
    assert marks == {("✓", "good"): 17, ("✗", "bad"): 43}


def test_all_of_hexapawns_45_counters_are_arrows_in_view_on_a_large_screen():
    assert sum(map(drawn(view_of(Shelf, fresh("hexapawn"), LARGE)).count, "↙↓↘")) == 45


@pytest.mark.parametrize("game", ["hexapawn", "noughts", "chomp"])
def test_on_a_small_screen_a_few_boxes_are_shown_and_none_is_cut_off(game):
    shelf = view_of(Shelf, fresh(game), SMALL)
    for top in range(0, shelf.height - SMALL.height + 1, shelf.row_height):
        shelf.draw(canvas := Canvas(*SMALL), top)
        labels = [y for y, row in enumerate(canvas.cells) for glyph in row if glyph == "▒"][::2]
        assert 0 < len(labels) <= 6
        assert max(labels) + shelf.row_height - 1 <= SMALL.height
    assert shelf.area(shelf.graph.boxes(shelf.scene.seat)[-1]).bottom <= top + SMALL.height


def test_chomps_counters_lie_on_their_squares():
    rows = [row.split() for row in drawn(view_of(Shelf, fresh("chomp"), SMALL)).splitlines()]
    assert [row[:4] for row in rows[2:5]] == [
        ["a3", "b3", "c3", "d3"],
        ["a2", "b2", "c2", "d2"],
        ["××", "b1", "c1", "d1"],
    ]


def test_the_jar_fills_as_she_learns():
    def grains(life):
        text = drawn(shelf := view_of(Shelf, life, LARGE))
        jar = "".join(line[shelf.jar.x :] for line in text.splitlines()[shelf.jar.y :])
        assert f"{life.machine.tally.discards} in the jar" in jar
        jar = jar[jar.index("│") :]
        return jar.count("▄") + 2 * jar.count("▀")

    assert 0 == grains(fresh()) < grains(trained(games=10)) < grains(trained(games=100))


@pytest.mark.parametrize(("game", "room"), [("nim", SMALL), ("nim", LARGE), ("lift", LARGE)])
def test_the_map_has_every_box_apart_and_thins_as_she_learns(game, room):
    before, after = (view_of(Map, life, room) for life in (fresh(game), trained(game)))
    areas = [before.area(box) for box in before.graph.boxes(before.scene.seat).tolist()]
    assert all(room.region.contains_region(area) for area in areas)
    assert not any(one.overlaps(other) for one in areas for other in areas if one is not other)
    assert 0 < dots(drawn(after)) < 0.9 * dots(drawn(before))


def test_the_overview_has_a_bar_for_each_of_304_boxes_and_a_cross_for_each_empty_one():
    assert drawn(view_of(Overview, fresh("noughts"), SMALL)).count("▇") == 304
    life = trained("noughts", games=3000)
    empty = (life.machine.totals[life.graph.boxes(Seat.FIRST)] == 0).sum()
    assert drawn(view_of(Overview, life, SMALL)).count("×") == empty > 0


@pytest.mark.parametrize("games", [1, 16, 100, 183])
def test_the_chart_counts_her_losses_in_equal_stretches(games):
    life = trained(games=games)
    length, losses = losses_by_stretch(life.history, life.machine.tally, most_bars=11)
    so_far = [
        trained(games=min(end, games)).machine.tally.losses
        for end in range(length, games + length, length)
    ]
    assert list(accumulate(losses)) == so_far
    assert len(losses) <= 11
