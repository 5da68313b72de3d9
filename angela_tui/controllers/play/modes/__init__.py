"""The ways of playing at a board, one to a file. `mode.py` says what each must supply."""
