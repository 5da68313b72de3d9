"""The set-up dialog: a preset or any other game, and how she is to learn."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.events import DescendantFocus
from textual.widgets import Input, Static

from angela_tui.screens.common.dialogs import Form
from angela_tui.screens.common.page import Page
from angela_tui.storage.requests import Request
from angela_tui.widgets.forms.controls import Choice, Control, Menu, SeatChoice, field, written_rule
from angela_tui.widgets.forms.game_options import GameDials
from solvers.games import Puzzle, read_game
from solvers.matchbox.learning_rules import DISCARD_NAME, REWARD_NAME, RULES, read_rule
from solvers.matchbox.life import Life
from solvers.matchbox.opponents import NAMES, Opponent
from solvers.seeds import new_seed

_MEANINGS = {
    "best": "She takes the side that good play favours.",
    "first": "She always starts.",
    "second": "She never starts.",
    "both": "She starts every other game.",
    **{name: f"She trains against {Opponent(name).description}." for name in NAMES},
    "slips": "The chance, from 0 to 1, that the perfect player picks a move blindly.",
    "usual": "Training games begin at the beginning.",
    "anywhere": "Training games begin at any box, so that all of them learn.",
    **RULES,
}


def set_up(
    page: Page,
    life: Life,
    restart: Callable[[], object],
    switch: Callable[[Request, Callable[[str], object]], object],
) -> None:
    """Show the dialog, and change her training as it says.

    Another game or rule goes to `switch`, with a way to come back if it proves too large.
    """

    def ask(request: Request, problem: str = "") -> None:
        dialog = SetUp(request)
        dialog.complain(problem)
        page.ask(dialog, apply)

    def apply(request: Request) -> None:
        assert request.game is not None
        if (request.game.id, request.rule) != (life.graph.game.id, life.machine.rule.id):
            switch(request, partial(ask, request))
        else:
            seat = request.seat or str(life.graph.favoured_seat)
            life.training = replace(request, seat=seat).applied_to(life.training, life.graph)
            restart()

    ask(_request_for(life))


def _request_for(life: Life) -> Request:
    training = life.training
    return Request(
        life.graph.game,
        rule=life.machine.rule.id,
        seat=None if training.seat is life.graph.favoured_seat else str(training.seat),
        opponent=training.opponent,
        anywhere=training.anywhere,
    )


def _preset_of(request: Request) -> int | None:
    assert request.game and request.rule
    for index, preset in enumerate(request.game.presets):
        if read_game(preset.game).id == request.game.id and request.rule.startswith(preset.rule):
            return index
    return None


class SetUp(Form[Request]):
    DEFAULT_CSS = """
    SetUp #columns { height: auto; }
    SetUp Menu { width: 27; margin-right: 2; }
    SetUp #meaning { height: 2; }
    SetUp #learning { height: auto; width: 1fr; }
    """
    HELP = (
        "Choose a ready-made game from the list, or make your own with the dials or the ID "
        "beneath it. Each game and rule has an Angela of its own, and the present one is kept.\n\n"
        "Her seat says who starts: best is the side that good play favours. The trainer is whom "
        "she plays when you press t, and a perfect one can be given slips. From the usual "
        "start she becomes unbeatable; from anywhere, "
        "every box learns.\n\nUnder discard, a loss costs her the last counter that she drew. "
        "Under reward, each counter that she drew gains or loses by the result."
    )

    def __init__(self, request: Request) -> None:
        assert request.game and request.rule
        super().__init__(f"Set-up · {request.game.label}", accept="Play")
        self._game, self._is_puzzle = request.game, isinstance(request.game, Puzzle)
        rule, _, numbers = request.rule.partition(":")
        if not (numbers or self._is_puzzle):
            numbers = read_rule(REWARD_NAME, self._game).id.partition(":")[2]
        self._presets = Menu(Content(preset.name) for preset in self._game.presets)
        self._presets.highlighted = self._filled_from = _preset_of(request)
        self._dials = GameDials(self._game)
        self._seat = SeatChoice(request.seat)
        opponent = request.opponent or Opponent.RANDOM
        self._opponent = Choice(NAMES, opponent.name)
        self._slips = Input(f"{opponent.slips}", compact=True, max_length=30)
        self._slips_row = field("Slips", self._slips)
        self._start = Choice(("usual", "anywhere"), "anywhere" if request.anywhere else "usual")
        self._rule = Choice(tuple(RULES), rule)
        self._numbers = Input(numbers, compact=True, max_length=200, select_on_focus=False)
        note = Static("counters a move by turn, then each result's change", classes="note")
        self._reward = field("Reward", self._numbers), field("", note)
        self._meaning = Static(id="meaning", classes="note")
        self._show_relevant_rows()

    def body(self) -> ComposeResult:
        with Horizontal(id="columns"):
            yield self._presets
            with Vertical(id="learning"):
                if self._is_puzzle:
                    yield Static("Choose a puzzle, or make any other below.", classes="note")
                else:
                    yield field("Her seat", self._seat)
                    yield field("Trainer", self._opponent)
                    yield self._slips_row
                    yield field("Start", self._start)
                    yield field("Rule", self._rule)
                    yield self._meaning
        yield self._dials
        yield from self._reward

    def on_mount(self) -> None:
        if self._presets.highlighted is None:  # The list would not show that it has the focus.
            self.set_focus(self._dials.query("Control, Input").first())

    @on(Control.Changed)
    @on(DescendantFocus)
    def _explain(self) -> None:
        chosen = self.focused.chosen if isinstance(self.focused, Choice) else ""
        self._meaning.update(_MEANINGS.get("slips" if self.focused is self._slips else chosen, ""))

    @on(Control.Changed)
    def _show_relevant_rows(self) -> None:
        self._slips_row.visible = self._opponent.chosen == "perfect"
        for row in self._reward:
            row.visible = self._rule.chosen == REWARD_NAME
            row.display = not self._is_puzzle

    @on(Menu.OptionHighlighted)
    def _preview(self, event: Menu.OptionHighlighted) -> None:
        """Fill the fields from the highlighted preset, unless that is where the list started."""
        if event.option_index == self._presets.highlighted != self._filled_from:
            self._fill(event.option_index)

    @on(Menu.OptionSelected)
    def _choose(self, event: Menu.OptionSelected) -> None:
        self._fill(event.option_index)
        self.query_one("#accept").focus()

    def _fill(self, index: int) -> None:
        preset, self._filled_from = self._game.presets[index], index
        self._dials.game_id.value = read_game(preset.game).id
        self._seat.show(str(preset.seat) if preset.seat else SeatChoice.FAVOURED)
        self._rule.show(preset.rule)
        self._show_relevant_rows()

    def answer(self) -> Request:
        game = read_game(self._dials.game_id.value, new_seed())
        if isinstance(game, Puzzle):
            return Request(game, rule=DISCARD_NAME)
        slips = f":slips={self._slips.value.strip() or 0}" if self._slips_row.visible else ""
        return Request(
            game,
            rule=read_rule(written_rule(self._rule.chosen, self._numbers.value), game).id,
            seat=self._seat.seat,
            opponent=Opponent.named(self._opponent.chosen + slips),
            anywhere=self._start.chosen == "anywhere",
        )
