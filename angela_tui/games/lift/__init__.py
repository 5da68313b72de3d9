"""How Vampires and Maidens looks, on screen and on paper."""
