"""All that numba compiles, written once in the part of Python that it understands.

`engine` runs these functions as they are, or compiled once that is worth the wait.
"""
