"""Rules only, a file a game, and the catalogue that reads game IDs."""

from solvers.games.catalogue import read_game as read_game
from solvers.games.rules import AnyGame as AnyGame
from solvers.games.rules import Ending as Ending
from solvers.games.rules import Game as Game
from solvers.games.rules import Outcome as Outcome
from solvers.games.rules import Preset as Preset
from solvers.games.rules import Puzzle as Puzzle
from solvers.games.rules import Seat as Seat
