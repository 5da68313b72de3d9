"""A game to make your own. Change it, and try it with: angela games check FILE"""

from solvers.api import Ending, Game, Outcome


class Squares(Game[int, int]):  # A game for one player starts from Puzzle instead.
    name = "squares"
    aim = "the last coin wins"
    instructions = "Take turns to remove 1, 4, 9 or 16 coins. Whoever takes the last coin wins."

    # A position can be a number, text, or a tuple of them. Here it is the coins that are left.
    start = 21

    def moves(self, position: int) -> list[int]:
        """All that the next player may do. In a game for two, no position may ever come twice."""
        return [coins for coins in (1, 4, 9, 16) if coins <= position]

    def after(self, position: int, move: int) -> int:
        """The position that the move leaves."""
        return position - move

    def ending(self, position: int) -> Ending | None:
        """None while the game goes on. The outcome is for the player who would move next."""
        # The words say what the other player has just done.
        return None if position else Ending(Outcome.LOSS, "took the last coin")

    # All the rest can be left out.

    colours = {"●": "yellow"}

    def describe(self, position: int, move: int) -> str:
        return f"take {move}"

    def picture(self, position: int) -> list[str]:
        """Lines of text, for the board and the boxes."""
        coins = "●" * position + "·" * (self.start - position)
        return [" ".join(coins[first : first + 7]) for first in range(0, len(coins), 7)]
