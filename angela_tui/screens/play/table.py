"""Any screen on which a person plays at a board. Keys and moves go to its controller."""

from collections.abc import Sequence
from typing import Any

from textual.binding import Binding

from angela_tui.controllers.play.table import TableController
from angela_tui.games import board_for
from angela_tui.screens.common.page import Page
from angela_tui.style.glyphs import Span
from angela_tui.widgets.drawing.canvas import Canvas
from angela_tui.widgets.drawing.widget import Drawing
from angela_tui.widgets.matchboxes.counters import spelled
from angela_tui.widgets.matchboxes.xray import draw_xray


class TablePage(Page):
    AUTO_FOCUS = ".board"

    def sit_down(self, controller: TableController) -> None:
        self.controller, self.scene = controller, controller.scene
        self.board = board_for(self.scene)
        self.board.referee = self

    def status(self) -> Sequence[Span]:
        return self.controller.status()

    def controls(self) -> list[tuple[str, str]]:
        return self.board.CONTROLS

    def narration(self) -> Span:
        text, ink = self.scene.narration
        return spelled(self.scene, text), ink

    def footer(self) -> list[Binding]:
        offered = {binding.id: binding for binding in self.offered()}
        return [offered[command] for command in self.controller.footer() if command in offered]

    def draw_xray(self, pane: Drawing, canvas: Canvas, paragraphs: int | None = None) -> None:
        pane.caption("X-ray")
        draw_xray(canvas, self.board.mathematics()[:paragraphs], self.scene, self.board.position)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "do" or self.controller.can(str(parameters[0]))

    def action_do(self, command: str, *arguments: object) -> None:
        """A command that needs another screen is one of this page's `show_` methods."""
        obey = getattr(self, f"show_{command}", None) or getattr(self.controller, command)
        self.follow(obey(*arguments))
        self.redraw()

    def follow(self, answer: Any) -> None:
        """Act on what a command returned."""

    def release(self) -> None:
        self.angela.scorebook.save()

    def show_review(self) -> None:
        self.controller.activity.catch_up()
        if review := self.controller.activity.review():
            self.angela.navigator.open_review(review)

    def show_find_the_win(self) -> None:
        self.angela.navigator.open_find_the_win(self.scene.graph.game)

    def show_lesson(self) -> None:
        self.angela.navigator.open_lesson(self.scene.graph.game)

    def show_record(self) -> None:
        self.angela.navigator.open_record()

    def wants_move(self, confirming: bool) -> bool:
        if confirming and self.controller.is_at_rest:
            self.action_do("play_again")
            return False
        wanted = self.controller.wants_move(confirming)
        self.redraw()
        return wanted

    def redraft(self, draft: Any, drop_hint: bool) -> None:
        self.controller.redraft(draft, drop_hint)

    def play_move(self, move: Any) -> None:
        self.action_do("play_move", move)

    def refuse(self, reason: str) -> None:
        self.action_do("say", reason, "bad")
