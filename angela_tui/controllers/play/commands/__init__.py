"""The commands of the screens with a board, in groups that a mode takes whole or in part.

A board takes its own keys first, such as the letters that name Nim's piles.
"""
