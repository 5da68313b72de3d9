"""Checks that each position and move can be put into words, drawn, and read back from a file."""

from collections.abc import Iterable
from typing import Any

from solvers.exact.graph import Graph
from solvers.games.checked_rules import CheckedRules, bounded, is_line
from solvers.games.faults import fault, shown

WIDEST_PICTURE, TALLEST_PICTURE = 120, 60


def check_can_be_shown(graph: Graph, rules: CheckedRules, position: Any) -> None:
    for rule in ("text", "caption", "likeness"):
        rules.words(rule, position)
    for rule in ("picture", "box_picture"):
        _check_picture(rules, rule, position)
    node = graph.nodes[rules.canonical(position)]
    if not (edges := graph.edges(node)):
        return
    for move in rules.moves(position):
        for rule in ("describe", "describe_counter", "counter_name", "doing"):
            rules.words(rule, position, move)
    # Hints and reviews ask about best moves only, and for no reason when all of them lose.
    best = int(graph.worth[edges].max())
    for edge, move in graph.moves_on_board(position).items():
        if graph.worth[edge] == best:
            rules.words("clue", position, move)
            if best >= 0 and not graph.is_puzzle:
                rules.words("reason", position, move)


def check_reads_back(rules: CheckedRules, positions: Iterable[Any]) -> None:
    """Refuse a position that cannot be told from its text, in which saved games are written."""
    for position in positions:
        text = rules.text(position)
        if (found := rules.ask("parse", text)) != position:
            words = f"the text {shown(text)} reads back as {shown(found)}. Each needs its own"
            raise fault(rules.game, "text", words, position)


def _check_picture(rules: CheckedRules, rule: str, position: Any) -> None:
    picture = rules.ask(rule, position, then=bounded)
    lines = picture.splitlines() if isinstance(picture, str) else picture
    if not (isinstance(lines, list) and all(map(is_line, lines))):
        wanted = "Return lines of text, with no tabs or control codes"
        raise rules.wrong(rule, position, picture, wanted)
    width, height = max(map(len, lines), default=0), len(lines)
    if width > WIDEST_PICTURE or height > TALLEST_PICTURE:
        words = (
            f"{rule}() is {width:,} characters wide and {height:,} lines high, and the limit is "
            f"{WIDEST_PICTURE} by {TALLEST_PICTURE}"
        )
        raise fault(rules.game, rule, words, position)
