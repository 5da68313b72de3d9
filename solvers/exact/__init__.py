"""A game unfolded into a graph, and what can be known exactly from it.

This judges Angela, and never chooses her move.
"""

from solvers.exact.graph import Graph as Graph
from solvers.exact.unfolding import unfold as unfold
