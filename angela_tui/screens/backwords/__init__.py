"""Backwords: the puzzle, its solutions, its statistics and a lesson."""
