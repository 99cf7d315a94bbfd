"""Reading and writing packs and saved games."""
