"""Her empty boxes in a game of numbers, drawn in whichever way shows their pattern best."""

from collections.abc import Iterable
from functools import cached_property, partial

from angela_tui.controllers.commands import Command
from angela_tui.controllers.study.quiz import Quiz
from angela_tui.controllers.study.splits import split_of
from angela_tui.controllers.study.wording import name_of
from angela_tui.style.glyphs import Span
from angela_tui.widgets.drawing.canvas import Canvas
from angela_tui.widgets.study.cards import MOST_CARDS, draw_cards, draw_splits
from angela_tui.widgets.study.plot import Mark, can_plot, draw_plot
from solvers.exact import Graph
from solvers.study.findings import Findings
from solvers.study.larger import Trial, further_nodes
from solvers.study.numbers import Numbers, ignores_order, numbers_in

FURTHER_LOST = "▓ lost, beyond her boxes", "hue4"
_LONGEST_ROW = 13


class Evidence:
    def __init__(self, found: Findings, quiz: Quiz) -> None:
        self._found, self._quiz, self._graph = found, quiz, found.graph
        self._is_mirrored, self._empty = ignores_order(found.graph), found.empty
        self.is_plotted = can_plot([_numbers(self._graph, box) for box in found.boxes])
        self._hers = self._marks(self._graph, found.boxes, "lost", "won") if self.is_plotted else {}
        self.is_a_line = any(len(place) == 1 for place in self._hers)
        self._row: int | None = None

    def commands(self) -> list[Command]:
        """List the commands that break a line of numbers into other rows."""
        row, words = self._row or 10, "Change the rows: at the right width, a pattern lines up"
        return (
            [
                Command("-", partial(self._set_row, row - 1), "Narrower", words, row > 2),
                Command("+ =", partial(self._set_row, row + 1), "Wider", words, row < _LONGEST_ROW),
            ]
            if self.is_a_line
            else []
        )

    def _set_row(self, length: int) -> None:
        self._row = length

    @property
    def title(self) -> str:
        if not self.is_plotted:
            return "The copy's empty boxes"
        if self.is_a_line:
            return "The copy's boxes, in order"
        which = "one" if self._is_mirrored else "first"
        return f"The copy's boxes: {which} number across, other up"

    @property
    def key(self) -> list[Span]:
        twice = [("1,2 and 2,1 are one box", "muted")] if self._is_mirrored else []
        return [("■ empty", "bad"), ("• has counters", "card"), *twice] if self.is_plotted else []

    def draw(self, canvas: Canvas) -> None:
        """Draw her boxes, but for those that are still to be guessed."""
        hidden = self._quiz.hidden
        if self.is_plotted:
            draw_plot(
                canvas,
                self._hers | self._marks(self._graph, hidden, "hidden", "hidden"),
                None,
                self._row,
            )
        else:
            self._draw_empty_boxes(canvas, [box for box in self._empty if box not in hidden])

    def draw_with_guesses(self, canvas: Canvas) -> None:
        """Draw her boxes, the guesses that have been marked, and the one that is being asked."""
        quiz = self._quiz
        if not self.is_plotted:
            self.draw(canvas)
            return
        marked = quiz.nodes[: len(quiz.marks)]
        marks = (
            self._unmet
            | self._marks(quiz.graph, marked, "further lost", "further won")
            | self._hers
        )
        marks |= self._marks(self._graph, quiz.hidden, "hidden", "hidden")
        asked = self._place(quiz.graph, quiz.node)
        draw_plot(canvas, marks if quiz.is_marked else marks | {asked: "asked"}, asked, self._row)

    def draw_with_rule(self, canvas: Canvas) -> None:
        """Draw her empty boxes so that the rule can be seen in them."""
        rule = self._found.rule
        if rule and rule.paired:
            splits = [split_of(rule, self._graph, box) for box in self._empty[:MOST_CARDS]]
            splits.sort(key=lambda split: split.verdict == "exception")
            draw_splits(canvas, splits, len(self._empty))
        elif self.is_plotted:
            draw_plot(canvas, self._hers, None, rule.period if rule else self._row)
        else:
            self._draw_empty_boxes(canvas, self._empty)

    def plot_of(self, trial: Trial) -> tuple[dict[Numbers, Mark], Numbers | None] | None:
        """Return the marks of a larger game and its first mistake, if that can be plotted."""
        if not self.is_plotted:
            return None
        marks = self._marks(trial.graph, trial.tried, "further lost", "further won") | self._hers
        marks |= self._marks(trial.graph, trial.wrong, "wrong", "wrong")
        first = self._place(trial.graph, trial.wrong[0]) if trial.wrong else None
        return (marks, first) if can_plot(list(marks)) else None

    @cached_property
    def _unmet(self) -> dict[Numbers, Mark]:
        """The larger game's positions, as far as the guesses go."""
        graph = self._quiz.graph
        reach = max(max(_numbers(graph, node)) for node in self._quiz.nodes)
        near = [n for n in further_nodes(graph, self._graph) if max(_numbers(graph, n)) <= reach]
        return self._marks(graph, near, "unmet", "unmet")

    def _draw_empty_boxes(self, canvas: Canvas, boxes: list[int]) -> None:
        cards = [(name_of(self._graph, box), ("empty", "bad")) for box in boxes[:MOST_CARDS]]
        draw_cards(canvas, cards, len(boxes))

    def _place(self, graph: Graph, node: int) -> Numbers:
        """Return where a position is plotted. With a choice, its larger number goes across."""
        numbers = _numbers(graph, node)
        return tuple(sorted(numbers, reverse=True)) if self._is_mirrored else numbers

    def _marks(
        self, graph: Graph, nodes: Iterable[int], lost: Mark, won: Mark
    ) -> dict[Numbers, Mark]:
        marks = {self._place(graph, n): lost if graph.values.value[n] < 0 else won for n in nodes}
        return marks | {place[::-1]: marks[place] for place in marks if self._is_mirrored}


def _numbers(graph: Graph, node: int) -> Numbers:
    return numbers_in(graph.positions[node]) or ()
