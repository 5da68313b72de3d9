"""Everything a person touches: the app, the command line, saved machines and the printed kit."""

__version__ = "2.0.0"
