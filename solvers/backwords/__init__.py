"""Backwords, which is pancake sorting. Importing this imports neither numba nor numpy."""

from solvers.backwords.burnt import parse_stack, solve_burnt
from solvers.backwords.deepening import Solution
from solvers.backwords.gap_method import gap_counts, gap_flips
from solvers.backwords.guide import AllSolutions, Guide, solve
from solvers.backwords.picking import Detour, word_at_distance, worst_for_simple
from solvers.backwords.simple import simple_counts, simple_flips, word_with_simple_flips
from solvers.backwords.table import Table, build_table, words_at
from solvers.backwords.words import Flips, Ranks, Word, gaps, parse_word, random_word
from solvers.threads import UnfinishedError

__all__ = [
    "AllSolutions",
    "Detour",
    "Flips",
    "Guide",
    "Ranks",
    "Solution",
    "Table",
    "UnfinishedError",
    "Word",
    "build_table",
    "gap_counts",
    "gap_flips",
    "gaps",
    "parse_stack",
    "parse_word",
    "random_word",
    "simple_counts",
    "simple_flips",
    "solve",
    "solve_burnt",
    "word_at_distance",
    "word_with_simple_flips",
    "words_at",
    "worst_for_simple",
]
