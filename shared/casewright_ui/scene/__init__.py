"""The painters of Scene cards, the story book and the clue board. Units are millimetres."""
