"""What is kept on disk: machines, settings, exported files and caches."""
