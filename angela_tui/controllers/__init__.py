"""What is going on, with no Textual: all that a person can do, and all that is said of it."""
