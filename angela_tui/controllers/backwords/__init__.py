"""A round of Backwords, its tables and its tables."""
