"""Beginning a class, or taking one up again."""

from angela_tui.storage.classes import ClassFile
from angela_tui.storage.requests import Request
from solvers.errors import InputError, quoted
from solvers.exact import Graph, unfold
from solvers.games import Seat, read_game
from solvers.limits import VISITORS

LESSON_GAME = "nim:piles=6:last=wins:take=2"


def begin_class(name: str, game: str | None) -> ClassFile:
    """Return the class of this name, which is made if it is new. It keeps its game for good."""
    file = ClassFile.named(name)
    known = file.look()
    wanted = read_game(game or (known.game if known else LESSON_GAME))
    if known and known.game != wanted.id:
        raise InputError(
            f"The class {quoted(known.name)} plays {known.game}. Leave out --game to go on with "
            "that, or give the class another name."
        )
    _check_game(unfold(wanted))
    if not known:
        file.create(name, wanted.id)
    return file


def _check_game(graph: Graph) -> None:
    title = graph.game.title
    if graph.is_puzzle:
        raise InputError(
            f"{title} is a puzzle. A class teaches her by beating her, so choose a game for two."
        )
    sizes = (
        (len(graph.boxes(seat)), graph.kinds(seat).sum()) for seat in (Seat.FIRST, Seat.SECOND)
    )
    if any(boxes > VISITORS.boxes or kinds > VISITORS.kinds for boxes, kinds in sizes):
        raise InputError(
            f"{title} is too large for a browser, where the limit is {VISITORS.boxes:,} boxes and "
            f"{VISITORS.kinds:,} kinds of counter."
        )
    if Request().fresh(graph, rewindable=False).verdict.unbeatable:
        raise InputError(f"She has nothing to learn at {title}. Choose a larger game.")
