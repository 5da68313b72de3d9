"""All that a machine's screen shows at one moment. Scripts change it, and widgets draw it."""

from collections import deque
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from angela_tui.glyphs import Span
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
    draft: Any = None
    """The move that a person is putting together, in the board's own terms."""
    made: LastMove | None = None
    box: int | None = None
    """The box in her hand."""
    drawn: list[int] = field(default_factory=list)
    out: int | None = None
    """The counter that is out of that box."""
    trail: list[int] = field(default_factory=list)
    """The moves of both sides in the game on show."""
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
    prompt: str = ""
    """Whose turn it is, or what to press."""
    narration: Span = ("", "text")
    log: deque[Span] = field(default_factory=lambda: deque(maxlen=100))

    @property
    def graph(self) -> Graph:
        return self.machine.graph

    @property
    def inspected(self) -> int | None:
        return self.box if self.opened is None else self.opened

    def just_went(self, edge: int) -> bool:
        return not self.machine.counters[edge] and self.machine.gone_at[edge] > self.since

    def as_on_table(self, node: int) -> Any:
        """The box's position the way it lies on the table, or lay before her last move."""
        graph = self.graph
        for position in (self.position, self.made.before if self.made else self.position):
            if graph.node_of(position) == node:
                return position
        return graph.positions[node]

    def begin(self, machine: Machine, position: Any, she_opens: bool = True) -> None:
        self.machine, self.position, self.she_opens = machine, position, she_opens
        self.yours = self.leaving = False
        self.lit = self.made = self.box = self.out = self.resigned_at = self.cue = None
        self.drawn, self.trail, self.since, self.triumph = [], [], machine.games, ""

    def open(self, node: int | None) -> None:
        self.opened, self.picked = node, None

    def make(self, move: Any, ink: str, glides: bool = True) -> None:
        self.trail.append(self.graph.edge_of(self.position, move))
        self.made, self.lit = LastMove(self.position, move, ink, glides), None
        self.position = self.graph.game.after(self.position, move)

    def say(self, text: str, ink: str = "text", log: bool = True) -> None:
        self.narration = (text, ink)
        if log and (not self.log or self.log[-1] != self.narration):
            self.log.append(self.narration)
