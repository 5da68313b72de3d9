"""Fitting Textual and Python to a real terminal."""
