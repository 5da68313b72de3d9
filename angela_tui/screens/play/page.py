"""The one screen for playing at a board. Its mode says which commands and panes it has."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from textual.app import ComposeResult

from angela_tui.controllers.commands import Command
from angela_tui.controllers.play.controller import TICK
from angela_tui.controllers.play.modes.mode import Mode
from angela_tui.controllers.play.stage import Stage
from angela_tui.games import board_for
from angela_tui.screens.common.dialogs import Dialog
from angela_tui.screens.common.page import Page
from angela_tui.screens.play.boxes_panes import BoxesPanes
from angela_tui.screens.play.briefing_panes import BriefingPanes
from angela_tui.screens.play.unsaved import save_or_ask
from angela_tui.style.glyphs import Span, uncoloured
from angela_tui.widgets.drawing.canvas import wrap


class PlayPage(Page):
    AUTO_FOCUS = ".board"
    TICK_SECONDS = TICK
    PLACE = "game"

    def __init__(self, make_mode: Callable[[Stage], Mode]) -> None:
        super().__init__()
        self.mode = mode = make_mode(self)
        self.play, self.scene = mode.play, mode.play.scene
        self.board = board_for(self.scene.board)
        self.board.referee = self
        has_boxes = "boxes" in mode.PANES
        self._panes = (BoxesPanes if has_boxes else BriefingPanes)(self, mode, self.board)
        self._boxes = self._panes.boxes if isinstance(self._panes, BoxesPanes) else None
        self._boxes_are_due = self._has_been_covered = False

    def body(self) -> ComposeResult:
        yield self._panes

    def heading(self) -> tuple[str, str]:
        return self.mode.heading()

    def rules(self) -> str:
        return self.mode.rules()

    def status(self) -> Sequence[Span]:
        return self.mode.status()

    def narration(self) -> Span:
        """Say what has happened and, if a line is free on your turn, what a move is."""
        text, ink = self.scene.narration
        if self.board.choosing and self.scene.board.shown_move is None and not self.play.in_class:
            both = f"{text}\n{self.board.reminder}".strip()
            is_new = self.board.reminder not in text
            text = both if is_new and len(wrap(both, self.size.width - 2)) <= 2 else text
        return uncoloured(text) if self.scene.looking.xray else text, ink

    def commands(self) -> list[Command]:
        return [*self.mode.bind(self.mode.commands()), *self._panes.commands()]

    def footer(self) -> list[Command]:
        return self.mode.bind(self.mode.footer())

    def commands_on(self, key: str) -> list[Command]:
        """Bind only the commands that have this key, since some are slow to say if enabled."""
        wanted = [each for each in self.mode.commands() if key in each.keys.split()]
        return [*self.mode.bind(wanted), *self._panes.commands()]

    def controls(self) -> list[tuple[str, str]]:
        return [*self.board.CONTROLS, *self._panes.CONTROLS]

    # Time and change.

    def on_mount(self) -> None:
        self.obey(self.mode.start)

    def after_change(self) -> None:
        self.play.after_change()
        self.mode.after_change()
        self.redraw()

    def redraw(self) -> None:
        self._panes.follow_scene()
        self._boxes_are_due = False
        super().redraw()

    def tick(self) -> None:
        """Move the script on, unless a dialog is open or a key is on its way.

        A picture of training takes two ticks, so that a key never waits behind all of it. Her
        boxes come second: a key in between draws them anyway, but finds the chart ready.
        """
        held = not self.is_active or self.angela.input_pending
        if self._boxes and self._boxes_are_due and not held:
            self._boxes_are_due = False
            self._panes.follow_scene()
            self._boxes.redraw()
        elif self.play.tick(held) | self.mode.after_change():
            if self.play.activity.is_training:
                self._boxes_are_due = True
                for drawing in self.drawings():
                    if drawing is not self._boxes:
                        drawing.redraw()
            else:
                self.redraw()

    def stop(self) -> bool:
        return self.play.escape()

    # What the board asks of its referee.

    def wants_move(self, confirming: bool) -> bool:
        if confirming and self.play.is_at_rest:
            self.obey(self.mode.play_again)
            return False
        if self.play.is_at_rest and self.play.activity.BY_HAND:
            self.angela.notice("To go on, press Enter, or click the words under the board.", 3)
        wanted = self.play.wants_move(confirming)
        self.after_change()
        return wanted

    def play_move(self, move: Any) -> None:
        self.obey(partial(self.play.play_move, move))

    def refuse(self, reason: str) -> None:
        self.obey(partial(self.play.scene.say, reason, "bad"))

    # Leaving.

    def on_screen_resume(self) -> None:
        if self.play.saver and self.play.saver.closed:  # By the screen of machines.
            self.angela.leave(self)
        elif self.play.hand and self._has_been_covered:
            self.play.hand.keep(even_unchanged=True)  # It is again the game to continue.

    def on_screen_suspend(self) -> None:
        self._has_been_covered = not isinstance(self.app.screen, Dialog)

    def save(self) -> None:
        self.play.catch_up()
        self.play.save()

    def before_leaving(self, verb: str, leave: Callable[[], object]) -> None:
        self.play.catch_up()
        if self.play.saver:
            save_or_ask(self.app, self.play.saver, verb, partial(self.obey, leave))
        else:
            leave()

    def release(self) -> None:
        self.play.release()
