"""Scene cases: a picture of numbered fields, a story book, and a chain of clue cards."""
