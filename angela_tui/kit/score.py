"""The score sheet."""

from angela_tui.kit.paper import GREY, MARGIN, Area, Paper
from solvers.matchbox.life import Life


def score_sheet(paper: Paper, life: Life, room: Area) -> None:
    puzzle, discarding = life.graph.is_puzzle, not life.machine.rule.shows_counts
    top = paper.section(
        room,
        120,
        "Score sheet",
        "Fill in a line for each attempt."
        if puzzle
        else "Add up her losses in each ten lines, and watch the number fall.",
    ).y
    titles = ["Attempt", "Why it ended"] if puzzle else ["Game", "Winner"]
    titles += ["Box", "Counter gone"] if discarding else ["Her first move", "Her losses"]
    rows, width = 30 if top < 100 else 20, paper.epw / 2 - 3
    line = (paper.bottom - top) / (rows + 1)
    edges = [0, 0.17 * width, 0.47 * width, 0.73 * width, width]
    for half in range(2):
        left = MARGIN + half * (width + 6)
        for x, title in zip(edges, titles, strict=False):
            paper.put(left + x + 1.5, top + line / 2, title, 8, bold=True)
        for row in range(rows + 1):
            paper.pen(*((0.4, 0) if row % 10 == 0 else (0.1, GREY)))
            y = top + (row + 1) * line
            paper.line(left, y, left + width, y)
            if row:
                number = f"{life.games + half * rows + row:,}"
                paper.put(left + 1.5, y - line / 2, number, 9, shade=GREY, room=edges[1] - 2)
        paper.pen(0.1, GREY)
        for x in edges:
            paper.line(left + x, top + line, left + x, top + (rows + 1) * line)
