"""A module or package for each screen and dialog."""
