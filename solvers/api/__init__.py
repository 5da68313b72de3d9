"""Angela for notebooks and scripts. Bad input raises `InputError`, which is a `ValueError`.

>>> angela = Angela("nim:piles=2,3", seed=1)
>>> angela.train(opponent="perfect").stopped
'unbeatable'
>>> angela.audit().chance_of_losing
0.0
>>> solve("cihedbafg").optimal
True
"""

from solvers.api.experiments import LabRun, lab
from solvers.api.games import best_moves, make_game, value
from solvers.api.machines import Angela, OpponentName, Report
from solvers.api.players import Audit, audit_player
from solvers.api.study import check_rule, find_rule
from solvers.api.words import (
    Table,
    all_solutions,
    best_flips,
    gap_flips,
    gaps,
    simple_flips,
    solve,
    table,
)
from solvers.backwords import AllSolutions, Solution, UnfinishedError
from solvers.errors import InputError
from solvers.games.grid import Board, GridGame, Step
from solvers.games.rules import Dial, Ending, Game, Outcome, Preset, Puzzle, Seat
from solvers.matchbox.lab.results import Exam, Spread
from solvers.matchbox.training import SeatName
from solvers.options import Options
from solvers.study.rule import Rule

__all__ = [
    "AllSolutions",
    "Angela",
    "Audit",
    "Board",
    "Dial",
    "Ending",
    "Exam",
    "Game",
    "GridGame",
    "InputError",
    "LabRun",
    "OpponentName",
    "Options",
    "Outcome",
    "Preset",
    "Puzzle",
    "Report",
    "Rule",
    "Seat",
    "SeatName",
    "Solution",
    "Spread",
    "Step",
    "Table",
    "UnfinishedError",
    "all_solutions",
    "audit_player",
    "best_flips",
    "best_moves",
    "check_rule",
    "find_rule",
    "gap_flips",
    "gaps",
    "lab",
    "make_game",
    "simple_flips",
    "solve",
    "table",
    "value",
]
