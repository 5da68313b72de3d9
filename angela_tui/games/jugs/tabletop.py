"""The board and pieces of the jugs puzzle, for its printed kit."""

from collections.abc import Sequence

from angela_tui.kit.tabletop import AFTER_THE_ARROW, Piece, Tabletop, token
from solvers.more_games.jugs import Jugs


class JugsTabletop(Tabletop):
    game: Jugs

    def set_up(self) -> str:
        return (
            "Each drop is one litre. Start with them all in the river. To fill a jug, take drops "
            "from the river until it is full; to empty it, put them back. A into B "
            "means pour from jug A into jug B."
        )

    def reading(self) -> str:
        return f"A box is named by the litres in each jug, starting with A. {AFTER_THE_ARROW}"

    def places(self) -> Sequence[Sequence[str]]:
        jugs = zip("ABCD", self.game.sizes, strict=False)
        return [[f"Jug {letter} holds {size}" for letter, size in jugs], ["The river"]]

    def pieces(self) -> Sequence[Piece]:
        return [Piece(token("1", "hue2"), sum(self.game.sizes), 15, 15)]
