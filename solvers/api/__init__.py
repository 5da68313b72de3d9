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
from solvers.api.words import Table, solve, table
from solvers.backwords import Solution
from solvers.errors import InputError
from solvers.games.grid import Board, GridGame, Step
from solvers.games.rules import (
    Dial,
    Ending,
    Exercise,
    Game,
    Outcome,
    Preset,
    Puzzle,
    Seat,
    Theory,
    Working,
)
from solvers.matchbox.lab.results import Exam, Spread
from solvers.matchbox.training import SeatName
from solvers.options import Options

__all__ = [
    "Angela",
    "Audit",
    "Board",
    "Dial",
    "Ending",
    "Exam",
    "Exercise",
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
    "Seat",
    "SeatName",
    "Solution",
    "Spread",
    "Step",
    "Table",
    "Theory",
    "Working",
    "audit_player",
    "best_moves",
    "lab",
    "make_game",
    "solve",
    "table",
    "value",
]
