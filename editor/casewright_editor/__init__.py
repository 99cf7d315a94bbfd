"""The editor. Internal."""
