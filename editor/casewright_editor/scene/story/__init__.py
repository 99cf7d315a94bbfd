"""The story book, one chapter at a time."""
