"""A board for each game."""

from angela_tui.controllers.machine.scene import Scene
from angela_tui.widgets.boards.backwords import BackwordsBoard
from angela_tui.widgets.boards.board import Board
from angela_tui.widgets.boards.generic import GenericBoard
from angela_tui.widgets.boards.hexapawn import HexapawnBoard
from angela_tui.widgets.boards.lift import LiftBoard
from angela_tui.widgets.boards.nim import NimBoard
from angela_tui.widgets.boards.noughts import NoughtsBoard

__all__ = ["Board", "board_for"]

_BOARDS: dict[str, type[Board]] = {
    "nim": NimBoard,
    "lift": LiftBoard,
    "hexapawn": HexapawnBoard,
    "noughts": NoughtsBoard,
    "backwords": BackwordsBoard,
}


def board_for(scene: Scene) -> Board:
    """A game with no board of its own is played from a menu of its moves."""
    return _BOARDS.get(scene.graph.game.name, GenericBoard)(scene)
