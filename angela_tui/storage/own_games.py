"""The user's games folder: starting a game, checking it, and adding or removing it."""

import inspect
import re
import zlib
from importlib import import_module
from pathlib import Path

from solvers.disk.files import make_folder, reason, replacing
from solvers.disk.folders import games_folder
from solvers.english import capitalised, listed
from solvers.errors import AngelaError, InputError, quoted
from solvers.exact import Graph, unfold
from solvers.games import AnyGame
from solvers.games.catalogue import MORE_GAMES, holder_of, make
from solvers.games.faults import fault
from solvers.games.loading import NAME, games_in, read_source


def starter(path: Path, like: str | None) -> tuple[str, str]:
    """A name that is free, taken from the file's, and the source of a game that has it."""
    if like is not None and like.lower() not in MORE_GAMES:
        raise InputError(f"A new game can be like {listed(MORE_GAMES, 'or')}, not {quoted(like)}.")
    module = import_module(f"solvers.more_games.{(like or 'template').lower()}")
    name = re.sub("[^a-z0-9_-]+", "_", path.stem.lower()).strip("_-")[:32]
    name = name if NAME.fullmatch(name) else "game"
    if name == "game" or holder_of(name):
        name = f"my_{name}"
    words = re.split("[-_]+", name)
    source = inspect.getsource(module)
    for pattern, text in (
        (r"^class \w+", f"class {''.join(map(capitalised, words))}Rules"),
        (r'^    name = ".*"', f'    name = "{name}"'),
        (r'^    label = ".*"', f'    label = "{capitalised(" ".join(words))}"'),
    ):
        source = re.sub(pattern, text, source, count=1, flags=re.MULTILINE)
    return name, source


def checked(path: Path) -> list[Graph]:
    """Each game in the file, with its usual options. Its presets are checked too."""
    return [_checked(kind) for kind in games_in(path)]


def _checked(kind: type[AnyGame]) -> Graph:
    if (holder := holder_of(kind.name)) and holder.source != "user":
        words = f"the name {kind.name} is already taken by a {holder.source} game. Choose another"
        raise fault(kind, "name", words)
    graph = unfold(make(kind, kind.name))
    for game_id in dict.fromkeys((graph.game.id, *(preset.game for preset in kind.presets))):
        try:
            game = make(kind, game_id)
        except InputError as error:
            words = f"its ID or preset {quoted(game_id)} cannot be read. {error}"
            raise fault(kind, "presets", words.rstrip(".")) from error
        if game.id != graph.game.id:
            unfold(game)
        elif game.start != graph.game.start:
            raise fault(
                kind, "from_options", f"the ID {quoted(game_id)} gives a new start each time"
            )
    return graph


def would_replace(path: Path, name: str) -> bool:
    holder = holder_of(name)
    return holder is not None and Path(holder.origin).read_bytes() != read_source(path).encode()


def add(path: Path, name: str) -> Path | None:
    """Returns where the game that it replaced is kept, if there was one."""
    source, kept = read_source(path), _keep(name) if would_replace(path, name) else None
    make_folder(games_folder())
    with replacing(games_folder() / f"{name}.py") as file:
        file.write(source.encode())
    return kept


def remove(name: str) -> Path:
    """Returns where it is kept."""
    if (holder := holder_of(name)) is None:
        raise InputError(f"There is no game called {quoted(name)}. Try: angela games list")
    if holder.source != "user":
        raise InputError(
            f"{name} is a {holder.source} game. Only one that you added can be removed."
        )
    kept = _keep(name)
    try:
        Path(holder.origin).unlink()
    except OSError as error:
        raise AngelaError(f"Cannot remove {holder.origin}: {reason(error)}.") from error
    return kept


def _keep(name: str) -> Path:
    """Machines that learned these rules can be opened only with them."""
    source = (games_folder() / f"{name}.py").read_bytes()
    make_folder(folder := games_folder() / "earlier")
    with replacing(kept := folder / f"{name}-{zlib.crc32(source):08x}.py") as file:
        file.write(source)
    return kept
