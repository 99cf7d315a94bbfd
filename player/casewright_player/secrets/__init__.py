"""The Secrets table."""
