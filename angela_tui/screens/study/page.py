"""What she found in a game for two, step by step: evidence, guesses, a rule, its test, the cost."""

from collections.abc import Iterator, Sequence
from functools import partial

from textual.app import ComposeResult

from angela_tui.controllers.commands import Command
from angela_tui.controllers.study.walk import StudyWalk
from angela_tui.screens.common.page import Page
from angela_tui.screens.study.board_steps import empty_boxes_step, never_losing_step, replies_step
from angela_tui.screens.study.cost import CostStep
from angela_tui.screens.study.evidence import Evidence
from angela_tui.screens.study.guess import GuessStep
from angela_tui.screens.study.number_steps import evidence_step, rule_step, trial_step
from angela_tui.screens.study.step import StudyStep
from angela_tui.style.glyphs import Span


class StudyPage(Page):
    def __init__(self, walk: StudyWalk) -> None:
        super().__init__()
        self._walk, self._steps = walk, list(self._steps_of(walk))

    def _steps_of(self, walk: StudyWalk) -> Iterator[StudyStep]:
        life, found, quiz = walk.life, walk.found, walk.quiz
        evidence = Evidence(found, quiz) if found.has_numbers else None
        if not evidence:
            yield replies_step(life)
        plotted = None if walk.shows_boards else evidence
        yield evidence_step(found, plotted) if plotted else empty_boxes_step(walk)
        if quiz.nodes:
            yield GuessStep(quiz, plotted)
        if evidence:
            yield rule_step(walk, evidence)
        if evidence and found.rule:
            yield trial_step(walk, evidence)
        if not evidence or (life.graph.worth == 0).any():
            yield never_losing_step(life)
        yield CostStep(found, life.training.seed, self.jobs)

    @property
    def _step(self) -> StudyStep:
        return self._steps[self._walk.step]

    def heading(self) -> tuple[str, str]:
        game = self._walk.life.graph.game
        return "What she found", f"{game.title} · {game.aim}"

    def rules(self) -> str:
        return (
            "A copy of her has trained on from every box, until no counter was left that could "
            "lose. Your own Angela is as she was.\n\nA box is empty when every move from it can be "
            "beaten. Angela understands none of this: it is we who study her boxes, by trying "
            "short rules until one fits.\n\nEach cost is one fresh machine, trained just now from "
            "every box by a player who makes no mistakes."
        )

    def status(self) -> Sequence[Span]:
        return [(f"{self._walk.step + 1} of {len(self._steps)}", "you bold")]

    def narration(self) -> Span:
        return self._step.words()

    def commands(self) -> list[Command]:
        own, go_on = self._step.commands(), partial(self._move, 1)
        if any(each.key == "enter" for each in own):
            onward = Command("]", go_on, "Skip", "Go on without guessing")
        elif self._step is self._steps[-1]:
            onward = Command("enter space", go_on, "Done", "Go back to her")
        else:
            onward = Command("enter space ]", go_on, "Next", "Go on to the next step")
        back = partial(self._move, -1)
        return [*own, onward, Command("[", back, "Previous", "Go back a step", self._walk.step > 0)]

    def footer(self) -> list[Command]:
        """Put the way onward first, and the way back last."""
        listed = (each for each in self.commands() if each.label)
        return sorted(listed, key=lambda each: (each.key == "[", each.key in ("+", "-")))

    def body(self) -> ComposeResult:
        for step in self._steps:
            step.display = step is self._step
            yield step

    def redraw(self) -> None:
        self._step.follow()
        super().redraw()

    def _move(self, steps: int) -> None:
        if self._walk.step + steps == len(self._steps):
            self._walk.is_finished = True
            self.angela.leave(self)
            return
        self._step.display = False
        self._walk.step += steps
        self._step.display = True
        self.call_after_refresh(self.redraw)
