"""How Chomp looks on paper."""
