"""The command palette: every action, a line each, narrowed down as you type.

Textual's own searches in workers, which can outlive it. A few dozen actions need none.
"""

from collections.abc import Sequence

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.fuzzy import Matcher
from textual.widgets import Input

from angela_tui.controllers.commands import Command
from angela_tui.screens.common.dialogs import Dialog
from angela_tui.widgets.forms.controls import Menu
from solvers.errors import InputError, quoted


class Palette(Dialog[Command]):
    BINDINGS = [
        Binding("ctrl+p", "close"),
        Binding("up", "menu('cursor_up')"),
        Binding("down", "menu('cursor_down')"),
        Binding("pageup", "menu('page_up')"),
        Binding("pagedown", "menu('page_down')"),
    ]

    def __init__(self, commands: Sequence[Command]) -> None:
        super().__init__("Every action", accept="", refuse="Close")
        self._commands = self._found = commands
        self._search = Input(placeholder="Type to find one", max_length=40)
        self._menu = Menu(self._lines())
        self._menu.can_focus = False

    def body(self) -> ComposeResult:
        yield from (self._search, self._menu)

    def answer(self) -> Command:
        if self._menu.highlighted is None:
            raise InputError(f"No action here is like {quoted(self._search.value)}.")
        return self._found[self._menu.highlighted]

    async def action_menu(self, action: str) -> None:
        await self._menu.run_action(action)

    @on(Input.Changed)
    def _narrow(self, event: Input.Changed) -> None:
        self._found = _matching(self._commands, event.value.strip().lower())
        self._menu.set_options(self._lines())
        self._menu.action_first()

    @on(Menu.OptionSelected)
    def _clicked(self) -> None:
        self.action_submit()

    def _lines(self) -> list[Content]:
        keys = max(len(command.shown_key) for command in self._commands)
        names = max(len(command.label) for command in self._commands)
        return [
            Content.assemble(
                f"{each.shown_key:>{keys}}  ", (f"{each.label:<{names}}  ", "bold"), each.help
            )
            for each in self._found
        ]


def _matching(commands: Sequence[Command], typed: str) -> Sequence[Command]:
    """Find the commands named like what was typed, likest first, then those that mention it."""
    if not typed:
        return commands
    likeness = Matcher(typed).match
    found = (each for each in commands if likeness(each.label) or typed in each.help.lower())
    return sorted(found, key=lambda command: (-likeness(command.label), len(command.label)))
