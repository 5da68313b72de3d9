"""The last step: what learning cost her, beside what it takes to say the answer."""

from contextlib import suppress
from threading import Event

from textual.widget import Widget

from angela_tui.controllers.study.wording import name_of, rule_or_why_not
from angela_tui.screens.common.background import Jobs
from angela_tui.screens.study.step import Framed, PicturePane, StudyStep
from angela_tui.widgets.drawing.canvas import Canvas
from angela_tui.widgets.study.costs import CostRow, draw_costs
from solvers.english import counted
from solvers.study.findings import Cost, Findings
from solvers.threads import Deadline, UnfinishedError


class CostStep(StudyStep):
    def __init__(self, found: Findings, seed: int, jobs: Jobs) -> None:
        self._has_rule = bool(found.rule and not (found.trial and found.trial.wrong))
        how = "a fresh Angela, trained from every box by a faultless player"
        panes: list[Widget] = [PicturePane("Brute force, or thinking?", self._draw, how)]
        if self._has_rule:
            panes.append(Framed("The rule", str(found.rule), "good bold"))
            moral = "The rule takes thought, but stays as short. Which would you rather have?"
        else:
            moral = "With no rule, her answer is a list, and that grows longer too."
        if not found.has_numbers:
            panes.append(Framed("No rule", rule_or_why_not(found), "muted"))
        super().__init__(
            f"Angela need not think, but a larger game costs her more boxes and games. {moral}",
            *panes,
        )
        self._found, self._jobs, self._cancel = found, jobs, Event()
        self._costs = found.costs(seed, lambda _: Deadline(cancel=self._cancel).check())
        self._rows: list[CostRow] = []
        self._is_counting = True

    def on_mount(self) -> None:
        self._jobs.start(self._next_cost, self._take)

    def on_unmount(self) -> None:
        self._cancel.set()

    def _next_cost(self) -> Cost | None:
        with suppress(UnfinishedError):  # The page has been left.
            return next(self._costs, None)
        return None

    def _take(self, cost: Cost | None) -> None:
        self._is_counting = cost is not None
        if cost:
            is_hers = cost.graph is self._found.graph
            title = cost.graph.game.title if is_hers else f"from {name_of(cost.graph, 0)}"
            answer = "one rule" if self._has_rule else counted(cost.empty, "empty box")
            self._rows.append(CostRow(title, cost.boxes, cost.games, answer))
            self._jobs.start(self._next_cost, self._take)

    def _draw(self, canvas: Canvas) -> None:
        draw_costs(canvas, self._rows, self._is_counting)
