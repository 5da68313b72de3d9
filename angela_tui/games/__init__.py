"""A board for each game."""

from angela_tui.controllers.play.scene import Scene
from angela_tui.games.backwords.board import BackwordsBoard
from angela_tui.games.hexapawn.board import HexapawnBoard
from angela_tui.games.lift.board import LiftBoard
from angela_tui.games.nim.board import NimBoard
from angela_tui.games.noughts.board import NoughtsBoard
from angela_tui.games.pictured.board import GenericBoard
from angela_tui.widgets.board import Board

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
