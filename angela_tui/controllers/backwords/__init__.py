"""A round of Backwords, its tables and its tables."""

__all__: list[str] = []
