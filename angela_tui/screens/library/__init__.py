"""The screen of saved machines."""
