"""The drawing canvas, which both games' editors use."""
