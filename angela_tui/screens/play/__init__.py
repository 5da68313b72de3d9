"""The screen on which any game's matchboxes play, train and rewind."""
