"""The three views of her boxes, drawn with no app."""

import pytest
from textual.geometry import Size

from angela_tui.controllers.play.scene import BoxesScene
from angela_tui.widgets.drawing.canvas import Canvas
from angela_tui.widgets.matchboxes.learning_curve import LearningCurve
from angela_tui.widgets.matchboxes.map import Map
from angela_tui.widgets.matchboxes.overview import Overview
from angela_tui.widgets.matchboxes.shelf import Shelf
from solvers.games import Seat
from solvers.matchbox.training import Training
from tests.support import fresh, trained

SMALL, TALLER, LARGE = Size(50, 12), Size(50, 18), Size(80, 24)
GAMES = """
    nim nim:piles=1 nim:piles=1,7,40:take=12 lift lift:vampires=4:maidens=4 hexapawn
    hexapawn:size=2x8 noughts backwords:length=4
""".split()


def view_of(kind, life, room, xray=False):
    scene = BoxesScene.at_rest(life.machine, life.training.seat)
    scene.looking.xray, scene.has_room_for_names = xray, lambda: False
    return kind(scene, room)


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


def test_counters_are_named_where_they_fit_and_the_xray_hides_none():
    life = fresh()
    names = [life.graph.counter_name(edge) for edge in range(60)]
    assert names[:3] == ["233", "133", "033"]
    large = drawn(view_of(Shelf, life, LARGE, xray=True))
    assert all(large.count(name) == names.count(name) for name in names)
    small = drawn(view_of(Shelf, life, SMALL, xray=True))
    assert sum(map(small.count, "●▲■◆★✚")) == 60
    for text in (large, small):
        assert (text.count("✓"), text.count("✗")) == (17, 43)


@pytest.mark.parametrize("room", [SMALL, LARGE])
def test_all_of_hexapawns_45_counters_are_arrows_in_view(room):
    assert sum(map(drawn(view_of(Shelf, fresh("hexapawn"), room)).count, "↙↓↘")) == 45


def test_the_jar_fills_as_she_learns():
    def grains(life):
        text = drawn(shelf := view_of(Shelf, life, LARGE))
        jar = "".join(line[shelf.jar.x :] for line in text.splitlines()[shelf.jar.y :])
        assert f"{life.machine.tally.discards} thrown" in jar
        return jar.count("▄") + 2 * jar.count("▀")

    assert 0 == grains(fresh()) < grains(trained(games=10)) < grains(trained(games=100))


@pytest.mark.parametrize(
    ("game", "room"), [("nim", TALLER), ("nim", LARGE), ("hexapawn", LARGE), ("lift", LARGE)]
)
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


def test_a_change_of_seat_leaves_her_history_on_the_chart():
    def chart(life):
        LearningCurve(life, life.training.seat).draw(
            canvas := Canvas(60, 10), life.machine, life.games, print
        )
        return ["".join(row[6:30]) for row in canvas.cells]

    before = chart(life := trained("hexapawn", games=60))
    life.training = Training(Seat.FIRST, 1)
    assert [dots(row) for row in chart(life)] == [dots(row) for row in before]
