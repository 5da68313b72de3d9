"""How the wolf, goat and cabbage look on paper."""
