"""The app in a browser: a server, and a process for each visitor."""
