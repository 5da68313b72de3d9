"""Her boxes, her counters and her learning curve."""

__all__: list[str] = []
