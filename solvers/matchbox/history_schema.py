"""A history's chapters as documents, the same in a saved machine and in an exported one.

Positions are written as text, so that a person can read them and a wrong one can be named.
"""

from itertools import pairwise
from typing import Annotated, Any, Literal, cast

from msgspec import Meta, Struct, structs

from solvers.errors import InputError, quoted
from solvers.exact import Graph
from solvers.games import Seat
from solvers.matchbox.history import Chapter, HandChange, HumanGame, Refill, TrainingRun
from solvers.matchbox.life import MOST_GAMES
from solvers.matchbox.opponents import Opponent
from solvers.matchbox.record import GameRecord
from solvers.matchbox.training import SeatName, Training, read_seat, starts_anywhere

Count = Annotated[int, Meta(ge=0)]


class TrainingDocument(Struct):
    seat: SeatName
    seed: int
    opponent: str
    start: Literal["usual", "anywhere"]

    def __post_init__(self) -> None:
        Opponent.named(self.opponent)

    @staticmethod
    def of(training: Training) -> "TrainingDocument":
        seat, opponent = str(training.seat), str(training.opponent)
        return TrainingDocument(cast(SeatName, seat), training.seed, opponent, training.start)

    def read(self, graph: Graph) -> Training:
        seat = read_seat(self.seat, graph)
        return Training(seat, self.seed, Opponent.named(self.opponent), starts_anywhere(self.start))


class TrainingRunDocument(TrainingDocument, tag="training", tag_field="kind"):
    games: Annotated[int, Meta(ge=1, le=MOST_GAMES)]


class HumanGameDocument(Struct, tag="game", tag_field="kind", omit_defaults=True):
    seat: Literal["first", "second"]
    positions: list[str]
    """As their boxes have them."""
    table: list[str] | None = None
    """As they lay on the table, which version 1 did not keep."""

    def read(self, graph: Graph) -> GameRecord:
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
        she_opens = read_seat(self.seat, graph) is Seat.FIRST
        return GameRecord.of(graph, she_opens, edges, self._moves(graph, edges))

    def _moves(self, graph: Graph, edges: list[int]) -> list[Any]:
        if self.table is None:
            return []
        game, moves = graph.game, []
        table = [game.parse(text) for text in self.table]
        if table[:1] != [game.start] or len(table) != len(self.positions):
            raise InputError(
                f"Its table must begin at {game.text(game.start)}, and be as long as its positions."
            )
        for (position, reached), edge in zip(pairwise(table), edges, strict=True):
            leading = [
                each for each in game.moves(position) if game.after(position, each) == reached
            ]
            if not leading or graph.edge_of(position, leading[0]) != edge:
                raise InputError(f"Its table and its positions part at {game.text(reached)}.")
            moves.append(leading[0])
        return moves


class RefillDocument(Struct, tag="refill", tag_field="kind"):
    pass


class HandChangeDocument(Struct, tag="hand", tag_field="kind"):
    position: str
    leads_to: str
    change: Literal[-1, 1]

    def edge_in(self, graph: Graph) -> int:
        node = graph.nodes.get(graph.game.canonical(graph.game.parse(self.position)))
        for edge in graph.edges(node) if node is not None and graph.seats[node] else ():
            if graph.text(graph.target[edge]) == self.leads_to:
                return edge
        raise InputError(f"No box {quoted(self.position)} has a move to {quoted(self.leads_to)}.")


ChapterDocument = TrainingRunDocument | HumanGameDocument | RefillDocument | HandChangeDocument


def read_chapter(document: ChapterDocument, start: int, graph: Graph) -> Chapter:
    """Read a chapter that begins at game `start`. No document says what an interlude put back."""
    if isinstance(document, TrainingRunDocument):
        return TrainingRun(start, start + document.games, document.read(graph))
    if isinstance(document, HumanGameDocument):
        return HumanGame(start, document.read(graph))
    if isinstance(document, HandChangeDocument):
        return HandChange(start, document.edge_in(graph), document.change, {})
    return Refill(start, {})


def write_chapter(chapter: Chapter, graph: Graph) -> ChapterDocument:
    if isinstance(chapter, TrainingRun):
        training = structs.asdict(TrainingDocument.of(chapter.training))
        return TrainingRunDocument(**training, games=chapter.end - chapter.start)
    if isinstance(chapter, HumanGame):
        record = chapter.record
        table = list(map(graph.game.text, record.on_board(graph)[0])) if record.moves else None
        return HumanGameDocument(
            "first" if record.she_opens else "second", record.texts(graph), table
        )
    if isinstance(chapter, HandChange):
        box, reached = graph.source[chapter.edge], graph.target[chapter.edge]
        return HandChangeDocument(graph.text(box), graph.text(reached), 1 if chapter.by > 0 else -1)
    return RefillDocument()
