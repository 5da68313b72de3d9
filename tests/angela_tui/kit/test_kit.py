import re
from collections import defaultdict
from functools import lru_cache
from io import BytesIO
from itertools import combinations

import pytest
from pypdf import PdfReader

from angela_tui.games import tabletop_for
from angela_tui.kit import make_kit, make_sheet
from angela_tui.kit.fonts import best_font
from angela_tui.kit.paper import POINT, Paper
from solvers.api import lab
from tests.support import BUILT_IN, fresh, install, trained


@pytest.fixture
def kit():
    def make(life, name="", paper="a4", label=(50, 35)):
        return PdfReader(BytesIO(make_kit(life, tabletop_for(life.graph), name, paper, label)[0]))

    return make


@lru_cache(maxsize=1)
def texts_of(reader):
    return [page.extract_text() for page in reader.pages]


def pages_called(reader, title):
    return " ".join(text for text in texts_of(reader) if title in text)


@pytest.mark.parametrize("label", [(50, 35), (35, 15)])
@pytest.mark.parametrize("game", BUILT_IN.values(), ids=list(BUILT_IN))
def test_every_game_has_a_label_for_every_box(kit, game, label):
    life = fresh(game.presets[0].game)
    reader, graph = kit(life, label=label), life.graph
    labels = "".join(pages_called(reader, "Labels").split())
    for box in graph.boxes(life.training.seat):
        assert f"Box{graph.box_name(box)}".replace(" ", "") in labels
    assert "Build her" in pages_called(reader, "Angela")
    assert pages_called(reader, "Score sheet")


@pytest.mark.parametrize(("paper", "points"), [("a4", 595), ("letter", 612)])
def test_paper(kit, paper, points):
    assert round(kit(fresh(), paper=paper).pages[0].mediabox.width) == points


def test_a_trained_machine_needs_only_the_counters_that_she_has_left(kit):
    assert "60 counters" in pages_called(kit(fresh()), "Counters")
    assert "17 counters" in pages_called(kit(trained(until="clean", anywhere=True)), "Counters")


def test_a_box_too_full_for_its_label_is_in_the_key(kit):
    assert "take 60" in pages_called(kit(fresh("nim:piles=60")), "Key")


@pytest.mark.parametrize("name", ["**../x** (a) \\ {nb}", "Ада 日本 ع 🙂"])
def test_any_name_is_harmless(kit, name):
    reader = kit(fresh(), name)
    assert reader.metadata.title.endswith(name)
    assert not name.isascii() or name in reader.pages[0].extract_text()


@pytest.mark.parametrize("name", ["שלום", "مرحبا"])
def test_a_name_that_is_read_from_the_right_is_printed_from_the_right(kit, name):
    if "?" in best_font(name)[1]:
        pytest.skip("no installed font has these letters")
    # The reader takes letters as they lie on the page, and turns those of such scripts round.
    assert name in kit(fresh(), name).pages[0].extract_text()


def words_of(reader):
    return " ".join(" ".join(page.extract_text() for page in reader.pages).split())


@pytest.mark.parametrize(
    ("game", "rule", "said", "unsaid"),
    [
        ("lift", "discard", ["holds 2", "V is a vampire", "Lift for 2"], ["mirror", "resigns"]),
        ("nim", "discard", ["Lay the matches", "another order", "1 teal"], ["mirror", "crossed"]),
        ("nim:piles=8:take=3", "discard", ["You move first|Angela moves"], ["order:", "any one"]),
        ("nim", "reward", ["add 3 more", "take 1 out"], ["she tied, add", "throw away"]),
        (
            "hexapawn",
            "discard",
            ["left and right swapped", "she plays black", "a3"],
            ["turned", "no box"],
        ),
        ("noughts", "reward", ["mirrored or turned", "no box", "she tied, add 1"], ["another"]),
        ("hanoi", "discard", ["Stack the discs"], ["breaks the rules"]),
    ],
)
def test_a_kit_says_all_that_applies_and_nothing_else(kit, game, rule, said, unsaid):
    words = words_of(kit(fresh(game, rule)))
    assert [each for each in (*said, "One turn", "The board") if not re.search(each, words)] == []
    assert [each for each in unsaid if each in words] == []


@pytest.mark.parametrize("form", ["a4", "letter", "ends", "sheet"])
@pytest.mark.parametrize("game", ["nim", "lift", "hexapawn", "jugs", "hanoi", "ferry", "squares"])
def test_no_words_overlap_or_leave_the_page(monkeypatch, game, form):
    install()
    boxes, put = defaultdict(list), Paper.put

    def noting(paper, x, y, text, size, anchor=0, **more):
        width = put(paper, x, y, text, size, anchor=anchor, **more)
        if width:
            half = 0.3 * POINT * size * width / paper.width_of(text, size, more.get("bold", False))
            left = x - anchor * width
            assert 10 < left < paper.w - 10 - width, text
            assert 10 < y < paper.h - 8, text
            boxes[paper.page].append((left, left + width, y - half, y + half, text))
        return width

    monkeypatch.setattr(Paper, "put", noting)
    life = trained(game, games=5)
    if form == "sheet":
        assert make_sheet(life, tabletop_for(life.graph), "Class 7B", "letter")[1] == 3
    else:
        make_kit(
            life,
            tabletop_for(life.graph),
            "Class 7B",
            *{"ends": ("a4", (35, 15))}.get(form, (form, (50, 35))),
        )
    clashes = [
        (a[4], b[4])
        for page in boxes.values()
        for a, b in combinations(page, 2)
        if a[0] < b[1] and b[0] < a[1] and a[2] < b[3] and b[2] < a[3]
    ]
    assert clashes == []


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [("noughts", "28 boxes"), ("nim --rule reward", "pencil"), ("nim:piles=9", "die has 6")],
)
def test_a_sheet_is_for_small_machines(angela, arguments, cause):
    ran = angela("kit", *arguments.split(), "--sheet", "--output", "sheet.pdf")
    assert (ran.status, cause in ran.err) == (2, True)


@pytest.mark.parametrize("game", ["nim", "lift", "chomp", "hanoi", "ferry"])
def test_counters_have_the_names_that_they_have_on_screen(kit, game):
    life = fresh(game)
    reader, graph = kit(life), life.graph
    names = {graph.counter_name(edge) for edge in graph.edges(0)}
    for title in ("Labels", "Counters to cut out"):
        assert names <= set(re.split(r"[\s:]+", pages_called(reader, title)))


def sheet(life):
    reader = PdfReader(BytesIO(make_sheet(life, tabletop_for(life.graph), "", "a4")[0]))
    return [" ".join(text.split()) for text in texts_of(reader)]


@pytest.mark.parametrize("game", ["nim", "hexapawn", "lift", "nim:piles=6:last=wins:take=2"])
def test_score_sheets_are_long_enough_for_nine_machines_in_ten(kit, game):
    (run,) = lab(
        game, opponents="perfect:slips=0.2", machines=2000, games=2000, seed=1, each_machine=True
    )
    needed = sorted(each.get("unbeatable_at") or each["solved_at"] for each in run.each_machine)
    life = fresh(game)
    for page in (pages_called(kit(life), "Score sheet"), sheet(life)[1]):
        assert str(needed[1800]) in page.split()
        said = re.search(r"within (\d+) .*nine in ten within (\d+)", " ".join(page.split()))
        assert int(said[1]) == pytest.approx(needed[1000], rel=0.1)
        assert int(said[2]) == pytest.approx(needed[1800], rel=0.1)


def test_a_score_sheet_says_when_she_has_finished_or_will_not_for_ages(kit):
    assert "already finished" in pages_called(kit(trained(until="unbeatable")), "Score sheet")
    pages = " ".join(pages_called(kit(fresh("noughts")), "Score sheet").split())
    assert "Most machines need over 600 games" in pages


def test_a_sheet_asks_on_its_back_and_answers_only_on_the_teachers_page():
    front, back, key = sheet(fresh("nim:piles=6:last=wins:take=2"))
    assert "Names" in front
    assert "a pencil, an eraser, a die, and 6 scraps" in front
    assert "Is it better to go first?" in back
    for answer in (
        "whoever goes second wins",
        "get to them all: box 6 and box 3.",
        "3 in box 5; 3 in box 4; 0 in box 2; 0 in box 1.",
        "is a multiple of 3.",
    ):
        assert answer in key
        assert answer not in front + back


@pytest.mark.parametrize(
    ("game", "answer"), [("lift", "has 11 moves"), ("jugs:sizes=2,4:want=3", "There is no route")]
)
def test_the_answers_to_a_puzzle_give_its_shortest_route(game, answer):
    assert answer in sheet(fresh(game))[2]


def test_answers_name_a_counter_by_its_faces_of_the_die_if_it_is_only_an_arrow():
    front, _, key = sheet(fresh("hexapawn"))
    (faces,) = re.findall(r"do not lose: (\S+) in box 1;", key)
    assert re.fullmatch(r"\[[1-6](-[1-6])?\]", faces)
    assert faces in front
