"""Recovering the history from a damaged file, while the game goes on."""
