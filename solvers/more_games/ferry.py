"""The wolf, the goat and the cabbage. A position is the initials of those on the near bank."""

from solvers.api import Ending, Outcome, Puzzle

EVERYONE = {"F": "farmer", "W": "wolf", "G": "goat", "C": "cabbage"}


class Ferry(Puzzle[str, str]):
    name = "ferry"
    label = "Wolf, goat and cabbage"
    pitch = "Row them over with nothing eaten."
    aim = "get them all across"
    instructions = (
        "Row them all over the river, one at a time. Left without the farmer, the wolf eats the "
        "goat, and the goat eats the cabbage."
    )
    step = "crossing"
    start = "FWGC"
    colours = {"wolf": "purple", "goat": "yellow", "cabbage": "green", "farmer": "orange"}
    colours |= {"~": "blue", "▄": "green", "▀": "green", **dict.fromkeys("◥█◤", "brown")}

    def with_farmer(self, position: str) -> list[str]:
        return [each for each in "WGC" if (each in position) == ("F" in position)]

    def moves(self, position: str) -> list[str]:
        """Return the possible crossings, each as the initials of those in the boat."""
        return ["F", *(f"F{passenger}" for passenger in self.with_farmer(position))]

    def after(self, position: str, move: str) -> str:
        return "".join(each for each in EVERYONE if (each in position) != (each in move))

    def peril(self, position: str, move: str) -> str:
        left = set(self.with_farmer(position)) - set(move)
        for eater, meal in (("W", "G"), ("G", "C")):
            if {eater, meal} <= left:
                return f"the {EVERYONE[eater]} eats the {EVERYONE[meal]}"
        return ""

    def ending(self, position: str) -> Ending | None:
        return None if position else Ending(Outcome.WIN, "everyone is safely across")

    def text(self, position: str) -> str:
        return f"{position}~{''.join(each for each in EVERYONE if each not in position)}"

    def describe(self, position: str, move: str) -> str:
        way = "over" if "F" in position else "back"
        return f"row {way} alone" if move == "F" else f"take the {EVERYONE[move[1]]} {way}"

    def describe_counter(self, position: str, move: str) -> str:
        return "alone" if move == "F" else EVERYONE[move[1]]

    counter_name = describe_counter

    def picture(self, position: str) -> list[str]:
        def bank(is_near: bool) -> str:
            words = ((EVERYONE[each], (each in position) == is_near) for each in "WGC")
            return " ".join(word if is_here else " " * len(word) for word, is_here in words)

        boat, water = ("     farmer      ", " ~  ◥██████◤   ~ "), " ~             ~ "
        river = (water, *boat) if "F" in position else (*boat, water)
        return [bank(False), "▀" * 17, *river, "▄" * 17, bank(True)]

    def box_picture(self, position: str) -> list[str]:
        """Draw nothing, since the position's text is a picture already."""
        return []
