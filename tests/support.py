"""Short ways to make the things that many tests need."""

import json
import sqlite3
import zlib
from contextlib import closing, suppress
from functools import cache
from random import Random

import pytest

from angela_tui.storage.attempts import Attempts
from angela_tui.storage.library import Library
from angela_tui.storage.scorebook import Scorebook
from angela_tui.storage.settings import Settings
from angela_tui.storage.tables import load_table, table_path
from solvers.disk.folders import games_folder
from solvers.exact import unfold
from solvers.games import Seat, catalogue, read_game
from solvers.games.catalogue import built_in
from solvers.matchbox.goals import Goal, train_until
from solvers.matchbox.learning_rules import read_rule
from solvers.matchbox.life import Life
from solvers.matchbox.machine import Machine
from solvers.matchbox.opponents import Opponent
from solvers.matchbox.record import GameRecord
from solvers.matchbox.training import Training

BUILT_IN = {name: built_in(name) for name in catalogue.BUILT_IN}
SQUARES = """\
from solvers.api import Ending, Game, Outcome

class Squares(Game):
    name = "squares"
    start = 21

    def moves(self, position): return [n * n for n in range(1, 5) if n * n <= position]
    def after(self, position, move): return position - move
    def ending(self, position): return None if position else Ending(Outcome.LOSS, "took the last")
"""


def install(source=SQUARES, name="squares"):
    """Straight into the games folder, with no check."""
    games_folder().mkdir(parents=True, exist_ok=True)
    (games_folder() / f"{name}.py").write_text(source, encoding="utf-8")


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


@cache
def graph_of(game_id):
    return unfold(read_game(game_id))


def fresh(
    game_id="nim", rule="discard", seat=None, seed=1, opponent="random", anywhere=False, **more
):
    graph = graph_of(game_id)
    seat = Seat.named(seat) if seat else graph.favoured_seat
    training = Training(seat, seed, Opponent.named(opponent), anywhere)
    return Life(Machine(graph, read_rule(rule, graph.game)), training, **more)


def trained(game_id="nim", games=None, until=None, most=None, **options):
    life = fresh(game_id, **options)
    train_until(life, Goal(games, until, most))
    return life


def play_on(life, games):
    """Exactly this many more, whatever the verdict."""
    end = life.games + games
    while life.games < end:
        life.train(end)


def play_a_person(life):
    """One game in which both sides take the first move that they have."""
    graph, edges, first = life.graph, [], life.training.seat is not Seat.SECOND
    while not (record := GameRecord.of(graph, first, edges)).is_over(life.machine):
        hers = graph.is_puzzle or record.ends_on_her_turn
        choices = graph.edges(record.end(graph))
        edges.append(next(edge for edge in choices if life.machine.counters[edge] or not hers))
    life.learn_from(record)
    return record


def random_game(graph, seed):
    """To its end, with real moves."""
    dice, game, position, edges, moves = Random(seed), graph.game, graph.game.start, [], []
    while not game.ending(position):
        moves.append(move := dice.choice(list(game.moves(position))))
        edges.append(graph.edge_of(position, move))
        position = game.after(position, move)
    return GameRecord.of(graph, seed % 2 == 0, edges, moves)


def eventful_life():
    """Training of several kinds, games against a person and a refill."""
    life = fresh("nim:piles=2,3,4", seed=5)
    play_a_person(life)
    play_on(life, 700)
    life.refill()
    play_a_person(life)
    life.training = Training(Seat.BOTH, 9, Opponent.SELF, anywhere=True)
    play_on(life, 600)
    return life


def state_of(machine):
    return machine.counters.tolist(), machine.gone_at.tolist(), machine.tally


def rewrite_head(path, **fields):
    """As another version of Angela might have saved her."""
    with closing(sqlite3.connect(path)) as file, file:
        (text,) = file.execute("SELECT json FROM machine WHERE number = 0").fetchone()
        text = json.dumps(json.loads(text) | fields)
        row = text, zlib.crc32(f"0{text}".encode())
        file.execute("UPDATE machine SET json = ?, checksum = ? WHERE number = 0", row)


def store(name, life, /, **fields):
    """Save a machine, and return her file."""
    saved = Library(print).add(name, life)
    saved.close()
    if fields:
        rewrite_head(saved.path, **fields)
    return saved.path


_tables = []


def share_table():
    """Put the table of nine letters in this test's cache, so that each process builds it once."""
    path = table_path(9)
    if not _tables:
        load_table(9)
        _tables.extend([path.read_bytes()] if path.exists() else [])
    elif not path.exists():
        with suppress(OSError):  # Some tests have a folder that cannot be written.
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(_tables[0])


class App:
    """In place of the app, for a controller. Its notices are kept, and a warning fails the test."""

    is_in_a_class = locks_hints = False

    def __init__(self, clock=None):
        self.saving, self.clock, self.losses, self.notices = True, clock or Clock(), [], []
        self.warn = pytest.fail
        self.settings, self.scorebook = Settings(self.warn), Scorebook(self.warn)
        self.attempts = Attempts(self.warn)
        self.attempts.take_over_from(self.settings)

    def announce(self, text):
        self.notices += [text] if text else []

    def notice(self, text, seconds):
        self.notices.append(text)


def results(contest):
    found = Scorebook(pytest.fail).all_scores().items()
    return [result for (kind, _), scores in found if kind == contest for result in scores.results]


def overhearing(scene):
    """Return a list that will collect all that is said under the board from now on."""
    say, said = scene.say, []
    scene.say = lambda text, *ink: (said.append(text), say(text, *ink))
    return said
