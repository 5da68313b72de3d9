from math import isqrt
from typing import Self

from solvers.games.rules import Ending, Game, Outcome, Preset
from solvers.options import Options


class Squares(Game[int, int]):
    name = "squares"
    label = "Subtract a Square"
    pitch = "Take 1, 4, 9 or 16 coins."
    defaults = {"coins": "21"}
    usage = "coins: 1 to 200"
    presets = (Preset("21 coins", "squares"),)
    aim = "the last coin wins"
    instructions = "Take turns to remove a square number of coins. The last coin wins."

    def __init__(self, coins: int) -> None:
        self.start = coins
        self.id = f"squares:coins={coins}"
        self.title = f"Subtract a Square {coins}"

    @classmethod
    def from_options(cls, options: Options, seed: int) -> Self:
        return cls(options.number("coins", 1, 200))

    def moves(self, position: int) -> list[int]:
        return [root * root for root in range(1, isqrt(position) + 1)]

    def after(self, position: int, move: int) -> int:
        return position - move

    def ending(self, position: int) -> Ending | None:
        return None if position else Ending(Outcome.LOSS, "took the last coin")

    def text(self, position: int) -> str:
        return str(position)

    def parse(self, text: str) -> int:
        if not text.isdecimal():
            raise self._not_a_position(text)
        return int(text)

    def describe(self, position: int, move: int) -> str:
        return f"take {move}"
