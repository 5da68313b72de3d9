"""The list of every game, by the name that starts its ID. Listing them imports none."""

from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Literal, NamedTuple

from solvers.disk.folders import games_folder
from solvers.errors import InputError
from solvers.games.backwords import upgraded_id as upgraded_id
from solvers.games.rules import AnyGame, Game
from solvers.options import Options, name_in, split_name

HOME_GAMES = ("nim", "lift", "hexapawn", "noughts", "backwords")
"""The games on the first screen. Each is the class of that name, in its module here."""
MORE_GAMES = ("chomp", "subtraction", "ferry", "jugs", "hanoi")
"""The same for `solvers.more_games`."""
BUILT_IN = (*HOME_GAMES, *MORE_GAMES)
GROUP = "angela.games"


class Listing(NamedTuple):
    """A game's name, and where to load it from."""

    name: str
    source: Literal["built-in", "user", "package"]
    origin: str = ""
    """A file, or an entry point."""

    def load(self) -> type[AnyGame]:
        if self.source == "built-in":
            return built_in(self.name)
        return _load_outside_game(self)


def built_in(name: str) -> type[AnyGame]:
    module = import_module(f"solvers.{'games' if name in HOME_GAMES else 'more_games'}.{name}")
    kind: type[AnyGame] = getattr(module, name.capitalize())
    return kind


def listings() -> Iterator[Listing]:
    """List every game. Of two with one name, the first has it."""
    yield from (Listing(name, "built-in") for name in BUILT_IN)
    with suppress(OSError):
        for path in sorted(games_folder().glob("*.py")):
            yield Listing(path.stem, "user", str(path))
    from importlib.metadata import entry_points  # Slow, and few ever get this far.

    for point in sorted(entry_points(group=GROUP), key=lambda point: point.name):
        without_extras = point.value.partition("[")[0].replace(" ", "")
        yield Listing(point.name, "package", without_extras)


def find_listing(name: str) -> Listing | None:
    """Find the game that has this name. The name is only compared, never made into a path."""
    return next((listing for listing in listings() if listing.name == name), None)


def read_game(game_id: str, seed: int = 0) -> AnyGame:
    """Make the game with this ID. The seed settles whatever the ID leaves to chance."""
    listing = find_listing(name_in(game_id))
    split_name(game_id, [listing.name] if listing else [each.name for each in listings()], "game")
    assert listing is not None
    return make(listing.load(), game_id, seed)


def make(kind: type[AnyGame], game_id: str, seed: int = 0) -> AnyGame:
    """Make a game of this class from its ID. A mistake in the class raises `GameError`."""
    from solvers.games.faults import FAULTS, blame, fault, what_happened

    name, pairs = split_name(game_id, [kind.name], "game")
    options = Options(name, pairs, kind.defaults)
    try:
        game = kind.from_options(options, seed)
    except InputError:
        raise
    except FAULTS as error:
        words = f"making the game {what_happened(error)}"
        raise blame(error) or fault(kind, "from_options", words) from error
    if not isinstance(game, kind):
        raise fault(kind, "from_options", "from_options() must return the game")
    if game.id == name:
        vars(game)["id"] = options.in_full
    return game


def _load_outside_game(listing: Listing) -> type[AnyGame]:
    """Load a game's class from the user's file or an installed package."""
    from pkgutil import resolve_name

    from solvers.games.faults import PACKAGES, GameError
    from solvers.games.loading import accept_class, games_in, load_guarded

    name, origin = listing.name, listing.origin
    if (holder := find_listing(name)) and holder != listing:
        raise GameError(f"{origin}: the name {name} is taken by a {holder.source} game.")
    if listing.source == "user":
        kinds = games_in(Path(origin))
    else:
        PACKAGES.add(origin.replace(":", ".").partition(".")[0])
        offered = load_guarded(origin, lambda: resolve_name(origin))
        if not (isinstance(offered, type) and issubclass(offered, Game)):
            raise GameError(f"{origin} is not a class that starts from Game or Puzzle.")
        kinds = [accept_class(offered)]
    for kind in kinds:
        if kind.name == name:
            return kind
    raise GameError(f"{origin} is listed as {name}, but its game's name is {kinds[0].name}.")
