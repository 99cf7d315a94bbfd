"""What the editor, the player and the printer all draw. Internal."""
