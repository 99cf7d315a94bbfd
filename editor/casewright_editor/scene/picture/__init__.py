"""The scene picture, with its fields and objects."""
