"""The saved machines."""
