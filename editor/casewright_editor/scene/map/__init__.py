"""The whole case at a glance."""
