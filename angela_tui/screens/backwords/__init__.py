"""Backwords: the puzzle, its solutions and its statistics."""
