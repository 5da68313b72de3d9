"""The commands of the screens with a board, a file for each part of the help.

A board takes its own keys first, such as the letters that name Nim's piles.
"""
