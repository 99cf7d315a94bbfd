"""Getting a pack to its players: one file, print-and-play, and spreadsheets."""
