"""The controllers of Backwords: a round, and its hints and narration."""
