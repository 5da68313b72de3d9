"""A school class, as a pair of pupils sees it and as their teacher does."""
