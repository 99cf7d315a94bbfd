"""The Secrets card."""
