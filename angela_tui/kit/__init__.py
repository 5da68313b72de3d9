"""A PDF for building Angela from real matchboxes."""

import re
from typing import TYPE_CHECKING

from angela_tui.style.glyphs import COUNTERS
from solvers.errors import InputError, quoted
from solvers.matchbox.life import Life

if TYPE_CHECKING:  # It brings fpdf2, which is slow to import.
    from angela_tui.kit.tabletop import Tabletop

MOST_BOXES = 500


def read_label_size(text: str) -> tuple[float, float]:
    number = r"([0-9]{1,3}(?:\.[0-9]+)?)"
    size = re.fullmatch(rf"\s*{number}\s*[x×]\s*{number}\s*(mm)?\s*", text.lower())
    if not (size and 25 <= float(size[1]) <= 180 and 12 <= float(size[2]) <= 120):
        raise InputError(
            f"A label is width x height in millimetres, from 25x12 to 180x120, not {quoted(text)}."
        )
    return float(size[1]), float(size[2])


def check_size(life: Life) -> None:
    if (boxes := len(life.graph.boxes(life.training.seat))) > MOST_BOXES:
        raise InputError(
            f"{life.graph.game.title} needs {boxes:,} matchboxes, and a kit's limit is "
            f"{MOST_BOXES}. Choose a smaller game."
        )


def make_kit(
    life: Life, table: "Tabletop", name: str, paper: str, label: tuple[float, float]
) -> tuple[bytes, int]:
    """Make the PDF, and count its pages."""
    check_size(life)
    from angela_tui.kit.cut_outs import board_and_pieces, counters_to_cut
    from angela_tui.kit.instructions import instructions
    from angela_tui.kit.labels import Labels
    from angela_tui.kit.paper import Paper
    from angela_tui.kit.score import score_sheet

    pdf = Paper(paper, life.graph.game.title, name)
    first = life.graph.first
    pdf.numbers_counters = (first[1:] - first[:-1]).max() > len(COUNTERS)
    labels = Labels(pdf, life, table)
    instructions(pdf, life, table, labels)
    board_and_pieces(pdf, table)
    score_sheet(pdf, life, counters_to_cut(pdf, life, labels.print_all(*label)))
    return bytes(pdf.output()), pdf.pages_count


def make_sheet(life: Life, table: "Tabletop", name: str, paper: str) -> tuple[bytes, int]:
    """Make the PDF of a small machine for a pencil and a die, and count its pages."""
    from angela_tui.kit.one_page import check_fit, one_page
    from angela_tui.kit.paper import Paper
    from angela_tui.kit.worksheet import worksheet_and_answers

    check_fit(life)
    pdf = Paper(paper, life.graph.game.title, name)
    one_page(pdf, life, table)
    worksheet_and_answers(pdf, life)
    return bytes(pdf.output()), pdf.pages_count
