"""Runs one script at a time: by the clock, by key presses, or all at once."""

from collections.abc import Callable, Iterator

from angela_tui.controllers.play.pace import Pace
from angela_tui.controllers.play.scene import Scene
from angela_tui.storage.scorebook import Result
from solvers.matchbox.life import Life

Script = Iterator[float]
"""Yields the seconds to hold each picture. Zero means work in progress, with nothing to see."""

_LONGEST_TICK = 0.004


class Playback:
    """Owns the scene, and steps the script that changes it."""

    def __init__(self, life: Life, clock: Callable[[], float], pace: Pace) -> None:
        self.life, self.clock, self.pace = life, clock, pace
        self.scene = Scene(life.machine, life.training.seat, life.graph.game.start)
        self.paused = False
        self.stepping = False
        """Whether training is being taken a key press at a time."""
        self.manual = False
        """Whether every picture waits for a key."""
        self.entered: int | None = None
        """A counter that someone drew from a real matchbox."""
        self.report: Callable[[Result], object] = lambda result: None
        """Where the player's results go."""
        self._script: Script | None = None
        self._hold = self._due = 0.0

    @property
    def busy(self) -> bool:
        return self._script is not None

    @property
    def waiting(self) -> bool:
        return self.busy and self.manual and self._hold > 0

    @property
    def draw_by_draw(self) -> bool:
        return self.manual or not self.pace.speed.rate

    def pause(self) -> None:
        """At a picture, and not in the middle of work that has none."""
        self.paused = True
        while self.busy and not self._hold:
            self.step()
        self.paused = True

    def run(self, script: Script) -> None:
        self._script, self.paused, self.entered = script, False, None
        self.scene.asking = False
        self.step()

    def step(self) -> None:
        hold = next(self._script, None) if self._script else None
        if hold is None:
            self._script = None
        self._hold = hold or 0.0
        self._due = self.clock() + self._hold

    def tick(self, interval: float) -> bool:
        """Take the steps that are due before the next tick. True if there is anything to see."""
        now, changed = self.clock(), False
        while self.busy and not (self.paused or self.waiting) and self._due < now + interval / 2:
            due = max(self._due, now - interval)
            self.step()
            self._due, changed = due + self._hold, changed or self._hold > 0 or not self.busy
            if self.clock() - now > _LONGEST_TICK:
                break
        return changed

    def wake(self) -> None:
        self._due = 0.0

    def hurry(self) -> None:
        """Only for a script that ends."""
        while self.busy:
            self.step()
