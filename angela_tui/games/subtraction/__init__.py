"""How the subtraction game looks on paper."""
