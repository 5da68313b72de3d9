"""The dialog that prints a kit."""

from textual.app import ComposeResult
from textual.widgets import Input, Static

from angela_tui.kit import check_size, read_label_size, write_kit
from angela_tui.screens.common.dialogs import Dialog
from angela_tui.screens.common.file_dialogs import read_destination, suggest_name, write_then_say
from angela_tui.widgets.forms.controls import Choice, Suggestions, field
from solvers.english import counted
from solvers.matchbox.life import Life
from solvers.matchbox.machine import Machine


class KitDialog(Dialog[None]):
    HELP = (
        "The kit is a PDF for building her from real matchboxes. Her counters can be as they stand "
        "now, or all there. The label's size is in millimetres: measure the top of a box."
    )

    def __init__(self, life: Life, name: str) -> None:
        super().__init__("Print a kit", accept="Write the PDF")
        self._life, self._machine_name = life, name
        self._file = Input(suggest_name(name, "-kit.pdf"), compact=True, max_length=1000)
        self._state = Choice(("as she stands", "fresh"), "as she stands" if life.games else "fresh")
        self._paper = Choice(("a4", "letter"), "a4")
        self._label = Input("50x35", compact=True, max_length=20)

    def body(self) -> ComposeResult:
        boxes = counted(len(self._life.graph.boxes(self._life.training.seat)), "matchbox")
        rest = "the counters to fetch, instructions and a score sheet"
        yield Static(f"Labels for {boxes}, with {rest}.", classes="prompt")
        yield field("File", self._file)
        yield field("Counters", self._state)
        yield field("Paper", self._paper)
        yield field("Label", self._label, Suggestions(self._label, "50x35", "35x15"))
        yield field("", Static("millimetres: 50x35 for the top, 35x15 for the end", classes="note"))

    def answer(self) -> None:
        check_size(self._life)
        path, size = read_destination(self._file.value), read_label_size(self._label.value)
        app, life, name, paper = self.app, self._life, self._machine_name, self._paper.chosen
        if self._state.chosen == "fresh":
            life = Life(Machine(life.graph, life.machine.rule), life.training)
        app.call_later(write_then_say, app, path, lambda to: write_kit(to, life, name, paper, size))
