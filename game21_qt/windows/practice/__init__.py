"""Counting at the table, and the drills."""
