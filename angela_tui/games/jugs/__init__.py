"""How the jugs puzzle looks on paper."""
