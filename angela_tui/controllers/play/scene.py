"""All that a machine's screen shows at one moment. Scripts change it, and widgets draw it."""

from collections import deque
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from angela_tui.style.glyphs import Span
from solvers.exact import Graph
from solvers.games import Seat
from solvers.matchbox.machine import Machine

HER, RIVAL = "accent", "you"


class LastMove(NamedTuple):
    before: Any
    move: Any
    ink: str
    glides: bool
    """Whether there is time to see it made."""


@dataclass(frozen=True, eq=False)
class Cue:
    """Something to be seen moving. It ends as a still that says the same."""

    seconds: float


View = Literal["boxes", "map", "overview"]


@dataclass
class Scene:
    machine: Machine
    seat: Seat
    position: Any
    she_opens: bool = True
    yours: bool = False
    """Whether the board is waiting for a person's move."""
    lit: Any = None
    """A move that is about to be made, or is hinted."""
    lit_ink: str = ""
    draft: Any = None
    """The move that a person is putting together, in the board's own terms."""
    played: list[LastMove] = field(default_factory=list)
    """The moves of both sides in the game on show, as they were made on the table."""
    trail: list[int] = field(default_factory=list)
    """The same moves, as edges."""
    box: int | None = None
    """The box in her hand."""
    drawn: list[int] = field(default_factory=list)
    out: int | None = None
    """The counter that is out of that box."""
    resigned_at: int | None = None
    since: int = 0
    """Counters that went after this game are news."""
    leaving: bool = False
    """Whether those counters are still shown, on their way out."""
    opened: int | None = None
    """A box that the person is looking into."""
    picked: int | None = None
    """The counter in that box whose move is lit."""
    asking: bool = False
    """Whether her box is open and the draw still to come."""
    waiting: bool = False
    """Whether nothing will happen until a key is pressed."""
    cue: Cue | None = None
    triumph: str = ""
    """What she has just become, while that is celebrated."""
    view: View = "boxes"
    named: bool = False
    """Whether counters go by their names, for which their boxes must have room, or their shapes."""
    xray: bool = False
    working: bool = False
    """Whether the board shows its mathematics, without the answers that the x-ray gives."""
    spoils: bool = False
    """Whether a sight of her boxes would give the answer away."""
    prompt: str = ""
    """Whose turn it is, or what to press."""
    narration: Span = ("", "text")
    log: deque[Span] = field(default_factory=lambda: deque(maxlen=100))

    @property
    def graph(self) -> Graph:
        return self.machine.graph

    @property
    def made(self) -> LastMove | None:
        return self.played[-1] if self.played else None

    @property
    def origin(self) -> Any:
        """Where the game on show began."""
        return self.played[0].before if self.played else self.position

    @property
    def shut(self) -> bool:
        """Boxes that would spoil the game stay shut, until the person asks to see into them."""
        return self.spoils and self.view == "boxes" and self.opened is None and not self.xray

    @property
    def visited(self) -> list[int]:
        """The boxes that the game on show has come to, in order."""
        nodes = (*self.graph.source[self.trail].tolist(), self.graph.node_of(self.position))
        return [node for node in dict.fromkeys(nodes) if self.graph.seats[node]]

    def is_shut(self, node: int) -> bool:
        """In a puzzle that she has not tried, a box that you have come to has nothing to tell."""
        if self.graph.is_puzzle:
            return self.shut and self.machine.games > 0
        return self.shut and node not in (self.box, self.resigned_at)

    @property
    def inspected(self) -> int | None:
        return self.box if self.opened is None else self.opened

    def just_went(self, edge: int) -> bool:
        return not self.machine.counters[edge] and self.machine.gone_at[edge] > self.since

    def as_on_table(self, node: int) -> Any:
        """The box's position the way it lies on the table, or lay earlier in this game."""
        graph = self.graph
        for position in (self.position, *(move.before for move in reversed(self.played))):
            if graph.node_of(position) == node:
                return position
        return graph.positions[node]

    def begin(self, machine: Machine, position: Any, she_opens: bool = True) -> None:
        self.machine, self.position, self.she_opens = machine, position, she_opens
        self.yours = self.leaving = self.spoils = False
        self.lit = self.box = self.out = self.resigned_at = self.cue = None
        self.drawn, self.played, self.trail = [], [], []
        self.since, self.triumph = machine.games, ""

    def open(self, node: int | None) -> None:
        self.opened, self.picked = node, None

    def make(self, move: Any, ink: str, glides: bool = True) -> None:
        self.trail.append(self.graph.edge_of(self.position, move))
        self.played.append(LastMove(self.position, move, ink, glides))
        self.position, self.lit = self.graph.game.after(self.position, move), None

    def take_back(self, moves_kept: int) -> None:
        self.position = self.played[moves_kept].before
        self.played = [move._replace(glides=False) for move in self.played[:moves_kept]]
        del self.trail[moves_kept:]
        self.lit = self.box = self.out = self.cue = None

    def say(self, text: str, ink: str = "text", log: bool = True) -> None:
        self.narration = (text, ink)
        if log and (not self.log or self.log[-1] != self.narration):
            self.log.append(self.narration)
