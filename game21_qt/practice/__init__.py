"""Drills and the count quiz: what is asked next, and how it is marked. No Qt, and no NumPy."""
