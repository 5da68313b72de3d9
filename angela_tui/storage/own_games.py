"""The user's games folder: starting a game, and adding or removing it."""

import inspect
import re
import zlib
from importlib import import_module
from io import BytesIO
from pathlib import Path
from tokenize import detect_encoding

from solvers.disk.files import cause_of, make_folder, replacing
from solvers.disk.folders import games_folder
from solvers.english import capitalised, listed
from solvers.errors import AngelaError, InputError, quoted
from solvers.games.catalogue import MORE_GAMES, find_listing
from solvers.games.loading import NAME


def starter(path: Path, like: str | None) -> tuple[str, str]:
    """Return a free name for a new game, taken from the file's, and source to start it from."""
    if like is not None and like.lower() not in MORE_GAMES:
        raise InputError(f"A new game can be like {listed(MORE_GAMES, 'or')}, not {quoted(like)}.")
    module = import_module(f"solvers.more_games.{(like or 'template').lower()}")
    name = re.sub("[^a-z0-9_-]+", "_", path.stem.lower()).strip("_-")[:32]
    name = name if NAME.fullmatch(name) else "game"
    if name == "game" or find_listing(name):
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


def would_replace(source: str, name: str) -> bool:
    holder = find_listing(name)
    return holder is not None and Path(holder.origin).read_bytes() != _encoded(source)


def add(source: str, name: str) -> Path | None:
    """Put a game in the folder. Return where any game that it replaced is kept."""
    kept = _back_up(name) if would_replace(source, name) else None
    make_folder(games_folder())
    with replacing(games_folder() / f"{name}.py") as file:
        file.write(_encoded(source))
    return kept


def _encoded(source: str) -> bytes:
    """Encode the source as its own first lines say that it is, which is nearly always UTF-8."""
    return source.encode(detect_encoding(BytesIO(source.encode()).readline)[0])


def remove(name: str) -> Path:
    """Remove a game that the user added, and return where its file is kept."""
    if (holder := find_listing(name)) is None:
        raise InputError(f"There is no game called {quoted(name)}. Try: angela games list")
    if holder.source != "user":
        raise InputError(
            f"{name} is a {holder.source} game. Only one that you added can be removed."
        )
    kept = _back_up(name)
    try:
        Path(holder.origin).unlink()
    except OSError as error:
        raise AngelaError(f"Cannot remove {holder.origin}: {cause_of(error)}.") from error
    return kept


def _back_up(name: str) -> Path:
    """Copy a game's file into `earlier`, since machines that learned it open only with it."""
    source = (games_folder() / f"{name}.py").read_bytes()
    make_folder(folder := games_folder() / "earlier")
    with replacing(kept := folder / f"{name}-{zlib.crc32(source):08x}.py") as file:
        file.write(source)
    return kept
