"""Secrets cases: one card, three secrets, and a clock."""
