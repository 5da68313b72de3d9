"""The pieces of noughts and crosses, for its printed kit."""

from angela_tui.games.grids.tabletop import GridTabletop


class NoughtsTabletop(GridTabletop):
    def set_up(self) -> str:
        return "Clear the board. One side has the Xs, and the other has the Os."
