"""The controller of every game at a board. It holds her life, the scene and the playback."""

from collections.abc import Callable
from typing import Any

from angela_tui.controllers.play.activity import Activity
from angela_tui.controllers.play.playback import Playback
from angela_tui.controllers.play.rewind import Rewind
from angela_tui.controllers.play.stage import Stage
from angela_tui.storage.autosave import Autosaver
from angela_tui.storage.library import OpenMachine
from solvers.matchbox.life import Life
from solvers.matchbox.names import made_up_name

TICK = 1 / 50


class Controller:
    def __init__(self, stage: Stage, life: Life, new_game: Callable[[], Activity]) -> None:
        """`new_game` makes the activity with which the mode starts, and starts again."""
        self.stage, self.app, self._new_game = stage, stage.angela, new_game
        draw_by_draw = self.app.settings.get("speed", 1) == 0
        self.playback = Playback(life, self.app.clock, self.app.scorebook.add, draw_by_draw)
        self.scene = self.playback.scene
        self.activity = Activity(self.playback)
        self.saver: Autosaver | None = None
        """Only one of the saved machines has a saver."""
        self.in_class = False
        self.view_was_chosen = False
        """Until the person chooses a view of her boxes, each activity brings its own."""

    @property
    def life(self) -> Life:
        return self.playback.life

    @property
    def viewed(self) -> int:
        """The game after which her boxes are shown."""
        return self.activity.past.game if self.activity.past else self.life.games

    @property
    def is_in_the_past(self) -> bool:
        return self.viewed < self.life.games

    @property
    def games_shown(self) -> int:
        """The games that a chart may show. Training runs ahead of its pictures."""
        return self.scene.boxes.machine.games if self.activity.is_training else self.life.games

    @property
    def is_training_now(self) -> bool:
        return self.activity.is_training and not self.playback.paused

    @property
    def is_at_rest(self) -> bool:
        """Whether Enter or a click should start another game."""
        is_busy = self.playback.busy or self.scene.board.your_turn
        return not (is_busy or self.is_in_the_past) and self.scene.looking.box is None

    # Time and change.

    def tick(self, held: bool = False) -> bool:
        """Move the script on, unless it is `held`. Return True if there is anything new to see."""
        was_behind = self.is_unsaved
        changed = not held and self.playback.tick(TICK)
        self.after_change()
        return changed or was_behind != self.is_unsaved

    def after_change(self) -> None:
        """Do what follows from any command or tick: save her, and notice any help."""
        self.activity.notice_help()
        self.scene.board.key_prompt = self.playback.key_prompt
        if self.saver:
            was_behind = self.saver.behind
            self.saver.save_if_due()
            if was_behind and not self.saver.behind:
                self.stage.notice("She is being saved again.", 5)

    def say(self, text: str, ink: str = "text") -> None:
        """Answer a command, without a line in the log."""
        self.scene.say(text, ink, log=False)

    # Going from one activity to another.

    def begin(self, activity: Activity) -> None:
        self.activity, self.scene.boxes.seat = activity, self.life.training.seat
        self.playback.manual = self.in_class or activity.STEPPED
        self.playback.run(activity.script())
        if not activity.is_training:
            self.scene.looking.open(None)
        if activity.BY_HAND and not self.view_was_chosen:
            self.scene.boxes.view = "boxes"

    def restart(self) -> None:
        self.begin(self._new_game())

    def catch_up(self) -> None:
        """Finish Angela's turn now, so that a game which it ends is recorded."""
        if not self.playback.manual:
            self.activity.catch_up()

    def pause(self) -> None:
        self.playback.pause()
        self.save()

    def seek(self, game: int) -> None:
        """Show her as she was after this game. Only a saved machine has a past to look at."""
        if self.saver:
            self.begin(Rewind(self.playback, min(max(game, 0), self.life.games)))

    def switch_class_mode(self) -> None:
        self.in_class = self.playback.manual = not self.in_class
        self.scene.looking.open(None)
        if self.activity.RESTARTS_FOR_CLASS:
            self.restart()

    def escape(self) -> bool:
        """Do what Esc does: close or stop the innermost thing. Return False if there was none."""
        if self.scene.looking.box is not None:
            self.scene.looking.open(None)
        elif self.is_training_now:
            self.pause()
        elif self.activity.past:
            self.restart()
        elif self.in_class:
            self.switch_class_mode()
        else:
            return False
        return True

    # Moves on the board.

    def wants_move(self, confirming: bool) -> bool:
        """Say whether it is a person's turn. If a script is waiting, `confirming` steps it."""
        if self.scene.looking.box is not None:  # The board is showing that box, and not the game.
            return False
        if self.playback.waiting:
            if confirming:
                self.playback.step()
            return False
        if not self.activity.BY_HAND:
            self.stage.notice("Press n to play a game yourself.", 2)
        self.activity.catch_up()
        return self.scene.board.your_turn

    def play_move(self, move: Any) -> None:
        """Make a person's move, if it is legal: a click may be aimed at an outdated picture."""
        board = self.scene.board
        if board.your_turn and move in board.graph.game.moves(board.position):
            self.playback.run(self.activity.move(move))

    # Keeping her.

    @property
    def is_unsaved(self) -> bool:
        """Whether she is one of the saved machines, but her file is not being kept up to date."""
        return bool(self.saver and self.saver.behind)

    def keep(self, machine: OpenMachine) -> None:
        """Save this machine from now on, after every change."""

        def warn(failure: str) -> None:
            self.app.warn(f"{failure} Play goes on, but she is not being saved.")

        self.saver = Autosaver(machine, warn, self.app.saving)

    def save(self) -> None:
        if self.saver:
            self.saver.save()

    def from_here(self, action: Callable[[], object]) -> None:
        """Run `action` on the Angela who is shown, first making a copy if that is a past one."""
        self.catch_up()
        if not self.is_in_the_past:
            action()
        elif self.saver and (past := self.activity.past) and past.seek(0):
            name = made_up_name(self.saver.machine.name[:35], f" from game {past.game}")
            notice = f"This is a copy of her as she was after game {past.game:,}."
            self.switch_to(name, past.fork(), notice, action)

    def switch_to(self, name: str, life: Life, notice: str, then: Callable[[], object]) -> None:
        """Close her, and go on with another machine that plays the same game."""

        def switch() -> None:
            assert self.saver is not None
            machine = self.saver.machine.sibling(name, life)
            self.release()
            self.keep(machine)
            self.playback.change_life(life)
            self.activity = Activity(self.playback)
            then()
            self.saver.save(even_unchanged=True)
            self.stage.notice(notice, 5)

        self.stage.before_leaving("Go on", switch)

    def release(self) -> None:
        """Finish her turn, save her and let go of her file."""
        self.catch_up()
        self.app.scorebook.save()
        if saver := self.saver:
            saver.close()
            if saver.at_risk:
                self.app.losses.append(f"{saver.at_risk} went unsaved. {saver.failure}")
                saver.settle()
