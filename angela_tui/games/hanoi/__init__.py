"""How the Towers of Hanoi look on paper."""
