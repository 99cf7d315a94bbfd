"""The editor of a Scene case."""
