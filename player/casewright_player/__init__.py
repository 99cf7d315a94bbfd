"""The shelf and the two tables. Internal."""
