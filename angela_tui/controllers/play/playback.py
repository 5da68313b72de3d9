"""Running one script at a time: by the clock, by key presses, or all at once."""

from collections.abc import Callable, Iterator

from angela_tui.controllers.play.pace import Pace
from angela_tui.controllers.play.scene import Scene
from solvers.matchbox.life import Life

Script = Iterator[float]
"""A generator of the seconds to show each picture for. Zero means work with nothing to see."""

_LONGEST_TICK = 0.004


class Playback:
    """The scene, and the script that is changing it."""

    def __init__(
        self,
        life: Life,
        clock: Callable[[], float],
        draw_by_draw: bool = False,
    ) -> None:
        self.life, self.clock = life, clock
        self.pace = Pace(life, draw_by_draw)
        self.scene = Scene(life.machine, life.training.seat)
        self.paused = False
        self.stepping = False
        """Whether training is being taken a key press at a time."""
        self.manual = False
        """Whether every picture waits for a key."""
        self.entered: int | None = None
        """A counter that someone drew from a real matchbox."""
        self._script: Script | None = None
        self._seconds = self._due = 0.0

    @property
    def busy(self) -> bool:
        return self._script is not None

    @property
    def waiting(self) -> bool:
        return self.busy and self.manual and self._seconds > 0

    @property
    def key_prompt(self) -> str:
        """What to press, while the script waits for a key."""
        if not self.waiting:
            return ""
        return "Enter draws for her" if self.scene.boxes.awaits_draw else "Enter or click: go on"

    @property
    def draw_by_draw(self) -> bool:
        return self.manual or not self.pace.rate

    def change_life(self, life: Life) -> None:
        """Go on with another machine. The next script clears the scene for her."""
        self.life, self.pace = life, Pace(life, not self.pace.rate)
        self.scene.board.draft = None

    def pause(self) -> None:
        """Pause at a picture, and not in the middle of work that has none."""
        self.paused = True
        while self.busy and not self._seconds:
            self.step()
        self.paused = True  # The script may have cleared it.

    def run(self, script: Script) -> None:
        self._script, self.paused, self.entered = script, False, None
        self.scene.boxes.awaits_draw = False
        self.step()

    def step(self) -> None:
        seconds = next(self._script, None) if self._script else None
        if seconds is None:
            self._script = None
        self._seconds = seconds or 0.0
        self._due = self.clock() + self._seconds

    def tick(self, interval: float) -> bool:
        """Take the steps due before the next tick. Return True if there is anything to see."""
        now, changed = self.clock(), False
        while self.busy and not (self.paused or self.waiting) and self._due < now + interval / 2:
            due = max(self._due, now - interval)
            self.step()
            self._due, changed = due + self._seconds, changed or self._seconds > 0 or not self.busy
            if self.clock() - now > _LONGEST_TICK:
                break
        return changed

    def wake(self) -> None:
        """Make the next step due now."""
        self._due = 0.0

    def hurry(self) -> None:
        """Run the script to its end at once. It must be one that ends."""
        while self.busy:
            self.step()
