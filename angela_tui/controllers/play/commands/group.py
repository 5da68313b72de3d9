"""How a command on the controller is declared: a function, decorated with its key and words."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from angela_tui.controllers.commands import Command
from angela_tui.controllers.play.controller import Controller

Action = Callable[[Controller], object]


@dataclass(frozen=True)
class PlayCommand:
    """A command that has not yet been given its controller."""

    keys: str
    action: Action
    label: str
    help: str
    when: Callable[[Controller], object]
    footer_label: Callable[[Controller], str] | None
    """Its label in a footer, if that varies. Empty words keep it out of the footer for now."""
    heading: str

    def __call__(self, play: Controller) -> None:
        self.action(play)

    def on(self, play: Controller, for_footer: bool = False) -> Command:
        """Bind this to a controller, enabled or not as things stand now."""
        label = self.footer_label(play) if for_footer and self.footer_label else self.label
        run, enabled = partial(self.action, play), bool(self.when(play))
        return Command(self.keys, run, label, self.help, enabled, self.heading)


class Group:
    """Commands that a mode takes together. The help lists them under one heading."""

    def __init__(self, heading: str) -> None:
        self.heading = heading
        self._commands: list[PlayCommand] = []

    def __iter__(self) -> Iterator[PlayCommand]:
        return iter(self._commands)

    def command(
        self,
        keys: str,
        label: str,
        help: str,
        when: Callable[[Controller], object] = lambda play: True,
        footer_label: Callable[[Controller], str] | None = None,
    ) -> Callable[[Action], PlayCommand]:
        """Make the decorated function a command of this group, enabled only `when` that holds."""

        def add(action: Action) -> PlayCommand:
            command = PlayCommand(keys, action, label, help, when, footer_label, self.heading)
            self._commands.append(command)
            return command

        return add
