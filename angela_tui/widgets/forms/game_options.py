"""A game's options as controls, kept in step with the field in which its ID can be typed."""

from contextlib import suppress

from textual import on
from textual.app import ComposeResult
from textual.containers import VerticalGroup
from textual.widgets import Input, Static

from angela_tui.widgets.forms.controls import Choice, Control, Stepper, field
from solvers.errors import InputError
from solvers.games import AnyGame
from solvers.games.rules import Dial
from solvers.options import Options, split_name

_MOST_SIDE_BY_SIDE = 4
_UNUSED = "0"
"""A part with this value is left out of its list."""


class GameDials(VerticalGroup):
    def __init__(self, game: AnyGame) -> None:
        super().__init__()
        self._game = game
        self._controls = {dial.key: _controls_for(dial) for dial in game.dials}
        self.game_id = Input(game.id, compact=True, max_length=1000, select_on_focus=False)

    def compose(self) -> ComposeResult:
        for key, controls in self._controls.items():
            yield field(key.capitalize(), *controls)
        yield field("Game ID", self.game_id)
        yield field("", Static(self._game.usage, markup=False, classes="note"))

    @on(Input.Changed)
    def _read_id(self) -> None:
        with suppress(InputError):  # It is half typed, or names another game.
            name, pairs = split_name(self.game_id.value, [self._game.name], "game")
            options = Options(name, pairs, self._game.defaults)
            for dial in self._game.dials:
                parts = iter(options.text(dial.key).split(dial.separator))
                for control in self._controls[dial.key]:
                    control.show(next(parts, _UNUSED).strip())
        self._hide_spare_parts()

    @on(Control.Changed)
    def _write_id(self) -> None:
        pairs = (f"{dial.key}={self._text(dial)}" for dial in self._game.dials)
        with self.prevent(Input.Changed):
            self.game_id.value = ":".join((self._game.name, *pairs))
        self._hide_spare_parts()

    def _text(self, dial: Dial) -> str:
        parts = (control.chosen for control in self._controls[dial.key])
        return dial.separator.join(part for part in parts if part != _UNUSED) or _UNUSED

    def _hide_spare_parts(self) -> None:
        """Hide the unused controls at the end of a list, except one for adding another pile."""
        for controls in self._controls.values():
            used = [index for index, control in enumerate(controls) if control.chosen != _UNUSED]
            for index, control in enumerate(controls):
                control.display = index <= max(used, default=0) + 1 or control.has_focus


def _controls_for(dial: Dial) -> list[Choice | Stepper]:
    parts = ([str(value) for value in values] for values in dial.parts)
    return [
        (Choice if len(values) <= _MOST_SIDE_BY_SIDE else Stepper)(values, values[0])
        for values in parts
    ]
