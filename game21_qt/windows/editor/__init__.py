"""The deal editor."""
