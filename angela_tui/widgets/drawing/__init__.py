"""The canvas and what is drawn on it. Nothing here knows a game."""
