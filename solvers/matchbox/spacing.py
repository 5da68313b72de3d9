"""How many games lie between two checkpoints. They serve the chart, and they shorten a rewind.

A checkpoint costs time and disk in proportion to the machine, so a large one takes fewer.
"""

from solvers.exact import Graph

_LAYER_COST = 60  # In kinds of counter: the audit makes a few numpy calls for each layer.
_SMALL_FOR_CHART, _SMALL_FOR_SEEKING = 4096, 20_000
_MOST_HALVINGS = 6  # That leaves one checkpoint each time that her age doubles.


class CheckpointSpacing:
    """The gaps between checkpoints. Each is a power of two, so the coarse are among the fine."""

    def __init__(self, graph: Graph) -> None:
        layers = 0 if graph.is_puzzle else len(graph.values.layers)
        cost = len(graph.target) + _LAYER_COST * layers
        self._chart_halvings, self._seeking_halvings = (
            min((cost // small).bit_length(), _MOST_HALVINGS)
            for small in (_SMALL_FOR_CHART, _SMALL_FOR_SEEKING)
        )

    def at(self, game: int) -> int:
        return min(self.for_chart(game), self.for_seeking(game))

    def for_chart(self, game: int) -> int:
        """Return the chart's gap. A small machine gets 64 checkpoints each time her age doubles."""
        return 1 << max(game.bit_length() - 7 + self._chart_halvings, 0)

    def for_seeking(self, games: int) -> int:
        """Return the gap that a rewind needs: short enough to replay, but at most 512 in a life."""
        return 1 << (max(games.bit_length() - 9, 11) + self._seeking_halvings)
