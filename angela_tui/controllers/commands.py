"""A command: something that a person can ask for, with its words and perhaps a key.

A screen's commands are all that its keys, footer, help, palette and clicks are made from. A letter
means the same on every screen, and `a` to `g` belong to the boards. Most commands have no key, and
are found by name in the palette.
"""

from collections.abc import Callable
from dataclasses import dataclass

_SHOWN = {"escape": "esc", "delete": "del", "left": "←", "right": "→", "up": "↑", "down": "↓"}


@dataclass(frozen=True)
class Command:
    keys: str
    """Any characters or names of keys, with spaces between: "+ =", "enter", "down wheel_down"."""
    run: Callable[[], object]
    label: str = ""
    """A word or two. Without one, as for an arrow key, the command is not listed anywhere."""
    help: str = ""
    enabled: bool = True
    """If not, it is offered nowhere, and only the help lists its key."""
    why_not: str = ""
    """What its key answers while it is not enabled."""

    @property
    def key(self) -> str:
        """The first of its keys."""
        return self.keys.partition(" ")[0]

    @property
    def shown_key(self) -> str:
        """That key as the screen writes it."""
        return _SHOWN.get(self.key, self.key)
