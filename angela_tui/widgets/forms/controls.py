"""The parts of a dialog's form: a labelled row, and controls that fit on one line."""

from collections.abc import Iterable, Sequence
from functools import partial

from textual import events
from textual.binding import Binding
from textual.containers import Horizontal
from textual.content import Content
from textual.geometry import Region
from textual.message import Message
from textual.widget import Widget
from textual.widgets import Input, Label, OptionList

from angela_tui.widgets.drawing.canvas import Canvas
from angela_tui.widgets.drawing.widget import Drawing
from solvers.errors import InputError, quoted
from solvers.matchbox.learning_rules import REWARD_NAME
from solvers.options import whole


def field(label: str, *controls: Widget) -> Horizontal:
    return Horizontal(Label(label), *controls, classes="field")


class Control(Drawing, can_focus=True):
    """A control one line high, so that the set-up's nine fields are all in view at 80×24."""

    DEFAULT_CLASSES = "control"

    class Changed(Message):
        """Posted when a person changes the control, but not when `show` does."""

    def watch_has_focus(self, _has_focus: bool) -> None:
        super().watch_has_focus(_has_focus)
        self.redraw()


class _OneOf(Control):
    def __init__(self, options: Sequence[str], chosen: str) -> None:
        super().__init__()
        self._options, self.chosen = options, options[0]
        self.show(chosen)

    @property
    def _chosen_ink(self) -> str:
        return f"{'accent' if self.has_focus else 'text'} bold reverse"

    def show(self, option: str) -> None:
        """Select an option without posting `Changed`. An unknown option is ignored."""
        if option in self._options:
            self.chosen = option
        if self.is_mounted:
            self.redraw()

    def _choose(self, index: int) -> None:
        self.show(self._options[index])
        self.post_message(self.Changed())


class Choice(_OneOf):
    """A choice of one among a few options, which are all on show."""

    BINDINGS = [Binding("left", "shift(-1)"), Binding("right,space", "shift(1)")]

    def draw(self, canvas: Canvas) -> None:
        x = 0
        for index, option in enumerate(self._options):
            ink = self._chosen_ink if option == self.chosen else "muted"
            x = canvas.button(x, 0, partial(self._choose, index), (f" {option} ", ink))

    def action_shift(self, step: int) -> None:
        self._choose((self._options.index(self.chosen) + step) % len(self._options))


class SeatChoice(Choice):
    FAVOURED = "best"

    def __init__(self, seat: str | None) -> None:
        super().__init__((self.FAVOURED, "first", "second", "both"), seat or self.FAVOURED)

    @property
    def seat(self) -> str | None:
        """The chosen seat, or None for the one that theory favours."""
        return None if self.chosen == self.FAVOURED else self.chosen


class Stepper(_OneOf):
    """A choice of one among many options of up to three characters, shown one at a time."""

    DEFAULT_CLASSES = "stepper"
    BINDINGS = [Binding("left,minus", "shift(-1)"), Binding("right,plus", "shift(1)")]

    @classmethod
    def counting(cls, least: int, most: int, value: int) -> "Stepper":
        return cls([str(number) for number in range(least, most + 1)], str(value))

    def draw(self, canvas: Canvas) -> None:
        value = f"{self.chosen:^3}", self._chosen_ink
        canvas.spans(0, 0, (" ‹", "accent bold"), value, ("› ", "accent bold"))
        canvas.target(Region(0, 0, 3, 1), partial(self.action_shift, -1))
        canvas.target(Region(4, 0, 3, 1), partial(self.action_shift, 1))

    def action_shift(self, step: int) -> None:
        self._choose(min(max(self._options.index(self.chosen) + step, 0), len(self._options) - 1))


class TickBoxes(Control):
    """A row of tick boxes, of which any number may be marked."""

    BINDINGS = [
        Binding("left", "shift(-1)"),
        Binding("right", "shift(1)"),
        Binding("space", "mark"),
    ]

    def __init__(self, options: Sequence[str], marked: Sequence[str]) -> None:
        super().__init__()
        self._options, self.marked, self._cursor = options, list(marked), 0

    def draw(self, canvas: Canvas) -> None:
        x = 0
        for index, option in enumerate(self._options):
            marked, pointed = option in self.marked, self.has_focus and index == self._cursor
            ink = "accent bold reverse" if pointed else "text bold" if marked else "muted"
            label = f" [{'x' if marked else ' '}] {option} "
            x = canvas.button(x, 0, partial(self.action_mark, index), (label, ink))

    def action_shift(self, step: int) -> None:
        self._cursor = (self._cursor + step) % len(self._options)
        self.redraw()

    def action_mark(self, index: int | None = None) -> None:
        self._cursor = self._cursor if index is None else index
        marked = set(self.marked) ^ {self._options[self._cursor]}
        self.marked = [option for option in self._options if option in marked]
        self.redraw()


class Suggestions(Drawing):
    """Words that fill a field when clicked, so that the mouse alone is enough."""

    DEFAULT_CLASSES = "control"

    def __init__(self, target: Input, *words: str) -> None:
        super().__init__()
        self._target, self._words = target, words

    def draw(self, canvas: Canvas) -> None:
        x = 2
        for word in self._words:
            x = canvas.button(x, 0, partial(self._fill, word), (word, "muted underline")) + 2

    def _fill(self, word: str) -> None:
        self._target.value = word


def read_number(text: str, what: str, least: int, most: int) -> int:
    if (number := whole(text.replace(",", ""), least, most)) is None:
        raise InputError(
            f"{what} must be a whole number from {least} to {most:,}, not {quoted(text)}."
        )
    return number


def written_rule(name: str, numbers: str) -> str:
    """Return a learning rule as it is typed. Only `reward` takes numbers, and they are optional."""
    return f"{name}:{numbers}" if name == REWARD_NAME and numbers.strip() else name


class Menu(OptionList):
    """Textual's list of options, made safe against input that outruns its drawing."""

    def __init__(self, options: Iterable[Content] = (), classes: str = "") -> None:
        super().__init__(*options, compact=True, classes=classes)

    def on_click(self, event: events.Click) -> None:
        """Ignore a click on an option that has left the list since it was drawn."""
        if event.style.meta.get("option", 0) >= self.option_count:
            event.prevent_default()

    def action_page_up(self) -> None:
        self._turn_pages(-1)

    def action_page_down(self) -> None:
        self._turn_pages(1)

    def _turn_pages(self, pages: int) -> None:
        """Move by pages, counted in options, since lines are unknown until the first layout."""
        if self.option_count:
            place = (self.highlighted or 0) + pages * max(self.size.height, 1)
            self.highlighted = min(max(place, 0), self.option_count - 1)
