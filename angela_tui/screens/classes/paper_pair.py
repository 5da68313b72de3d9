"""The dialog that adds the totals of a pair who played on paper."""

from textual.app import ComposeResult
from textual.widgets import Input, Static

from angela_tui.screens.common.dialogs import Form
from angela_tui.storage.classes import LONGEST_NAME, ClassFile, Progress, read_pairs_name
from angela_tui.widgets.forms.controls import field, read_number

_MOST_GAMES = 999


class PaperPairDialog(Form[None]):
    def __init__(self, file: ClassFile) -> None:
        super().__init__("Add a paper pair", accept="Add")
        self._file = file
        self._names = Input(compact=True, max_length=LONGEST_NAME)
        self._games, self._won, self._finish = (Input(compact=True, max_length=6) for _ in range(3))

    def body(self) -> ComposeResult:
        yield Static("Copy these from their score sheet. Tab goes to the next.", classes="prompt")
        yield field("Names", self._names)
        for label, number, note in (
            ("Games", self._games, " that they played"),
            ("Won", self._won, " by the pair, not by Angela"),
            ("Finished", self._finish, " the game that made her unbeatable, or leave it empty"),
        ):
            yield field(label, number.add_class("stepper"), Static(note, classes="note"))

    def answer(self) -> None:
        name = read_pairs_name(self._names.value)
        games = read_number(self._games.value, "Games", 1, _MOST_GAMES)
        won = read_number(self._won.value, "Won", 0, games)
        finish = self._finish.value.strip()
        at = read_number(finish, "Finished", max(won, 1), games) if finish else None
        self._file.add(name, Progress(games, won, at))
