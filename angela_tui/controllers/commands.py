"""A command: something that a person can ask for, with its key and its words.

A screen's commands are all that its keys, footer, help, palette and clicks are made from.
"""

from collections.abc import Callable
from dataclasses import dataclass

_SHOWN = {"escape": "esc", "left": "←", "right": "→", "up": "↑", "down": "↓"}


@dataclass(frozen=True)
class Command:
    keys: str
    """Characters or the names of keys, with spaces between: "+ =", "enter", "ctrl+o"."""
    run: Callable[[], object]
    label: str = ""
    """A word or two. Without one, as for an arrow key, the command is not listed anywhere."""
    help: str = ""
    enabled: bool = True
    """If not, its key does nothing, and only the help lists it."""
    heading: str = "On this screen"
    """Where the help lists it."""
    in_footer: bool = True

    @property
    def key(self) -> str:
        """The first of its keys."""
        return self.keys.partition(" ")[0]

    @property
    def shown_key(self) -> str:
        """That key as the screen writes it."""
        return _SHOWN.get(self.key, self.key.replace("ctrl+", "^"))
