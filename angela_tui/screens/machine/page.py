"""What a person can do on any game's matchbox screen."""

from collections.abc import Callable, Sequence
from typing import Any, ClassVar

from textual import events
from textual.binding import Binding

from angela_tui.controllers.machine.advice import advise
from angela_tui.controllers.machine.human_play import HumanPlay
from angela_tui.controllers.machine.playback import Activity, FirstAction, Script
from angela_tui.controllers.machine.rewind import Rewind
from angela_tui.controllers.machine.training import DEFAULT_SPEED, SPEEDS, TrainingActivity
from angela_tui.screens.machine.keys import MACHINE_KEYS
from angela_tui.screens.machine.layout import MachineLayout
from angela_tui.screens.machine.unsaved import save_or_ask
from angela_tui.storage.library import Saved
from angela_tui.storage.names import made_up_name
from angela_tui.widgets.drawing.widget import DIGITS
from solvers.matchbox.life import Life
from solvers.matchbox.replay import discard_games

TICK = 1 / 50
_TRAINING_KEYS = "train pause speed(1) speed(-1) step new_game opponent where".split()


class MachinePage(MachineLayout):
    BINDINGS = MACHINE_KEYS
    RESTING_KEYS: ClassVar[Sequence[str]]

    def __init__(self, saved: Saved, then: FirstAction = "new_game") -> None:
        super().__init__(saved)
        self._then, self.board.referee = then, self

    def new_activity(self) -> Activity:
        raise NotImplementedError

    def footer(self) -> list[Binding]:
        offered = {binding.action: binding for binding in self.offered()}
        return [offered[action] for action in self.footer_actions() if action in offered]

    def footer_actions(self) -> Sequence[str]:
        if self.in_class:
            return "go_on", "new_game", "leave_class", "xray"
        if self.coach:
            return _TRAINING_KEYS
        if isinstance(self.activity, Rewind):
            return "rewind(-1)", "rewind(1)", "discard(-1)", "discard(1)", "new_game", "replay"
        undoable = isinstance(self.activity, HumanPlay) and not self.activity.why_not_undo()
        resting = ("go_on", *self.RESTING_KEYS, "class_mode", "kit", "machines")
        return [action for action in resting if action != "undo" or undoable]

    def on_mount(self) -> None:
        self.set_interval(TICK, self._tick)
        getattr(self, f"action_{self._then}")()

    def on_screen_resume(self) -> None:
        if self.autosaver.closed:  # By the machines screen.
            self.angela.leave(self)

    def save(self) -> None:
        self.autosaver.save()

    def before_leaving(self, verb: str, leave: Callable[[], object]) -> None:
        self._settle()
        save_or_ask(self.app, self.autosaver, verb, leave)

    def release(self) -> None:
        self._settle()
        self.autosaver.close()
        if lost := self.autosaver.at_risk:
            self.angela.losses.append(f"{lost} went unsaved. {self.autosaver.failure}")
            self.autosaver.settle()

    def _settle(self) -> None:
        """A game that her reply would end is not lost to impatience."""
        if isinstance(self.activity, HumanPlay) and not self.playback.manual:
            self.playback.hurry()

    def begin(self, activity: Activity) -> None:
        self.activity, self.scene.seat = activity, self.life.training.seat
        if self.scene.opened is not None and not isinstance(activity, TrainingActivity):
            self._close_box()
        self.perform(activity.script())

    def perform(self, script: Script) -> None:
        self.playback.run(script)
        self.redraw()

    def _tick(self) -> None:
        # A dialog holds everything still.
        if self.is_active and not self.angela.answering and self.playback.tick(TICK):
            self.redraw()
        elif self.autosaver.failure:
            self.autosaver.keep()
            if not self.autosaver.failure:
                self.notify("She is being saved again.")
                self.redraw()
        else:
            self.autosaver.keep()

    def stop(self) -> bool:
        if self.scene.opened is not None:
            self._close_box()
        elif self.coach and not self.playback.paused:
            self.action_pause()
        elif isinstance(self.activity, Rewind):
            self.begin(self.new_activity())
        elif self.in_class:
            self.action_class_mode()
        else:
            return False
        return True

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        running = self.coach is not None and not self.playback.paused
        return {
            "train": not running,
            "pause": running,
            "go_on": self.playback.waiting,
            "replay": self.life.games > 0,
            "class_mode": not self.in_class,
            "leave_class": self.in_class,
            "rewind": self.life.games > 0,
            "discard": self.life.games > 0,
        }.get(action, True)

    def wants_move(self, confirming: bool) -> bool:
        if self.scene.opened is not None:  # The board is showing that box, and not the game.
            return False
        if self.playback.waiting:
            if confirming:
                self.action_go_on()
            return False
        was_busy = self.playback.busy
        if isinstance(self.activity, HumanPlay):
            self.playback.hurry()
            self.redraw()
        if not self.scene.yours and confirming and not was_busy and self.viewed == self.life.games:
            self.action_new_game()
            return False
        if not self.scene.yours and not isinstance(self.activity, HumanPlay):
            self.notify("Press n to play a game yourself.", timeout=2)
        return self.scene.yours

    def play_move(self, move: Any) -> None:
        """A click can be aimed at a picture that has since changed, so the move is checked."""
        legal = self.scene.yours and move in self.life.graph.game.moves(self.scene.position)
        if legal and isinstance(self.activity, HumanPlay):
            self.perform(self.activity.move(move))

    def refuse(self, reason: str) -> None:
        self.say(reason, "bad")

    def action_new_game(self) -> None:
        self._settle()
        if not self._forked("new_game"):
            self.begin(self.new_activity())

    def action_undo(self) -> None:
        if not isinstance(self.activity, HumanPlay):
            self.refuse("Undo is for your own moves. Press [ to go back through her games.")
            return
        self.playback.hurry()
        if reason := self.activity.why_not_undo():
            self.refuse(reason)
        else:
            self.perform(self.activity.undo())

    def action_train(self) -> None:
        self._settle()
        if self.coach:
            self.playback.paused = self.coach.stepping = False
            self.redraw()
        elif not self._forked("train"):
            self.begin(TrainingActivity(self.playback, self._speed))

    def action_pause(self) -> None:
        self.playback.paused = True
        self.autosaver.save()
        self.redraw()

    def action_step(self) -> None:
        if self.coach:
            self.coach.stepping = True
            self.playback.step()
        elif self.playback.waiting:
            self.action_go_on()
            return
        elif not self._forked("step"):
            coach = TrainingActivity(self.playback, self._speed)
            coach.stepping = True
            self.begin(coach)
        self.action_pause()

    def action_speed(self, change: int) -> None:
        self._speed = min(max(self._speed + change, 0), len(SPEEDS) - 1)
        # A fast speed is not remembered: the next machine would learn before anyone saw it.
        self.angela.settings.set("speed", min(self._speed, DEFAULT_SPEED))
        if self.coach:
            self.coach.speed = self._speed
            self.playback.wake()
            self.redraw()
        elif not advise(self.life).text:  # A late + must not wipe out how the training ended.
            self.say(f"Training speed: {SPEEDS[self._speed].name}. Press t to train.")

    def action_xray(self) -> None:
        self.scene.xray = not self.scene.xray
        self.redraw()

    def seek(self, game: int) -> None:
        self.begin(Rewind(self.playback, min(max(game, 0), self.life.games)))

    def action_rewind(self, games: int) -> None:
        self.seek(self.viewed + games)

    def action_discard(self, direction: int) -> None:
        games = discard_games(self.life)
        here = self.viewed + (not isinstance(self.activity, Rewind))
        beyond = games[games > here] if direction > 0 else games[games < here][::-1]
        if len(beyond):
            self.seek(int(beyond[0]))
        else:
            self.say(f"No counter went {'after' if direction > 0 else 'before'} this.")

    def action_replay(self) -> None:
        self.seek(self.viewed)
        assert isinstance(self.activity, Rewind)
        self.perform(self.activity.replay())

    def action_go_on(self) -> None:
        self.playback.step()
        self.redraw()

    def action_leave_class(self) -> None:
        self.action_class_mode()

    def action_class_mode(self) -> None:
        self.playback.manual = not self.in_class
        self.set_class(self.playback.manual, "-class")
        self._close_box()
        self.redraw()

    def on_key(self, event: events.Key) -> None:
        """In class, a digit says which counter came out of the real box."""
        if self.scene.asking and self.in_class and event.key in DIGITS:
            edges = self.life.graph.edges(self.scene.box or 0)
            if (kind := (int(event.key) - 1) % 10) < len(edges):
                self.enter_draw(edges[kind])
            else:
                self.refuse(f"This box has only {len(edges)} kinds of counter.")

    def enter_draw(self, edge: int) -> None:
        if self.scene.asking and self.scene.machine.counters[edge]:
            self.playback.entered = edge
            self.action_go_on()
        elif self.scene.asking:
            self.refuse("That counter was thrown away, so it should not be in the real box either.")

    def action_fresh(self) -> None:
        from angela_tui.storage.requests import Request

        fresh = Request(rule=self.life.machine.rule.id, seat=str(self.life.training.seat))
        is_kept = self.life.games and not self.autosaver.behind
        kept = f" The old one is kept as {self.saved.name}." if is_kept else ""
        life = fresh.fresh(self.life.graph)
        self._go_on_with(life, self.heading()[0], "new_game", f"A fresh Angela.{kept}")

    def action_set_up(self) -> None:
        from angela_tui.screens.machine.set_up import set_up

        set_up(self)

    def action_kit(self) -> None:
        from angela_tui.screens.machine.kit_dialog import KitDialog

        shown = self.activity.past.fork() if isinstance(self.activity, Rewind) else self.life
        self.app.push_screen(KitDialog(shown, self.saved.name))

    def action_machines(self) -> None:
        from angela_tui.screens.library.page import LibraryPage

        self.autosaver.save()
        self.app.push_screen(LibraryPage(self.autosaver, self))

    def _forked(self, then: FirstAction) -> bool:
        """Playing on from the past makes a copy, and leaves her real life as it is."""
        if not (isinstance(self.activity, Rewind) and self.activity.in_the_past):
            return False
        past = self.activity.past
        if past.seek(0):
            name = made_up_name(self.saved.name[:35], f" from game {past.game}")
            notice = f"This is a copy of her as she was after game {past.game:,}."
            self._go_on_with(past.fork(), name, then, notice)
        return True

    def _go_on_with(self, life: Life, name: str, then: FirstAction, notice: str) -> None:
        def go_on() -> None:
            page = type(self)(self.saved.sibling(name, life), then)
            self.angela.replace(self, page)
            page.autosaver.save(even_unchanged=True)
            self.app.notify(notice, markup=False)

        self.before_leaving("Go on", go_on)
