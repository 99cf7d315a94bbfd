"""The table at which a Scene case is played."""
