"""The back of a sheet, for the score and some questions, and the teacher's page of answers."""

from math import ceil

from angela_tui.kit.forecast import forecast
from angela_tui.kit.instructions import numbered
from angela_tui.kit.paper import FADED, Area, Paper
from angela_tui.kit.questions import SheetQuestion, questions_for
from solvers.matchbox.life import Life

_SIZE = 11
_ACROSS, _ROW_HEIGHT, _MOST_HEIGHT = 30, 8, 110
_WRITING_LINE = 8


def worksheet_and_answers(paper: Paper, life: Life) -> None:
    questions = questions_for(life)
    room = _tally(paper, life)
    for index, question in enumerate(questions):
        _ask(paper, room.cell(0, index, 1, len(questions)), index + 1, question)
    room = paper.start_page("Answers, for the teacher", "Give pupils pages 1 and 2 only.")
    for number, (asked, answer) in enumerate(questions, 1):
        room = numbered(paper, room, f"{number}. {asked}", [answer], _SIZE - 1).above(3)[1]


def _tally(paper: Paper, life: Life) -> Area:
    """Start a page with a numbered square for each game, and return the room under them."""
    expected = forecast(life)
    title, task = "Who won?", "Write A for Angela, or Y for you."
    if life.graph.is_puzzle:
        title, task = "Her attempts", "Tick a square for each."
    rows = ceil(expected.lines / _ACROSS)
    page = paper.start_page(title, f"{task} {expected.in_words(life)}")
    squares, room = page.above(min(rows * _ROW_HEIGHT, _MOST_HEIGHT), gap=8)
    for game in range(rows * _ACROSS):
        cell = squares.cell(game % _ACROSS, game // _ACROSS, _ACROSS, rows)
        paper.block(cell)
        number = f"{life.games + game + 1:,}"
        paper.put(cell.x + 0.4, cell.y + 1.2, number, 4.5, shade=120, room=cell.width - 1)
    return room


def _ask(paper: Paper, area: Area, number: int, question: SheetQuestion) -> None:
    """Write a question, and rule the rest of the area for its answer."""
    y = paper.paragraph(area, f"{number}. {question.asked}", _SIZE)
    paper.pen(0.1, FADED)
    while (y := y + _WRITING_LINE) < area.bottom - 2:
        paper.line(area.x, y, area.x + area.width, y)
