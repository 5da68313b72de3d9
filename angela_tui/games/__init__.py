"""How each built-in game looks, found by its name. Whatever a game leaves out has a default.

A game's folder may have any of four files:

    art.py       draw_poster(canvas, area), its picture on the home screen
    board.py     a class such as NimBoard, for playing it on screen
    box.py       a class such as ChompBox, for how its matchboxes look
    tabletop.py  a class such as NimTabletop, for its printed kit

Each is imported only when it is needed, since a board brings numpy, which Home must not wait for.
"""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from angela_tui.widgets.art.posters import Poster, draw_counters
from solvers.games.catalogue import BUILT_IN

if TYPE_CHECKING:
    from angela_tui.controllers.play.scene import BoardScene, BoxesScene
    from angela_tui.kit.tabletop import Tabletop
    from angela_tui.widgets.board import BoardWidget
    from angela_tui.widgets.matchboxes.box_fronts import BoxFront
    from solvers.exact import Graph


def poster_of(name: str) -> Poster:
    poster: Poster = _own(name, "art", "draw_poster") or draw_counters
    return poster


def board_for(scene: "BoardScene") -> "BoardWidget":
    """Make the game's own board, or else one that shows its picture and lists its moves."""
    from angela_tui.games.pictured.board import PicturedBoard

    name = scene.graph.game.name
    kind: type[BoardWidget] = _own(name, "board", f"{name.capitalize()}Board") or PicturedBoard
    return kind(scene)


def front_for(scene: "BoxesScene") -> "BoxFront":
    """Make the game's own look for a box, or else one that suits its kind of game."""
    from angela_tui.games.grids.box import GridBox
    from angela_tui.widgets.matchboxes.picture_front import PictureFront
    from solvers.games.grid import GridGame

    game = scene.graph.game
    usual = GridBox if isinstance(game, GridGame) else PictureFront
    kind: type[BoxFront] = _own(game.name, "box", f"{game.name.capitalize()}Box") or usual
    return kind(scene)


def tabletop_for(graph: "Graph") -> "Tabletop":
    from angela_tui.games.grids.tabletop import GridTabletop
    from angela_tui.kit.tabletop import Tabletop
    from solvers.games.grid import GridGame

    name, usual = graph.game.name, GridTabletop if isinstance(graph.game, GridGame) else Tabletop
    kind: type[Tabletop] = _own(name, "tabletop", f"{name.capitalize()}Tabletop") or usual
    return kind(graph)


def _own(game: str, file: str, name: str) -> Any:
    """Return what a built-in game's file defines under this name, or None if there is no file."""
    folder = f"{__name__}.{game}"
    if game in BUILT_IN and find_spec(folder) and find_spec(f"{folder}.{file}"):
        return getattr(import_module(f"{folder}.{file}"), name)
    return None
