"""A few positions to guess, lost or won, which the exact solver marks."""

from random import Random

from angela_tui.controllers.study.wording import name_of
from angela_tui.style.glyphs import Span
from solvers.study.findings import Findings


class Quiz:
    def __init__(self, found: Findings, dice: Random, shows_boards: bool) -> None:
        self._found, self._shows_boards = found, shows_boards
        # A game may be unable to draw a position beyond its own.
        self.graph, self.nodes = found.to_guess(dice, beyond=not shows_boards)
        self.marks: list[bool] = []
        """Whether each guess so far was right."""
        self.index = 0

    @property
    def node(self) -> int:
        return self.nodes[self.index]

    @property
    def is_marked(self) -> bool:
        return self.index < len(self.marks)

    @property
    def is_over(self) -> bool:
        return len(self.marks) == len(self.nodes)

    @property
    def hidden(self) -> list[int]:
        """Her own boxes that are still to be guessed, which no picture may give away."""
        return self.nodes[len(self.marks) :] if self.graph is self._found.graph else []

    def is_lost(self, node: int) -> bool:
        return bool(self.graph.values.value[node] < 0)

    def guess(self, lost: bool) -> None:
        if not self.is_marked:
            self.marks.append(lost == self.is_lost(self.node))

    def go_on(self) -> None:
        self.index += 1

    def words(self) -> Span:
        if not self.is_marked:
            return self._question(), "text"
        verdict, ink = ("Right!", "good") if self.marks[self.index] else ("Not this time.", "bad")
        score = f" You got {sum(self.marks)} of {len(self.marks)}." if self.is_over else ""
        return f"{verdict} {self._reason()}{score}", ink

    def _question(self) -> str:
        name = "this position" if self._shows_boards else name_of(self.graph, self.node)
        whose = f"Her box for {name} is hidden" if self.hidden else f"She never met {name}"
        tie = " It is not a tie." if (self.graph.worth == 0).any() else ""
        question = "If nobody makes a mistake, is it lost for her, or won?"
        return f"{whose}. It is her turn there. {question}{tie}"

    def _reason(self) -> str:
        graph, node = self.graph, self.node
        if self.is_lost(node):
            return "It is lost: whatever she does, you can win."
        best = next(edge for edge in graph.edges(node) if graph.worth[edge] > 0)
        if not graph.edges(reached := int(graph.target[best])):
            return "It is won: one move ends the game."
        if not self._shows_boards:
            return f"It is won: she can leave you {name_of(graph, reached)}, which is lost."
        move = graph.game.doing(graph.positions[node], graph.moves[best])
        return f"It is won: {move} leaves you lost."
