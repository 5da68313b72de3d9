"""Finding, opening or creating the machine that a command or a screen asks for."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from angela_tui.storage.database import StorageError
from angela_tui.storage.library import Library, OpenMachine
from angela_tui.storage.locks import InUseError
from angela_tui.storage.machine_file import Entry, MachineFile, OtherRulesError
from solvers.errors import InputError, quoted
from solvers.exact import Graph, unfold
from solvers.games import AnyGame, read_game
from solvers.matchbox.learning_rules import DISCARD_NAME, read_rule
from solvers.matchbox.life import Life
from solvers.matchbox.machine import Machine
from solvers.matchbox.names import read_name
from solvers.matchbox.opponents import Opponent
from solvers.matchbox.training import Training, read_seat
from solvers.seeds import new_seed


@dataclass(frozen=True)
class Request:
    """The machine that is asked for. A None stays as the machine has it, or takes its default.

    The rule and seat are still text, since what they mean depends on the game. For a machine that
    is asked for only by name, that is not known until she is found.
    """

    game: AnyGame | None = None
    name: str | None = None
    rule: str | None = None
    seat: str | None = None
    seed: int | None = None
    opponent: Opponent | None = None
    anywhere: bool | None = None

    def fresh(self, graph: Graph | None = None, rewindable: bool = True) -> Life:
        """Make a new, unsaved machine as requested."""
        graph = graph or unfold(self.game or read_game("nim"))
        machine = Machine(graph, read_rule(self.rule or DISCARD_NAME, graph.game))
        training = self.applied_to(Training(graph.favoured_seat, new_seed()), graph)
        return Life(machine, training, rewindable=rewindable)

    def applied_to(self, training: Training, graph: Graph) -> Training:
        """Return the training, changed wherever the request says something."""
        return Training(
            training.seat if self.seat is None else read_seat(self.seat, graph),
            training.seed if self.seed is None else self.seed,
            self.opponent or training.opponent,
            training.anywhere if self.anywhere is None else self.anywhere,
        )

    def mismatch(self, entry: Entry) -> str:
        """Return how a saved machine's game or rule differs from the request, or ""."""
        summary = entry.summary
        if self.game and self.game.id != summary.game:
            return f"plays {summary.game}, not {self.game.id}"
        if self.rule and (rule := read_rule(self.rule, summary.read_game())).id != summary.rule:
            return f"learns by {summary.rule}, not {rule.id}"
        return ""

    def check_matches(self, entry: Entry) -> None:
        """Raise unless the saved machine can be opened, and has the requested game and rule."""
        entry.summary.read_game()
        if mismatch := self.mismatch(entry):
            raise InputError(
                f"The machine {quoted(entry.summary.name)} {mismatch}. Use another name."
            )


def open_named(library: Library, request: Request, name: str) -> OpenMachine:
    """Continue the machine of this name, or create it."""
    if entry := library.look_up(name):
        try:
            return _continued(library, entry, request)
        except OtherRulesError as error:
            raise OtherRulesError(f"{error} For a fresh machine, give another name.") from error
    life = request.fresh()
    with library.naming():
        if entry := library.look_up(name):  # Another process was quicker.
            return _continued(library, entry, request)
        return library.add(name, life)


def open_for_play(library: Library, request: Request, warn: Callable[[str], None]) -> OpenMachine:
    """Open the named machine, or the game's latest. After trouble on disk, start a fresh one."""
    assert request.game is not None
    graph = unfold(request.game)
    try:
        if request.name is not None:
            entry = library.look_up(request.name)
        else:
            alike = (entry for entry in library.entries() if entry.summary.game == request.game.id)
            found = [
                each for each in alike if not (each.summary.obstacle or request.mismatch(each))
            ]
            # If none has these rules, opening the latest says so.
            entry = next(
                (each for each in found if each.summary.fits(graph)), next(iter(found), None)
            )
            for error in library.unreadable:
                warn(str(error))
        if entry:
            return _continued_or_copied(library, entry, request, graph, warn)
    except StorageError as error:
        warn(f"{error} This is a fresh Angela.")
    name = graph.game.title if request.name is None else read_name(request.name)
    return OpenMachine(library, name, request.fresh(graph))


def _continued_or_copied(
    library: Library, entry: Entry, request: Request, graph: Graph, warn: Callable[[str], None]
) -> OpenMachine:
    """Open a saved machine, or a copy of her if another process has her open."""
    try:
        return _continued(library, entry, request, graph)
    except InUseError:
        if other := _with_a_game_waiting(library, entry, request, graph):
            hers = quoted(entry.summary.name)
            warn(f"{hers} is open in another Angela. Here is your game with {quoted(other.name)}.")
            return other
        life = MachineFile(entry.path).load(graph)
        life.training = request.applied_to(life.training, graph)
        name = library.free_name(entry.summary.name)
        hers = quoted(entry.summary.name)
        warn(f"{hers} is open in another Angela. This is a copy, {quoted(name)}.")
        return OpenMachine(library, name, life)


def _with_a_game_waiting(
    library: Library, in_use: Entry, request: Request, graph: Graph
) -> OpenMachine | None:
    """Open another machine like one that is in use, if a game with her is waiting."""
    waiting, wanted = library.games_waiting(), (in_use.summary.game, in_use.summary.rule)
    for entry in library.entries():
        if entry.path.stem in waiting and (entry.summary.game, entry.summary.rule) == wanted:
            with suppress(StorageError):
                return _continued(library, entry, request, graph)
    return None


def _continued(
    library: Library, entry: Entry, request: Request, graph: Graph | None = None
) -> OpenMachine:
    request.check_matches(entry)
    saved = library.open(entry, graph)
    try:
        saved.life.training = request.applied_to(saved.life.training, saved.life.graph)
    except InputError:
        saved.close()
        raise
    return saved
