"""Widgets show state and own none."""
