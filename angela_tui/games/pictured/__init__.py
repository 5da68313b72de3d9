"""The look of games that draw their own pictures as lines of text."""
