"""Where files go. Nothing is created until something is written."""

import os
from pathlib import Path

import platformdirs

from solvers.errors import InputError, quoted
from solvers.limits import IS_VISITOR, VISITOR_FOLDER


def data_folder() -> Path:
    """Return the folder for saved data. A visitor has their own, but shares the games and cache."""
    return Path(os.environ[VISITOR_FOLDER]) if IS_VISITOR else _hosts_folder()


def _hosts_folder() -> Path:
    return _angela_home() or platformdirs.user_data_path("angela", appauthor=False)


def games_folder() -> Path:
    return _hosts_folder() / "games"


def cache_folder() -> Path:
    home = _angela_home()
    return home / "cache" if home else platformdirs.user_cache_path("angela", appauthor=False)


def keep_compiled_kernels_in_cache() -> None:
    """Point numba at the cache folder. Call it before numba is imported, or it has no effect."""
    os.environ.setdefault("NUMBA_CACHE_DIR", str(cache_folder() / "kernels"))


def _angela_home() -> Path | None:
    home = os.environ.get("ANGELA_HOME")
    try:
        return Path(home).expanduser() if home else None
    except RuntimeError as error:
        raise InputError(
            f"ANGELA_HOME is {quoted(home)}, but there is no such user. Give a folder's full path."
        ) from error
