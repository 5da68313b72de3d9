"""What all games on a board of squares share, on screen and on paper."""
