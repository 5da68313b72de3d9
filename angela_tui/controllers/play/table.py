"""A person at a board. The machine's controller and the sparring ones all start from this."""

from collections.abc import Sequence
from typing import Any

from angela_tui.controllers.play.activity import Activity
from angela_tui.controllers.play.playback import Playback
from angela_tui.style.glyphs import Span

TICK = 1 / 50


class TableController:
    def __init__(self, playback: Playback) -> None:
        self.playback, self.scene = playback, playback.scene
        self.activity = Activity(playback)

    def status(self) -> Sequence[Span]:
        return ()

    def footer(self) -> Sequence[str]:
        """The commands that matter now."""
        raise NotImplementedError

    def can(self, command: str) -> bool:
        if command == "lesson":
            return bool(self.scene.graph.game.lesson())
        if command == "review":
            return self.activity.review() is not None
        return command != "hint" or self.activity.has_hint

    @property
    def is_at_rest(self) -> bool:
        """Whether Enter or a click should start another game."""
        return not (self.playback.busy or self.scene.yours)

    def refresh(self) -> None:
        """Call after any command."""
        self.scene.waiting = self.playback.waiting
        self.activity.notice_help()

    def say(self, text: str, ink: str = "text") -> None:
        self.scene.say(text, ink, log=False)

    def wants_move(self, confirming: bool) -> bool:
        self.activity.catch_up()
        return self.scene.yours

    def redraft(self, draft: Any, drop_hint: bool = False) -> None:
        self.scene.draft = draft
        if drop_hint:
            self.scene.lit = None

    def play_move(self, move: Any) -> None:
        """A click can be aimed at a picture that has since changed, so the move is checked."""
        if self.scene.yours and move in self.scene.graph.game.moves(self.scene.position):
            self.playback.run(self.activity.move(move))

    def undo(self) -> None:
        self.activity.catch_up()
        if reason := self.activity.why_not_undo():
            self.say(reason, "bad")
        else:
            self.playback.run(self.activity.undo())

    def hint(self) -> None:
        self.activity.catch_up()
        if self.scene.yours:
            self.scene.open(None)
            self.activity.hint()

    def xray(self) -> None:
        self.scene.xray = not self.scene.xray
