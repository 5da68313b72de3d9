"""How noughts and crosses looks, on screen and on paper."""
