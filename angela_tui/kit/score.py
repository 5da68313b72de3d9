"""The score sheet, on as many pages as nine machines in ten need."""

from angela_tui.kit.forecast import forecast
from angela_tui.kit.paper import GREY, Area, Paper
from solvers.matchbox.life import Life

_TITLE = "Score sheet"
_LINE = 5.5
_COLUMN_EDGES = 0, 0.17, 0.47, 0.73, 1


def score_sheet(paper: Paper, life: Life, room: Area) -> None:
    expected, is_puzzle = forecast(life), life.graph.is_puzzle
    task = (
        "Fill in a line for each attempt."
        if is_puzzle
        else "Add up her losses in each ten lines, and watch the number change."
    )
    titles = ["Attempt", "Why it ended"] if is_puzzle else ["Game", "Winner"]
    is_rewarded = life.machine.rule.shows_counts
    titles += ["Her first move", "Her losses"] if is_rewarded else ["Box", "Counter gone"]
    room = paper.section(room, 120, _TITLE, f"{task} {expected.in_words(life)}")
    done, end = life.games, life.games + expected.lines
    while True:
        rows = int(room.height / _LINE - 1) // 10 * 10
        for half in room.beside(room.width / 2 - 3, gap=6):
            _table(paper, half, titles, range(done + 1, done + rows + 1))
            done += rows
        if done >= end:
            return
        room = paper.start_page(f"{_TITLE}, continued")


def _table(paper: Paper, area: Area, titles: list[str], games: range) -> None:
    """Draw a row of titles, and a numbered line for each game."""
    line = area.height / (len(games) + 1)
    edges = [area.x + share * area.width for share in _COLUMN_EDGES]
    for x, title in zip(edges, titles, strict=False):
        paper.put(x + 1.5, area.y + line / 2, title, 8, bold=True)
    for row in range(len(games) + 1):
        paper.pen(*((0.4, 0) if row % 10 == 0 else (0.1, GREY)))
        y = area.y + (row + 1) * line
        paper.line(area.x, y, edges[-1], y)
        if row:
            room = edges[1] - area.x - 2
            paper.put(area.x + 1.5, y - line / 2, f"{games[row - 1]:,}", 9, shade=GREY, room=room)
    paper.pen(0.1, GREY)
    for x in edges:
        paper.line(x, area.y + line, x, area.bottom)
