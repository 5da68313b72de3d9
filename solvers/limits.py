"""Limits on size, cores and disk space. They are lower for a visitor to `angela serve`."""

import os
from typing import NamedTuple

VISITOR_FOLDER = "ANGELA_VISITOR"
"""The variable that makes a process a visitor's, and says where that visitor's files go."""


class Limits(NamedTuple):
    boxes: int = 50_000
    kinds: int = 1_000_000
    lab_games_each: int = 1_000_000
    lab_games: int = 100_000_000_000
    lab_rows: int = 1_000_000
    listed_word: int = 11
    """The longest Backwords word that the screen builds a table for."""
    cores: int = 256
    megabytes: int | None = None
    """The room for saved machines and results, or None for no limit."""


VISITORS = Limits(5_000, 100_000, 20_000, 50_000_000, 50_000, 10, cores=1, megabytes=20)
CLASS_FOLDER = "ANGELA_CLASS"
"""Set for a visitor who is a pair in a class. It says where the class's own file is."""
RETURNING = "ANGELA_RETURNING"
"""Set for a visitor's process if their tab has been here before, as after a reload."""
IS_VISITOR = bool(os.environ.get(VISITOR_FOLDER))
LIMITS = VISITORS if IS_VISITOR else Limits()
