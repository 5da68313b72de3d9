"""A class without a server: pairs who play in this process, and their teacher's view."""

from functools import partial
from random import Random

from angela_tui.app import AngelaApp
from angela_tui.controllers.classes.beginning import begin_class
from angela_tui.controllers.classes.progress import progress_of
from angela_tui.controllers.classes.register import Register
from angela_tui.screens.classes.page import ClassPage
from angela_tui.serve.pair_app import PairApp
from angela_tui.storage.classes import Progress
from angela_tui.storage.requests import Request
from solvers.games import Seat, read_game
from solvers.matchbox.record import GameRecord
from tests.piloting import HandClock, running
from tests.support import share_table


def taught(game, games, seed, slips=0.2):
    """An Angela after so many games against pupils who sometimes pick blindly."""
    life, dice = Request(read_game(game), seed=seed).fresh(), Random(seed)
    graph, she_opens = life.graph, life.training.seat is Seat.FIRST
    for _ in range(games):
        edges = []
        while not (record := GameRecord.of(graph, she_opens, edges)).is_over(life.machine):
            moves = list(graph.edges(record.end(graph)))
            dice.shuffle(moves)
            if record.ends_on_her_turn:
                edges.append(next(edge for edge in moves if life.machine.counters[edge]))
            else:
                edges.append(
                    moves[0] if dice.random() < slips else max(moves, key=graph.worth.item)
                )
        life.learn_from(record)
    return life


def a_class(game=None, pairs=14):
    """A class in the middle of its lesson, with one pair on paper."""
    (file := begin_class("8B", game)).change(address="http://192.0.2.7:8000/")
    for number in range(pairs):
        pair = file.add(f"Table {chr(ord('A') + number % 26)}{number // 26 or ''}")
        life = taught(file.read().game, 6 + number * 7 % 17, number, 1 if number % 5 == 2 else 0.2)
        file.report(pair, progress_of(life))
    if pairs:
        file.add("By the window", Progress(25, 5, 16))
    return file


def teaching(file, size=(80, 24), **options):
    share_table()
    page = partial(ClassPage, Register(file, print))
    return running(AngelaApp(home=page, clock=HandClock(), **options), size)


def pupils(file, pair, size=(80, 24), **options):
    share_table()
    return running(PairApp(file, pair, clock=HandClock(), **options), size)
