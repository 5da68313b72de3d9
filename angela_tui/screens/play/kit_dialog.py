"""The dialog that prints a kit."""

from pathlib import Path

from textual import on
from textual.app import ComposeResult
from textual.widgets import Input, Static

from angela_tui.games import tabletop_for
from angela_tui.kit import check_size, make_kit, make_sheet, read_label_size
from angela_tui.kit.one_page import check_fit
from angela_tui.screens.common.dialogs import Dialog
from angela_tui.screens.common.file_dialogs import deliver, read_destination, suggest_name
from angela_tui.widgets.forms.controls import Choice, Control, Suggestions, field
from solvers.english import counted
from solvers.limits import IS_VISITOR
from solvers.matchbox.life import Life
from solvers.matchbox.machine import Machine


class KitDialog(Dialog[None]):
    HELP = (
        "The kit is a PDF for building her from real matchboxes. Her counters can be as they stand "
        "now, or all there. The label's size is in millimetres: measure the top of a box. "
        "A small machine can be one sheet instead, for a pencil and a die."
    )

    def __init__(self, life: Life, name: str) -> None:
        super().__init__(
            "Print a kit", accept="Download the PDF" if IS_VISITOR else "Write the PDF"
        )
        self._life, self._machine_name = life, name
        self._suggested = suggest_name(name, "-kit.pdf")
        self._file = Input(self._suggested, compact=True, max_length=1000)
        self._state = Choice(("as she stands", "fresh"), "as she stands" if life.games else "fresh")
        self._form = Choice(("matchboxes", "one sheet"), "matchboxes")
        self._paper = Choice(("a4", "letter"), "a4")
        self._label = Input("50x35", compact=True, max_length=20)

    def body(self) -> ComposeResult:
        yield Static(self._description(), classes="prompt")
        if not IS_VISITOR:
            yield field("File", self._file)
        yield field("For", self._form)
        yield field("Counters", self._state)
        yield field("Paper", self._paper)
        yield field("Label", self._label, Suggestions(self._label, "50x35", "35x15"))
        yield field("", Static("millimetres: 50x35 for the top, 35x15 for the end", classes="note"))

    def _description(self) -> str:
        boxes = len(self._life.graph.boxes(self._life.training.seat))
        if self._form.chosen == "one sheet":
            return (
                f"Her {counted(boxes, 'box')} on one page, for a pencil and a die. Then a page of "
                "questions, and one of answers."
            )
        rest = "the rules, a board, counters and a score sheet"
        return f"Labels for {counted(boxes, 'matchbox')}, with {rest}."

    @on(Control.Changed)
    def _follow_the_form(self) -> None:
        """Describe what will be made, and name the file after it unless the user has named it."""
        self.query_one(".prompt", Static).update(self._description())
        if self._file.value == self._suggested:
            ending = "-sheet.pdf" if self._form.chosen == "one sheet" else "-kit.pdf"
            self._file.value = self._suggested = suggest_name(self._machine_name, ending)

    def answer(self) -> None:
        life, name, paper = self._life, self._machine_name, self._paper.chosen
        is_sheet, size = self._form.chosen == "one sheet", read_label_size(self._label.value)
        (check_fit if is_sheet else check_size)(life)
        path = (Path if IS_VISITOR else read_destination)(self._file.value)
        if self._state.chosen == "fresh":
            life = Life(Machine(life.graph, life.machine.rule), life.training)

        def make() -> bytes:
            table = tabletop_for(life.graph)
            if is_sheet:
                return make_sheet(life, table, name, paper)[0]
            return make_kit(life, table, name, paper, size)[0]

        self.app.call_later(deliver, self.app, path, make)
