"""The cards, and a guided form for each kind."""
