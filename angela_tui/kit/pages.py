"""The kit's pages of words: instructions, the counters to fetch and a score sheet."""

import numpy as np

from angela_tui.kit.sheet import COLOURS, GREY, MARGIN, Sheet
from solvers.english import counted
from solvers.games import Seat
from solvers.matchbox.life import Life

_SEATS = {
    Seat.FIRST: "Angela moves first.",
    Seat.SECOND: "You move first.",
    Seat.BOTH: "Take turns to start.",
}


def instructions(sheet: Sheet, life: Life) -> None:
    graph = life.graph
    state = f"as she stood after {counted(life.games, 'game')}" if life.games else "fresh"
    y = sheet.start_page("Angela, a computer made of matchboxes", f"{sheet.caption} · {state}")
    boxes = counted(len(graph.boxes(life.training.seat)), "matchbox")
    sections = {
        "The game": [
            f"{graph.game.instructions} {'' if graph.is_puzzle else _SEATS[life.training.seat]}"
        ],
        "Build her": [
            f"Fetch {boxes}, and the counters listed on the next page.",
            "Cut out the labels and stick one on each box. Lay the boxes out in order.",
            "Fill each box as its label shows: one of each counter, or as many as follow the "
            "× sign. Leave out any that is crossed out.",
        ],
        **(_solving() if graph.is_puzzle else _playing(life)),
    }
    for title, steps in sections.items():
        sheet.put(MARGIN, y + 6, title, 13, bold=True)
        y += 11
        for number, step in enumerate(steps, 1):
            indent = 8 if len(steps) > 1 else 0
            if indent:
                sheet.put(MARGIN + 1, y + 2.7, f"{number}.", 11, bold=True)
            y = sheet.paragraph(MARGIN + indent, y, step) + 2


def _playing(life: Life) -> dict[str, list[str]]:
    rule, graph = life.machine.rule, life.graph
    if not rule.shows_counts:
        learning = [
            "If she lost, throw away the last counter that she drew. She will never make that "
            "move again.",
            "Put every other counter back in its own box.",
        ]
    else:
        learning = [
            "Put each counter that she drew back in its own box.",
            f"Change the number of that kind in that box: {rule.on_win:+} for a win, "
            f"{rule.on_draw:+} for a draw, {rule.on_loss:+} for a loss.",
        ]
    forced = ""
    if (graph.seats[graph.source] == 0).any():
        forced = " If only one move is left and there is no box, just make it."
    return {
        "On her turn": [
            "Find the box for the position. Its label may show the position in another order, "
            f"mirrored or turned; if so, change the move to match.{forced}",
            "Shake the box, and draw one counter without looking. Leave it on top of the box.",
            "Make the move that the label gives for that counter.",
            "If the box is empty, she resigns. That is a loss.",
        ],
        "After each game": [*learning, "Fill in a line of the score sheet, and play again."],
        "Things to ask": [
            "Which boxes empty first, and what does an empty box tell her? Does she learn more "
            "from a good player or a careless one? When she stops losing, has she understood "
            "anything?"
        ],
    }


def _solving() -> dict[str, list[str]]:
    return {
        "An attempt": [
            "Start at the first box. Draw a counter without looking, and leave it on top.",
            "Make the move that the label gives, go to the new position's box, and draw again.",
            "Stop if the move breaks the rules, or reaches an empty box, or reaches a box that "
            "already has a counter on top. Throw away the last counter drawn.",
            "Put the other counters back, fill in a line of the score sheet, and start again.",
        ],
        "The end": [
            "When an attempt reaches the goal, the counters on top of the boxes are her route. If "
            "the first box is ever empty, she has proved that there is no route."
        ],
    }


def counters_to_fetch(sheet: Sheet, life: Life) -> None:
    graph, machine = life.graph, life.machine
    edges = np.flatnonzero(graph.kinds(life.training.seat))
    totals = np.zeros(int(np.diff(graph.first)[graph.source[edges]].max(initial=0)), np.int64)
    np.add.at(totals, edges - graph.first[graph.source[edges]], machine.counters[edges])
    spares = " She gains more as she wins, so bring spares." if machine.rule.shows_counts else ""
    note = f"{totals.sum():,} in all. Beads, buttons or slips will do if they feel alike.{spares}"
    coloured = len(totals) <= len(COLOURS)
    across, line = (1, 18.0) if coloured else (5, 9.0)
    top = sheet.start_page("Counters to fetch", note) + 6
    down = int((sheet.bottom - top) / line)
    for kind, total in enumerate(totals.tolist()):
        if kind and kind % (across * down) == 0:
            sheet.start_page("Counters to fetch", note)
        column, row = divmod(kind % (across * down), down)
        x, y = MARGIN + column * sheet.epw / across, top + (row + 0.3) * line
        sheet.counter(x + line / 3, y, line / 3, kind)
        width = sheet.put(x + line, y, f"× {total:,}", 14 if coloured else 10, bold=True)
        if coloured:
            sheet.put(
                x + line + max(width + 6, 24),
                y,
                f"{COLOURS[kind]}, or anything marked {kind + 1}",
                11,
            )


def score_sheet(sheet: Sheet, life: Life) -> None:
    puzzle, discarding = life.graph.is_puzzle, not life.machine.rule.shows_counts
    top = sheet.start_page(
        "Score sheet",
        "" if puzzle else "Add up her losses in each ten lines, and watch the number fall.",
    )
    titles = ["Attempt", "Why it ended"] if puzzle else ["Game", "Winner"]
    titles += ["Box", "Counter gone"] if discarding else ["Her first move", "Her losses"]
    rows, width = 30, sheet.epw / 2 - 3
    line = (sheet.bottom - top) / (rows + 1)
    edges = [0, 0.17 * width, 0.47 * width, 0.73 * width, width]
    for half in range(2):
        left = MARGIN + half * (width + 6)
        for x, title in zip(edges, titles, strict=False):
            sheet.put(left + x + 1.5, top + line / 2, title, 8, bold=True)
        for row in range(rows + 1):
            sheet.pen(*((0.4, 0) if row % 10 == 0 else (0.1, GREY)))
            y = top + (row + 1) * line
            sheet.line(left, y, left + width, y)
            if row:
                number = f"{life.games + half * rows + row:,}"
                sheet.put(left + 1.5, y - line / 2, number, 9, shade=GREY, room=edges[1] - 2)
        sheet.pen(0.1, GREY)
        for x in edges:
            sheet.line(left + x, top + line, left + x, top + (rows + 1) * line)
