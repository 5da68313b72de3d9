"""All that a person can do with a machine, whatever her game. A page only passes on the keys."""

import time
from collections.abc import Callable, Collection, Sequence
from typing import ClassVar, Literal, NamedTuple, get_args

from angela_tui.controllers.play.activity import Activity
from angela_tui.controllers.play.advice import advise, has_ended
from angela_tui.controllers.play.pace import Pace
from angela_tui.controllers.play.playback import Playback
from angela_tui.controllers.play.rewind import Rewind
from angela_tui.controllers.play.scene import View
from angela_tui.controllers.play.table import TICK, TableController
from angela_tui.controllers.play.training import TrainingActivity
from angela_tui.storage.autosave import Autosaver
from angela_tui.storage.library import Saved
from angela_tui.storage.requests import Request
from angela_tui.storage.settings import Settings
from solvers.matchbox.names import made_up_name
from solvers.matchbox.replay import discard_games

FirstAction = Literal["new_game", "train", "step", "you_start"]


class Successor(NamedTuple):
    """Another machine, with which a command has to go on."""

    saved: Saved
    then: FirstAction
    notice: str


class MachineController(TableController):
    RESTING_FOOTER: ClassVar[Sequence[str]]
    WITHHELD: ClassVar[Collection[str]] = ()
    """The commands that make no sense here."""

    def __init__(
        self,
        autosaver: Autosaver,
        settings: Settings,
        notify: Callable[[str, float], object],
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        """`notify` shows a notice for so many seconds."""
        self.autosaver, self.saved, self.life = autosaver, autosaver.saved, autosaver.saved.life
        self._settings, self._notify = settings, notify
        pace = Pace(self.life, draw_by_draw=settings.get("speed", 1) == 0)
        super().__init__(Playback(self.life, clock, pace))
        self.in_class = False
        self.boxes_fit = True
        """Whether they can all be seen at once, which only the screen knows."""
        self._view_chosen = False

    def new_activity(self) -> Activity:
        raise NotImplementedError

    @property
    def viewed(self) -> int:
        """The game after which her boxes are shown."""
        return self.activity.past.game if self.activity.past else self.life.games

    @property
    def games_shown(self) -> int:
        """Training runs ahead of its pictures, and a chart must not give away what is coming."""
        return self.scene.machine.games if self.activity.is_training else self.life.games

    @property
    def has_learned(self) -> bool:
        return self.life.verdict.unbeatable or self.life.verdict.solved

    def footer(self) -> Sequence[str]:
        if self.in_class:
            return "go_on", "new_game", "leave_class", "xray"
        if commands := self.activity.footer():
            return commands
        idle = {"train": has_ended(self.life), "findings": not self.has_learned}
        return [command for command in self._resting_footer() if not idle.get(command)]

    def _resting_footer(self) -> Sequence[str]:
        commands = ("go_on", *self.RESTING_FOOTER, "record", "class_mode", "kit", "machines")
        return [each for each in commands if each != "undo" or not self.activity.why_not_undo()]

    def can(self, command: str) -> bool:
        if command in self.WITHHELD:
            return False
        running = self.activity.is_training and not self.playback.paused
        return {
            "train": not running,
            "pause": running,
            "go_on": self.playback.waiting,
            "class_mode": not self.in_class,
            "leave_class": self.in_class,
            **dict.fromkeys(("replay", "rewind", "discard"), self.life.games > 0),
        }.get(command, super().can(command))

    def tick(self, held: bool = False) -> bool:
        """Call every `TICK`. True if there is anything new to see."""
        was_behind = self.autosaver.behind
        changed = not held and self.playback.tick(TICK)
        self.refresh()
        if was_behind and not self.autosaver.behind:
            self._notify("She is being saved again.", 5)
        return changed or was_behind != self.autosaver.behind

    def refresh(self) -> None:
        self.autosaver.keep()
        super().refresh()

    def begin(self, activity: Activity) -> None:
        self.activity, self.scene.seat = activity, self.life.training.seat
        self.playback.manual = self.in_class or activity.STEPPED
        self.playback.run(activity.script())
        if not activity.is_training:
            self.scene.open(None)
        if activity.BY_HAND and not self._view_chosen:
            self.scene.view = "boxes"

    def catch_up(self) -> None:
        """A game that her reply would end is not lost to impatience."""
        if not self.playback.manual:
            self.activity.catch_up()

    def escape(self) -> bool:
        """False if there was nothing to stop."""
        if self.scene.opened is not None:
            self.scene.open(None)
        elif command := self.activity.on_escape() or "leave_class" * self.in_class:
            getattr(self, command)()
        else:
            return False
        return True

    # Playing.

    def restart(self) -> None:
        self.begin(self.new_activity())

    def new_game(self) -> Successor | None:
        self.catch_up()
        if self.viewed < self.life.games:
            return self._fork("new_game")
        self.restart()
        return None

    def wants_move(self, confirming: bool) -> bool:
        if self.scene.opened is not None:  # The board is showing that box, and not the game.
            return False
        if self.playback.waiting:
            if confirming:
                self.go_on()
            return False
        if not self.activity.BY_HAND:
            self._notify("Press n to play a game yourself.", 2)
        return super().wants_move(confirming)

    @property
    def is_at_rest(self) -> bool:
        return super().is_at_rest and self.scene.opened is None and self.viewed == self.life.games

    def play_again(self) -> None:
        self.restart()

    def fresh(self) -> Successor:
        life, graph = self.life, self.life.graph
        newborn = Request(rule=life.machine.rule.id, seat=str(life.training.seat)).fresh(graph)
        is_kept = life.games and not self.autosaver.behind
        kept = f" The old one is kept as {self.saved.name}." if is_kept else ""
        saved = self.saved.sibling(graph.game.title, newborn)
        return Successor(saved, "new_game", f"A fresh Angela.{kept}")

    # Training.

    def train(self) -> Successor | None:
        self.catch_up()
        if self.viewed < self.life.games:
            return self._fork("train")
        self.playback.stepping = False
        self._resume()
        return None

    def _resume(self) -> None:
        self.playback.paused = False
        if not self.activity.is_training:
            if has_ended(self.life):
                self._notify("She can learn no more from this training.", 4)
            if not (self.boxes_fit or self._view_chosen or self.playback.draw_by_draw):
                self.scene.view = "overview"
            self.begin(TrainingActivity(self.playback))

    def pause(self) -> None:
        self.playback.pause()
        self.autosaver.save()

    def step(self) -> Successor | None:
        """By a lesson, or at the slowest speed by a draw."""
        if self.playback.waiting and not self.activity.is_training:
            self.go_on()
            return None
        self.catch_up()
        if self.viewed < self.life.games:
            return self._fork("step")
        was_training = self.activity.is_training
        is_impatient = self.playback.stepping and not self.playback.paused
        self.playback.stepping = True
        self.activity.skip_ahead(is_impatient)
        self._resume()
        self.playback.wake()
        if self.playback.draw_by_draw:
            if was_training:
                self.playback.step()
            self.pause()
        return None

    def speed(self, change: int) -> None:
        (pace := self.playback.pace).change(change)
        # Only the slowest is remembered, or the next machine would learn before anyone saw it.
        self._settings.set("speed", int(pace.speed.rate > 0))
        if self.activity.is_training:
            self.playback.wake()
        elif not advise(self.life).text:  # A late + must not wipe out how the training ended.
            self.say(f"Training speed: {pace.speed.name}. Press t to train.")

    # Rewinding.

    def seek(self, game: int) -> None:
        self.begin(Rewind(self.playback, min(max(game, 0), self.life.games)))

    def rewind(self, games: int) -> None:
        self.seek(self.viewed + games)

    def discard(self, direction: int) -> None:
        games, here = discard_games(self.life), self.viewed + (self.activity.past is None)
        beyond = games[games > here] if direction > 0 else games[games < here][::-1]
        if len(beyond):
            self.seek(int(beyond[0]))
        else:
            self.say(f"No counter went {'after' if direction > 0 else 'before'} this.")

    def replay(self) -> None:
        self.begin(Rewind(self.playback, self.viewed, replaying=True))

    def _fork(self, then: FirstAction) -> Successor | None:
        """Playing on from the past makes a copy, and leaves her real life as it is."""
        if not ((past := self.activity.past) and past.seek(0)):
            return None
        name = made_up_name(self.saved.name[:35], f" from game {past.game}")
        notice = f"This is a copy of her as she was after game {past.game:,}."
        return Successor(self.saved.sibling(name, past.fork()), then, notice)

    # Looking into her boxes.

    def view(self, view: View) -> None:
        self.scene.view, self._view_chosen = view, True

    @property
    def following_view(self) -> View:
        views: tuple[View, ...] = get_args(View)
        return views[(views.index(self.scene.view) + 1) % len(views)]

    def next_view(self) -> None:
        self.view(self.following_view)

    def inspect(self, picking: bool) -> None:
        """Open the box in her hand, unless one is open."""
        scene, graph = self.scene, self.life.graph
        if scene.opened is None and (boxes := graph.boxes(scene.seat).tolist()):
            scene.open(scene.box if scene.box in boxes else boxes[0])
        if picking and scene.opened is not None and scene.picked is None:
            scene.picked = graph.edges(scene.opened)[0]

    def open_box(self, node: int | None) -> None:
        self.scene.open(node)

    def pick_counter(self, edge: int) -> None:
        if self.scene.opened == self.life.graph.source[edge]:
            self.scene.picked = edge

    def trace_counter(self, edge: int) -> None:
        """Go to the game that cost it, if it has gone."""
        self.pick_counter(edge)
        if not self.scene.machine.counters[edge]:
            self.seek(int(self.scene.machine.gone_at[edge]))

    # In class.

    def class_mode(self) -> None:
        self.in_class = self.playback.manual = not self.in_class
        self.scene.open(None)
        if self.activity.RESTARTS_FOR_CLASS:
            self.restart()

    leave_class = class_mode

    def go_on(self) -> None:
        self.playback.step()

    def enter_draw(self, kind: int) -> None:
        """Which counter came out of the real box. It can replace hers until her move is made."""
        scene, activity = self.scene, self.activity
        if not self.in_class:
            return
        is_out = scene.out is not None and scene.lit is not None and self.playback.waiting
        if not (activity.TAKES_REAL_DRAWS and (scene.asking or is_out)):
            when = "her box is open" if activity.TAKES_REAL_DRAWS else "a game is played: press n"
            self._notify(f"That number was not used. A real draw is typed when {when}.", 5)
            return
        edges = self.life.graph.edges(self.scene.box or 0)
        if kind >= len(edges):
            self.say(f"This box has only {len(edges)} kinds of counter.", "bad")
        elif not self.scene.machine.counters[edges[kind]]:
            gone = "That counter was thrown away, so it should not be in the real box either."
            self.say(gone, "bad")
        else:
            self.playback.entered = edges[kind]
            self.go_on()
