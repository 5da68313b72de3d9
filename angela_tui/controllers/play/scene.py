"""All that a game's screen shows at one moment: the board, her boxes and the words.

Scripts change the scene, and widgets only draw it.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

import numpy as np

from angela_tui.style.glyphs import Span
from solvers.exact import Graph
from solvers.games import Seat
from solvers.matchbox.audit import losing_counters
from solvers.matchbox.machine import Machine
from solvers.matchbox.record import GameRecord

HER, RIVAL = "accent", "you"
"""The inks of Angela and of whoever plays her."""

View = Literal["boxes", "map", "overview"]
Narrowing = Literal["empty", "losing"]
_MOST_WITHOUT_OVERVIEW = 40


class MadeMove(NamedTuple):
    before: Any
    move: Any
    ink: str
    glides: bool
    """Whether there is time to see it made."""


@dataclass(frozen=True, eq=False)
class Cue:
    """The signal for a counter to be seen moving, for so long."""

    seconds: float


@dataclass(frozen=True, eq=False)
class Triumph:
    """Something that she or the player has just achieved, while it is celebrated."""

    title: str
    lines: Sequence[str]


@dataclass
class Looking:
    """What the person has chosen to look into. Both the board and her boxes show it."""

    box: int | None = None
    counter: int | None = None
    """A counter in that box, whose move the board shows."""
    xray: bool = False

    def open(self, box: int | None) -> None:
        self.box, self.counter = box, None


@dataclass
class BoardScene:
    """What a board draws: a position, and the moves that led to it."""

    graph: Graph
    position: Any
    looking: Looking = field(default_factory=Looking)
    she_opens: bool = True
    your_turn: bool = False
    played: list[MadeMove] = field(default_factory=list)
    """The moves of both sides, as they were made on the board."""
    trail: list[int] = field(default_factory=list)
    """The same moves, as edges of the graph."""
    recalled: MadeMove | None = None
    """An earlier move of this game, shown in place of its end: the one that taught her."""
    shown_move: Any = None
    """A move that is lit up before it is made: her draw, or a hint."""
    shown_ink: str = ""
    is_pointing_elsewhere: bool = False
    """Whether the pointer is on some other move, which is then lit in place of a hint."""
    draft: Any = None
    """The move that a person is putting together, in the board's own terms."""
    shows_working: bool = False
    """Whether to show the game's mathematics, without the answers that the x-ray gives."""
    triumph: Triumph | None = None
    prompt: str = ""
    """Whose turn it is, or what to press."""
    key_prompt: str = ""
    """What to press, while nothing will happen until it is pressed."""

    @property
    def last_move(self) -> MadeMove | None:
        return self.played[-1] if self.played else None

    @property
    def origin(self) -> Any:
        """The position in which this game began."""
        return self.played[0].before if self.played else self.position

    @property
    def is_her_move(self) -> bool:
        """Whether the next move is Angela's. In a puzzle, whoever opens makes them all."""
        return self.she_opens == (self.graph.is_puzzle or len(self.played) % 2 == 0)

    def record(self) -> GameRecord:
        """Return the game so far."""
        moves, start = [each.move for each in self.played], self.graph.node_of(self.origin)
        return GameRecord.of(self.graph, self.she_opens, self.trail, moves, start)

    def as_on_board(self, node: int) -> Any:
        """Return a box's position the way round that it lies, or lay earlier in this game."""
        for position in (self.position, *(move.before for move in reversed(self.played))):
            if self.graph.node_of(position) == node:
                return position
        return self.graph.positions[node]

    def begin(self, position: Any, she_opens: bool = True) -> None:
        self.position, self.she_opens, self.your_turn = position, she_opens, False
        self.played, self.trail = [], []
        self.shown_move = self.triumph = self.recalled = None

    def make(self, move: Any, ink: str, glides: bool = True) -> None:
        self.is_pointing_elsewhere = False
        self.trail.append(self.graph.edge_of(self.position, move))
        self.played.append(MadeMove(self.position, move, ink, glides))
        self.position, self.shown_move = self.graph.game.after(self.position, move), None

    def make_at_once(self, move: Any) -> None:
        """Make a move that is not to be watched, in the ink of whoever's turn it is."""
        self.make(move, HER if self.is_her_move else RIVAL, glides=False)

    def redraft(self, draft: Any, drop_hint: bool) -> None:
        self.draft = draft
        if drop_hint:
            self.shown_move = None

    def set_hint_aside(self, is_aside: bool) -> None:
        self.is_pointing_elsewhere = is_aside and self.shown_move is not None

    def take_back(self, moves_kept: int) -> None:
        self.position = self.played[moves_kept].before
        self.shown_move = self.triumph = None
        self.played = [move._replace(glides=False) for move in self.played[:moves_kept]]
        del self.trail[moves_kept:]


@dataclass
class BoxesScene:
    """What the views of her boxes draw: her counters, and those that the board's game has used."""

    machine: Machine
    seat: Seat
    board: BoardScene
    news_after: int
    """A counter that went after this game is shown as just gone."""
    view: View = "boxes"
    only: Narrowing | tuple[int, ...] | None = None
    """What the shelf is narrowed to: a kind of box, or just these boxes."""
    in_hand: int | None = None
    """The box that she has picked up."""
    awaits_draw: bool = False
    """Whether that box is open, with the draw still to come."""
    counter_out: int | None = None
    """The counter that she has taken out of it."""
    drawn: list[int] = field(default_factory=list)
    """All her draws in this game."""
    resigned_at: int | None = None
    marked: int | None = None
    """A box that a hint points to."""
    leaving: bool = False
    """Whether the counters that have just gone are still shown, on their way to the jar."""
    cue: Cue | None = None
    would_spoil: bool = False
    """Whether a sight of her boxes would give the answer away."""

    @classmethod
    def at_rest(cls, machine: Machine, seat: Seat) -> "BoxesScene":
        """Make the scene of her boxes between games."""
        graph = machine.graph
        return cls(machine, seat, BoardScene(graph, graph.game.start), machine.games)

    @property
    def graph(self) -> Graph:
        return self.machine.graph

    @property
    def looking(self) -> Looking:
        return self.board.looking

    @property
    def views(self) -> list[View]:
        """The views that help here. A map needs boxes with names, and an overview many boxes."""
        graph = self.graph
        helps: dict[View, bool] = {
            "boxes": True,
            "map": bool(graph.game.caption(graph.game.start)),
            "overview": len(graph.boxes(self.seat)) > _MOST_WITHOUT_OVERVIEW,
        }
        return [view for view in helps if helps[view]]

    @property
    def narrowed(self) -> tuple[int, ...] | None:
        """The boxes on the shelf, if they are not all of hers."""
        if not isinstance(self.only, str):
            return self.only
        boxes, machine = self.graph.boxes(self.seat), self.machine
        if self.only == "empty":
            return tuple(boxes[machine.totals[boxes] == 0].tolist())
        holders = self.graph.source[losing_counters(machine, self.seat)]
        return tuple(boxes[np.isin(boxes, holders)].tolist())

    @property
    def on_show(self) -> Sequence[int]:
        """The boxes that can be picked."""
        narrowed = self.narrowed
        return self.graph.boxes(self.seat).tolist() if narrowed is None else narrowed

    @property
    def inspected(self) -> int | None:
        """The box whose contents are shown: the one that the person opened, or else hers."""
        wanted = self.looking.box, self.marked, self.in_hand
        return next((box for box in wanted if box is not None), None)

    @property
    def are_shut(self) -> bool:
        """Whether the boxes are shut, so as not to spoil the game. Looking into one opens them."""
        is_looking = self.looking.box is not None or self.looking.xray
        return self.would_spoil and self.view == "boxes" and not (is_looking or self.only)

    @property
    def visited(self) -> list[int]:
        """The boxes that the board's game has come to, in order."""
        graph, board = self.graph, self.board
        nodes = (*graph.source[board.trail].tolist(), graph.node_of(board.position))
        return [node for node in dict.fromkeys(nodes) if graph.seats[node]]

    def is_shut(self, node: int) -> bool:
        return self.are_shut and node not in (self.in_hand, self.resigned_at)

    def just_went(self, edge: int) -> bool:
        return not self.machine.counters[edge] and self.machine.gone_at[edge] > self.news_after

    def put_box_down(self) -> None:
        self.in_hand = self.marked = self.counter_out = self.cue = None


class Scene:
    """The board, her boxes and the words together, as a script sees them."""

    def __init__(self, machine: Machine, seat: Seat) -> None:
        self.boxes = BoxesScene.at_rest(machine, seat)
        self.board, self.looking = self.boxes.board, self.boxes.looking
        self.narration: Span = "", "text"
        """What is being said under the board."""

    @property
    def graph(self) -> Graph:
        return self.board.graph

    def begin(self, machine: Machine, position: Any, she_opens: bool = True) -> None:
        """Clear the scene for a game from this position, with her boxes as in `machine`."""
        self.board.graph = machine.graph
        self.board.begin(position, she_opens)
        boxes = self.boxes
        boxes.machine, boxes.news_after = machine, machine.games
        boxes.drawn, boxes.resigned_at = [], None
        boxes.leaving = boxes.would_spoil = False
        boxes.put_box_down()

    def say(self, text: str, ink: str = "text") -> None:
        self.narration = text, ink
