import pytest
from pypdf import PdfReader

from angela_tui.kit import write_kit
from angela_tui.kit.fonts import best_font
from tests.support import BUILT_IN, fresh, trained


@pytest.fixture
def kit(tmp_path):
    def make(life, name="", paper="a4", label=(50, 35)):
        write_kit(tmp_path / "kit.pdf", life, name, paper, label)
        return PdfReader(tmp_path / "kit.pdf")

    return make


def pages_called(reader, title):
    texts = (page.extract_text() for page in reader.pages)
    return " ".join(text for text in texts if text.startswith(title))


@pytest.mark.parametrize("label", [(50, 35), (35, 15)])
@pytest.mark.parametrize("game", BUILT_IN.values(), ids=list(BUILT_IN))
def test_every_game_has_a_label_for_every_box(kit, game, label):
    life = fresh(game.presets[0].game)
    reader, graph = kit(life, label=label), life.graph
    labels = pages_called(reader, "Labels")
    for box in graph.boxes(life.training.seat):
        captioned = graph.game.caption(graph.positions[box])
        assert (graph.text(box) if captioned else f"Box {graph.box_name(box)} ") in labels
    assert "Build her" in pages_called(reader, "Angela")
    assert pages_called(reader, "Score sheet")


@pytest.mark.parametrize(("paper", "points"), [("a4", 595), ("letter", 612)])
def test_paper(kit, paper, points):
    assert round(kit(fresh(), paper=paper).pages[0].mediabox.width) == points


def test_a_trained_machine_needs_only_the_counters_that_she_has_left(kit):
    assert "60 in all" in pages_called(kit(fresh()), "Counters")
    assert "17 in all" in pages_called(kit(trained(until="clean", anywhere=True)), "Counters")


def test_a_box_too_full_for_its_label_is_in_the_key(kit):
    assert "take 60, to 0" in pages_called(kit(fresh("nim:piles=60")), "Key")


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
