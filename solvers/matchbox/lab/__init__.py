"""Thousands of machines at once: the experiment, its results and its conclusion."""
