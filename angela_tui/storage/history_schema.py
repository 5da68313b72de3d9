"""A history's chapters as documents, the same in a saved machine and in an exported one.

Positions are written as text, so that a person can read them and a wrong one can be named.
"""

from itertools import pairwise
from typing import Annotated, Literal

from msgspec import Meta, Struct

from solvers.errors import InputError, quoted
from solvers.exact import Graph
from solvers.games import Seat
from solvers.matchbox.history import Chapter, HumanGame, Refill, TrainingRun
from solvers.matchbox.life import MOST_GAMES
from solvers.matchbox.opponents import Opponent
from solvers.matchbox.record import Record
from solvers.matchbox.training import Training, read_seat, starts_anywhere

Count = Annotated[int, Meta(ge=0)]


class TrainingDocument(Struct):
    seat: Literal["first", "second", "both"]
    seed: int
    opponent: Opponent
    start: Literal["usual", "anywhere"]

    def read(self, graph: Graph) -> Training:
        seat = read_seat(self.seat, graph)
        return Training(seat, self.seed, self.opponent, starts_anywhere(self.start))


class TrainingRunDocument(TrainingDocument, tag="training", tag_field="kind"):
    games: Annotated[int, Meta(ge=1, le=MOST_GAMES)]


class HumanGameDocument(Struct, tag="game", tag_field="kind"):
    seat: Literal["first", "second"]
    positions: list[str]

    def read(self, graph: Graph) -> Record:
        game = graph.game
        nodes = [graph.nodes.get(game.canonical(game.parse(text))) for text in self.positions]
        if nodes[:1] != [0]:
            raise InputError(f"A game must begin at {graph.text(0)}.")
        edges = []
        for (node, reached), text in zip(pairwise(nodes), self.positions[1:], strict=True):
            leading = [e for e in graph.edges(node or 0) if graph.target[e] == reached]
            if not leading:
                raise InputError(f"No legal move leads to {quoted(text)}.")
            edges += leading
        return Record.of(graph, read_seat(self.seat, graph) is Seat.FIRST, edges)


class RefillDocument(Struct, tag="refill", tag_field="kind"):
    pass


ChapterDocument = TrainingRunDocument | HumanGameDocument | RefillDocument


def read_chapter(document: ChapterDocument, start: int, graph: Graph) -> Chapter:
    """A document does not say which counters a refill put back."""
    if isinstance(document, TrainingRunDocument):
        return TrainingRun(start, start + document.games, document.read(graph))
    if isinstance(document, HumanGameDocument):
        return HumanGame(start, document.read(graph))
    return Refill(start, {})


def training_fields(training: Training) -> dict[str, object]:
    return {
        "seat": str(training.seat),
        "seed": training.seed,
        "opponent": str(training.opponent),
        "start": training.start,
    }


def chapter_fields(chapter: Chapter, graph: Graph) -> dict[str, object]:
    if isinstance(chapter, TrainingRun):
        games = chapter.end - chapter.start
        return {"kind": "training", "games": games, **training_fields(chapter.training)}
    if isinstance(chapter, HumanGame):
        seat = Seat.FIRST if chapter.record.she_opens else Seat.SECOND
        return {"kind": "game", "seat": str(seat), "positions": chapter.record.texts(graph)}
    return {"kind": "refill"}
