"""How a command on the controller is declared: a function, decorated with its key and words."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from angela_tui.controllers.classes.link import LOCKED
from angela_tui.controllers.commands import Command
from angela_tui.controllers.play.controller import Controller

Action = Callable[[Controller], object]
Words = str | Callable[[Controller], str]
"""Words that are fixed, or that depend on how things stand."""


@dataclass(frozen=True)
class PlayCommand:
    """A command that has not yet been given its controller."""

    keys: str
    action: Action
    label: Words
    help: str
    when: Callable[[Controller], object]
    why_not: Words
    is_lockable: bool
    """Whether a class must do without it, until their teacher unlocks the hints."""

    def __call__(self, play: Controller) -> None:
        self.action(play)

    def on(self, play: Controller) -> Command:
        """Bind this to a controller, enabled or not as things stand now."""
        label, why_not = (
            words if isinstance(words, str) else words(play) for words in (self.label, self.why_not)
        )
        run, enabled = partial(self.action, play), bool(self.when(play))
        if self.is_lockable and play.app.locks_hints:
            label, enabled, why_not = "", False, LOCKED
        return Command(self.keys, run, label, self.help, enabled, why_not)


class Group:
    """Commands that a mode takes together."""

    def __init__(self, is_lockable: bool = False) -> None:
        self._is_lockable = is_lockable
        self._commands: list[PlayCommand] = []

    def __iter__(self) -> Iterator[PlayCommand]:
        return iter(self._commands)

    def command(
        self,
        keys: str,
        label: Words,
        help: str,
        when: Callable[[Controller], object] = lambda play: True,
        why_not: Words = "",
        is_lockable: bool = False,
    ) -> Callable[[Action], PlayCommand]:
        """Make the decorated function a command of this group, enabled only `when` that holds."""

        def add(action: Action) -> PlayCommand:
            made = PlayCommand(
                keys, action, label, help, when, why_not, is_lockable or self._is_lockable
            )
            self._commands.append(made)
            return made

        return add
