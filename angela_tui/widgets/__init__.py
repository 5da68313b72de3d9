"""The widgets, which show state that they do not own."""
