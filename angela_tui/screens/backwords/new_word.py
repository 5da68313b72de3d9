"""The dialog that chooses what kind of word to deal."""

from textual.app import ComposeResult
from textual.widgets import Input, Static

from angela_tui.controllers.backwords.tables import LENGTH
from angela_tui.controllers.backwords.word_choice import KINDS, WordChoice
from angela_tui.screens.common.dialogs import Form
from angela_tui.widgets.forms.controls import Choice, Stepper, field, read_number
from solvers.backwords.table import MOST_FLIPS
from solvers.errors import InputError
from solvers.games.backwords import LONGEST_ON_SCREEN
from solvers.seeds import MOST_SEED, new_seed


class NewWordDialog(Form[tuple[WordChoice, int]]):
    HELP = (
        "Choose how the next word is dealt: n then deals more of the same kind. Flips matters only "
        "for distance. Give a class the same seed, and everyone gets the same word."
    )

    def __init__(self, choice: WordChoice, ladder_length: int) -> None:
        super().__init__("Set-up · a new word", accept="Deal")
        self._ladder_length = ladder_length
        self._kind = Choice(KINDS, choice.kind)
        self._length = Stepper.counting(2, LONGEST_ON_SCREEN, choice.length)
        self._distance = Stepper.counting(1, 10, choice.distance)
        self._seed = Input(compact=True, max_length=20, placeholder="any")

    def body(self) -> ComposeResult:
        yield field("Word", self._kind)
        yield field("Letters", self._length)
        yield field("Flips", self._distance)
        yield field("Seed", self._seed)
        yield Static(
            "\nrandom    any word of that many letters\n"
            "distance  one that takes exactly that many flips (to 9 letters)\n"
            "hardest   one that takes the most flips (to 9 letters)\n"
            f"ladder    a letter more after each par; you are at {self._ladder_length} letters\n\n"
            "A seed is any number. The same one, with the same choices, deals the same word.",
            classes="note",
        )

    def answer(self) -> tuple[WordChoice, int]:
        kind, length = self._kind.chosen, int(self._length.chosen)
        if kind in ("distance", "hardest") and length > LENGTH:
            raise InputError(
                f"Only words of up to {LENGTH} letters can be dealt by their flips. For 10 and "
                "11, choose one from the list in Statistics."
            )
        distance = int(self._distance.chosen)
        if kind == "distance" and distance > MOST_FLIPS[length]:
            raise InputError(
                f"No word of {length} letters needs {distance} flips. Choose up to "
                f"{MOST_FLIPS[length]}, or more letters."
            )
        typed = self._seed.value.strip()
        seed = read_number(typed, "The seed", 0, MOST_SEED) if typed else new_seed()
        length = self._ladder_length if kind == "ladder" else length
        return WordChoice(kind, length, distance), seed
