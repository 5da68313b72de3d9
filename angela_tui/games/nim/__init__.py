"""How Nim looks, on screen and on paper."""
