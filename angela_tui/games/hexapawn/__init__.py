"""How Hexapawn looks, on screen and on paper."""
