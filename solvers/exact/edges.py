"""The bare shape of a game: numbered positions, and the moves that join them."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Indices = NDArray[np.int32]


class Edges(NamedTuple):
    """A graph's arrays, from which its values and routes are worked out. `Graph` explains each."""

    first: Indices
    source: Indices
    target: Indices
    fatal: NDArray[np.bool_]
    outcome: NDArray[np.int8]
