"""The editor of a Secrets card."""
