"""The frame of every dialog, and the plain ones: type, choose, confirm, help."""

from collections.abc import Callable, Mapping, Sequence
from typing import ClassVar, Generic, TypeVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Grid, Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Button, Input, Static

from angela_tui.screens.common.chrome import Cover
from angela_tui.widgets.drawing.canvas import wrap
from angela_tui.widgets.forms.controls import Menu
from solvers.errors import AngelaError

Answer = TypeVar("Answer")

_FRAME_ROWS = 6  # A dialog's border, padding and button, and the gap under the rules.
_MEANING_WIDTH, _LABEL_WIDTH = 56, 17
_KEYS = {
    "tab, ↑, ↓": "Go from field to field; a click does the same",
    "←, →": "Change the choice in a field",
    "enter": "Accept",
    "esc": "Close, and change nothing",
    "f1": "This help, even from a field that takes text",
}


class Dialog(ModalScreen[Answer | None], Generic[Answer]):
    """A modal that is dismissed with `answer()`, or None. An `AngelaError` keeps it open."""

    BINDINGS = [
        Binding("escape", "close"),
        Binding("enter", "submit"),
        Binding("up", "app.focus_previous"),
        Binding("down", "app.focus_next"),
        Binding("q", "app.quit"),
        Binding("question_mark,f1", "help"),
    ]
    HELP: ClassVar[str] = "Nothing changes until you accept."

    def __init__(self, title: str, accept: str = "OK", refuse: str = "Cancel") -> None:
        super().__init__()
        self._title, self._accept, self._refuse = title, accept, refuse
        self._problem = Static(markup=False, id="problem")

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def answer(self) -> Answer | None:
        return None

    def compose(self) -> ComposeResult:
        with Vertical(id="dialog") as frame:
            frame.border_title = Content(self._title)
            frame.border_subtitle = Content.from_markup(self.border_note())
            yield from self.body()
            yield self._problem
            with Horizontal(id="buttons"):
                for name, label in (("accept", self._accept), ("refuse", self._refuse)):
                    if label:
                        yield Button(Content(label), id=name, compact=True)
        yield Cover()

    def border_note(self) -> str:
        return "[@click=screen.help]? Help[/]" if self.HELP != Dialog.HELP else ""

    def action_help(self) -> None:
        if self.is_active:
            self.app.push_screen(Help(self._title, self.HELP, list(_KEYS.items()), {}))

    def action_submit(self) -> None:
        try:
            self.finish(self.answer())
        except AngelaError as error:
            self.complain(str(error))

    def complain(self, problem: str) -> None:
        self._problem.update(problem)
        self._problem.display = bool(problem)

    def fit_paste(self, text: str) -> str:
        """Fit a paste to the field, and say how. Textual would drop text without a word."""
        most = self.focused.max_length if isinstance(self.focused, Input) else None
        if most and len(text) > most:
            self.complain(f"That is too long to paste. This takes up to {most:,} characters.")
            return ""
        lines = [line for line in text.splitlines() if line.strip()]
        if len(lines) > 1 and isinstance(self.focused, Input):
            self.complain(f"You pasted {len(lines):,} lines, and this takes one. They are joined.")
        return " ".join(lines)

    def finish(self, answer: Answer | None) -> None:
        if self.is_active:  # A double click arrives twice.
            self.dismiss(answer)

    def action_close(self) -> None:
        self.finish(None)

    def on_button_pressed(self, event: Button.Pressed) -> None:
        if event.button.id == "accept":
            self.action_submit()
        elif event.button.id == "refuse":
            self.finish(None)

    def on_input_submitted(self) -> None:
        self.action_submit()


class Form(Dialog[Answer]):
    """A dialog of several fields, in which ? opens the help even from a text field."""

    def fit_key(self, key: events.Key) -> None:
        if key.key == "question_mark":  # A text field would keep it from any binding.
            key.key, key.character = "f1", None


class Ask(Dialog[Answer]):
    """A dialog that asks for a line of text, which `read` turns into the answer."""

    def __init__(
        self, title: str, prompt: str, read: Callable[[str], Answer], text: str = ""
    ) -> None:
        super().__init__(title)
        self._prompt, self._read = prompt, read
        self._input = Input(text, max_length=1000)

    def body(self) -> ComposeResult:
        yield Static(self._prompt, markup=False)
        yield self._input

    def answer(self) -> Answer:
        return self._read(self._input.value)


class Choose(Dialog[Answer]):
    """A dialog that offers a menu. Each choice is a label, an explanation and an answer."""

    def __init__(
        self, title: str, prompt: str, choices: Sequence[tuple[str, str, Answer]], first: int = 0
    ) -> None:
        """`first` is the place of the choice that is highlighted to begin with."""
        super().__init__(title, accept="")
        self._prompt, self._choices, self._first = prompt, choices, first

    def on_mount(self) -> None:
        self.query_one(Menu).highlighted = self._first

    def body(self) -> ComposeResult:
        if self._prompt:
            yield Static(self._prompt, markup=False, classes="prompt")
        width = max(len(label) for label, _, _ in self._choices) + 2
        yield Menu(
            Content.assemble((label.ljust(width), "bold"), explanation)
            for label, explanation, _ in self._choices
        )

    def on_option_list_option_selected(self, event: Menu.OptionSelected) -> None:
        self.finish(self._choices[event.option_index][2])


class LastChance(Choose[Answer]):
    """A choice that says what is about to be lost. Quitting from it does not ask again."""


class Confirm(Dialog[bool]):
    AUTO_FOCUS = "#refuse"
    BINDINGS = [Binding("left,right", "app.focus_next")]

    def __init__(self, title: str, question: str, accept: str) -> None:
        super().__init__(title, accept)
        self._question = question

    def body(self) -> ComposeResult:
        yield Static(self._question, markup=False)

    def answer(self) -> bool:
        return True


class Help(Dialog[None]):
    """A screen's rules, which may scroll, above its keys, which are always all in view."""

    DEFAULT_CSS = """
    Help VerticalScroll { height: auto; margin-bottom: 1; }
    Help #rules { padding-right: 1; }
    Help Grid { height: auto; grid-size: 2; grid-columns: 14 1fr; grid-rows: auto; }
    Help #keys-in-brief { grid-size: 6; grid-columns: 6 1fr; margin-top: 1; }
    Help .key { color: $accent; text-style: bold; }
    """
    BINDINGS = [Binding("question_mark,f1", "close")]

    def __init__(
        self, name: str, rules: str, controls: Sequence[tuple[str, str]], keys: Mapping[str, str]
    ) -> None:
        """`controls` each have a line to explain them, and `keys` only their labels."""
        super().__init__(f"Help · {name}", accept="", refuse="Close")
        self._rules, self._controls, self._keys = rules, controls, keys

    def body(self) -> ComposeResult:
        with VerticalScroll():
            yield Static(self._rules, markup=False, id="rules")
        for name, keys in (("controls", self._controls), ("keys-in-brief", self._keys.items())):
            if keys:
                with Grid(id=name):
                    for key, meaning in keys:
                        yield Static(key, markup=False, classes="key")
                        yield Static(meaning, markup=False)

    def border_note(self) -> str:
        return "↑ ↓ scroll the text"

    def on_resize(self) -> None:
        """Give the rules the rows that all else leaves, which CSS cannot subtract."""
        lines = sum(len(wrap(meaning, _MEANING_WIDTH)) for _, meaning in self._controls)
        heights = [len(wrap(label, _LABEL_WIDTH)) for label in self._keys.values()]
        in_brief = bool(heights) + sum(
            max(heights[at : at + 3]) for at in range(0, len(heights), 3)
        )
        room = self.size.height - lines - in_brief - _FRAME_ROWS
        self.query_one(VerticalScroll).styles.max_height = max(room, 1)
