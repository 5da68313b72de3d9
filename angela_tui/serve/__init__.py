"""The app in a browser: a server, and a process for each visitor."""

__all__: list[str] = []
