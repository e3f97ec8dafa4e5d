"""The lessons, as data."""
