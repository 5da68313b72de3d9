"""Her boxes, her counters and her learning curve."""
