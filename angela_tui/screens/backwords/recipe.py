"""What kind of word to deal next, and the dialog that chooses it."""

from dataclasses import astuple, dataclass
from typing import Any

from textual.app import ComposeResult
from textual.widgets import Input, Static

from angela_tui.hints import LENGTH, Hints
from angela_tui.screens.backwords.round import Round
from angela_tui.screens.dialogs import Dialog
from angela_tui.widgets.form import Choice, Stepper, field, read_number
from solvers.backwords import Word, random_word, word_at_distance
from solvers.english import counted
from solvers.errors import InputError
from solvers.games.backwords import LONGEST_ON_SCREEN
from solvers.seeds import MOST_SEED, new_seed

KINDS = ("random", "distance", "hardest", "ladder")
FIRST_RUNG = 3


@dataclass(frozen=True)
class Recipe:
    kind: str = "random"
    length: int = LENGTH
    distance: int = 5

    @classmethod
    def restored(cls, stored: list[Any]) -> "Recipe":
        match stored:
            case [str(kind), int(length), int(distance)] if (
                kind in KINDS and 2 <= length <= LONGEST_ON_SCREEN
            ):
                return cls(kind, length, distance)
        return cls()

    def stored(self) -> tuple[object, ...]:
        return astuple(self)

    def deal(self, hints: Hints, seed: int) -> Round:
        """This may wait for a table, so keep it off the screen's thread."""
        if self.kind in ("random", "ladder"):
            origin = f"seed {seed}"
            if self.kind == "ladder":
                origin = f"ladder, rung {self.length - FIRST_RUNG + 1} · {origin}"
            return Round(random_word(self.length, seed), origin)
        table = hints.job(self.length).result()
        distance = len(table.counts) - 1 if self.kind == "hardest" else self.distance
        word = Word.from_ranks(word_at_distance(table, distance, seed))
        among = f"one of the {table.counts[distance]:,} at {counted(distance, 'flip')}"
        return Round(word, f"{among} · seed {seed}")


class RecipeDialog(Dialog[tuple[Recipe, int]]):
    def __init__(self, recipe: Recipe, rung: int) -> None:
        super().__init__("Set-up · a new word", accept="Deal")
        self._rung = rung
        self._kind = Choice(KINDS, recipe.kind)
        self._length = Stepper.counting(2, LONGEST_ON_SCREEN, recipe.length)
        self._distance = Stepper.counting(1, 10, recipe.distance)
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
            f"ladder    a letter more after each win; you are at {self._rung} letters\n\n"
            "The same choices with the same seed give the same word.",
            classes="note",
        )

    def answer(self) -> tuple[Recipe, int]:
        kind, length = self._kind.chosen, int(self._length.chosen)
        if kind in ("distance", "hardest") and length > LENGTH:
            raise InputError(f"Only words of up to {LENGTH} letters can be chosen by their flips.")
        typed = self._seed.value.strip()
        seed = read_number(typed, "The seed", 0, MOST_SEED) if typed else new_seed()
        length = self._rung if kind == "ladder" else length
        return Recipe(kind, length, int(self._distance.chosen)), seed
