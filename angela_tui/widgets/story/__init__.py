"""The pictures that only the story shows."""
