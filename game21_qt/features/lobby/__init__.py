"""Choosing a table, or setting its rules."""
