"""The saved machines."""

__all__: list[str] = []
