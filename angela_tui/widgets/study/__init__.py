"""The pictures of what she found."""
