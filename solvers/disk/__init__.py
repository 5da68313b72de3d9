"""Where files go, and how they are read and written. The app and the Python API share this."""
