"""What she found, without a screen: the guesses, and the words for each step."""
