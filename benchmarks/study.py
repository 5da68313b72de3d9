"""Finding a rule, in games up to the limit on boxes."""

from functools import partial

from benchmarks.report import report, seconds
from solvers.api import find_rule
from solvers.exact import unfold
from solvers.games import read_game

GAMES = (
    ("nim:piles=15,16,17", 1),
    ("nim:piles=4,4,4,4,4,4,4,4", 1),
    ("chomp:size=7x5", 1),
    ("nim:piles=99,99", 10),
    ("nim:piles=64,64,64:take=6", 10),
    ("nim:piles=10,10,10,10,10,10,10,10:take=3", 10),
    ("chomp:size=9x8", 10),
)


def main() -> None:
    for game, goal in GAMES:
        boxes = len((graph := unfold(read_game(game))).boxes(graph.favoured_seat))
        unfolding = seconds(partial(unfold, graph.game), 3)
        took = seconds(partial(find_rule, game), 3)
        found = "a rule" if find_rule(game) else "no rule"
        measured = f"{took:.2f} s, {took / unfolding:.1f}x unfolding; {found}"
        report(f"{graph.game.title}, {boxes:,} boxes", measured, f"{goal} s", took < goal)
