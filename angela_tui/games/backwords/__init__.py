"""How Backwords by matchboxes looks, on screen and on paper."""
