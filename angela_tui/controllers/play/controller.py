"""The controller of every game at a board. It holds her life, the scene and the playback."""

from collections.abc import Callable
from typing import Any

from angela_tui.controllers.in_hand import InHand
from angela_tui.controllers.play.activity import Activity
from angela_tui.controllers.play.playback import Playback
from angela_tui.controllers.play.rewind import Rewind
from angela_tui.controllers.play.stage import Stage
from angela_tui.storage.attempt import BoardAttempt
from angela_tui.storage.autosave import Autosaver
from angela_tui.storage.library import OpenMachine
from solvers.english import counted
from solvers.matchbox.life import Life
from solvers.matchbox.names import made_up_name

TICK = 1 / 50


class Controller:
    def __init__(
        self,
        stage: Stage,
        life: Life,
        new_game: Callable[[], Activity],
        game_in_hand: Callable[[bool], Activity],
    ) -> None:
        """The mode supplies the activities. `game_in_hand` is told if a finished game will do."""
        self.stage, self.app = stage, stage.angela
        self._new_game, self._game_in_hand = new_game, game_in_hand
        draw_by_draw = self.app.settings.get("speed", 1) == 0
        self.playback = Playback(life, self.app.clock, draw_by_draw)
        self.scene = self.playback.scene
        self.activity = Activity(self.playback)
        self.hand: InHand[BoardAttempt] | None = None
        """The attempt that was last played. It stays in hand while she trains, or is rewound."""
        self._boxes_would_spoil = False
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
    def is_training_now(self) -> bool:
        return self.activity.is_training and not self.playback.paused

    @property
    def shows_only_the_board(self) -> bool:
        """Whether a person is solving a puzzle, which her boxes would only give away."""
        return self.activity.BY_HAND and self.life.graph.is_puzzle

    @property
    def has_game_waiting(self) -> bool:
        """Whether the person has begun a game, and not finished it."""
        return bool(self.hand and self.hand.attempt.is_waiting)

    @property
    def is_at_rest(self) -> bool:
        """Whether nothing is going on, so that Enter should go on to whatever is next."""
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
        """Do what follows from any command or tick: keep the attempt, and save her."""
        self.activity.after_change()
        if self.activity.hand:
            self._boxes_would_spoil = self.scene.boxes.would_spoil
        elif self._boxes_would_spoil or self.scene.looking.xray:
            self.take_help("You have seen into her boxes")
        self.scene.board.key_prompt = self.playback.key_prompt
        if self.saver:
            if self.hand and (self.hand.attempt.moves or self.hand.attempt.aided):
                self.saver.want()  # Her seed goes with her, so that her draws stay the same.
            was_behind = self.saver.behind
            self.saver.save_if_due()
            if was_behind and not self.saver.behind:
                self.app.notice("She is being saved again.", 5)

    def take_help(self, what: str) -> None:
        """Count the game on the board, or one that is waiting, as helped by something else."""
        if self.hand and (self.has_game_waiting or self.activity.BY_HAND):
            self.hand.take_help(what)

    # Going from one activity to another.

    def begin(self, activity: Activity) -> None:
        self.activity, self.scene.boxes.seat = activity, self.life.training.seat
        if activity.hand and not activity.hand.is_helped:
            self.app.announce("")  # What was said of the last game is not true of this one.
        self.hand = activity.hand or self.hand
        self.playback.manual = self.in_class
        self.playback.run(activity.script())
        if not activity.is_training:
            self.scene.looking.open(None)
        boxes = self.scene.boxes
        if boxes.view not in boxes.views or (activity.BY_HAND and not self.view_was_chosen):
            boxes.view = "boxes"

    def restart(self, new_game: Callable[[], Activity] | None = None) -> None:
        """Start a new game: the mode's usual one, unless another is given."""
        self.catch_up()
        self.begin((new_game or self._new_game)())

    def come_back(self, even_if_over: bool = False) -> None:
        """Go back to the game in hand, or start one if there is none."""
        self.catch_up()
        self.begin(self._game_in_hand(even_if_over))

    def catch_up(self) -> None:
        """Finish Angela's turn now, so that a game which it ends is recorded, and keep the game."""
        if not self.playback.manual:
            self.activity.catch_up()
        self.activity.after_change()

    def pause(self) -> None:
        self.playback.pause()
        self.save()

    def seek(self, game: int, replaying: bool = False) -> None:
        """Show her as she was after this game. Only a saved machine has a past to look at."""
        if self.saver:
            self.catch_up()
            self.begin(Rewind(self.playback, min(max(game, 0), self.life.games), replaying))

    def switch_class_mode(self) -> None:
        self.in_class = self.playback.manual = not self.in_class
        self.scene.looking.open(None)
        if self.activity.CHANGES_FOR_CLASS:
            self.come_back()

    def escape(self) -> bool:
        """Do what Esc does: close or stop the innermost thing. Return False if there was none."""
        if self.scene.looking.box is not None:
            self.scene.looking.open(None)
        elif self.is_training_now:
            self.pause()
        elif self.scene.boxes.only:
            self.scene.boxes.only = None
        elif self.activity.past:
            self.come_back(even_if_over=True)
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
            if confirming and not self.is_training_now:
                self.come_back(even_if_over=self.activity.past is not None)
            else:
                way = "Esc pauses her, and then " if self.is_training_now else ""
                game = "goes back to your game" if self.has_game_waiting else "starts a game"
                self.app.notice(f"{way}Enter {game}.", 2)
            return False
        was_yours = self.scene.board.your_turn
        self.activity.catch_up()
        # Enter makes the move that is lit, and during her turn none was.
        return self.scene.board.your_turn and (was_yours or not confirming)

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
        """Run `action` on her. If her past is on show, first ask which Angela is meant."""
        self.catch_up()
        past = self.activity.past
        if not (self.saver and past and self.is_in_the_past):
            action()
            return
        name = made_up_name(self.saver.machine.name[:35], f" from game {past.game}")

        def branch() -> None:
            past.seek()
            notice = f"This is a copy of her as she was after game {past.game:,}."
            self.switch_to(name, past.fork(), notice, action)

        choices: list[tuple[str, str, Callable[[], object]]] = [
            (
                "As she is now",
                f"after {counted(self.life.games, self.life.graph.game_noun)}",
                action,
            ),
            ("A copy of her past", "a new machine, which her game then opens with", branch),
        ]
        if self.has_game_waiting:
            choices.insert(0, ("Back to your game", "it is waiting for you", self.come_back))
        prompt = f"You are looking at her as she was after game {past.game:,}."
        self.stage.choose("Which Angela?", prompt, choices)

    def switch_to(self, name: str, life: Life, notice: str, then: Callable[[], object]) -> None:
        """Close her, and go on with another machine that plays the same game."""

        def switch() -> None:
            assert self.saver is not None
            machine = self.saver.machine.sibling(name, life)
            self.release()
            self.keep(machine)
            self.playback.change_life(life)
            self.activity, self.hand = Activity(self.playback), None
            self.saver.want()
            then()
            self.save()
            self.app.notice(notice, 5)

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
