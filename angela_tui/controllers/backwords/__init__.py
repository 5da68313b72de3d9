"""The controllers of Backwords: a round, its hints and narration, and the lesson."""
