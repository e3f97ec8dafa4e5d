"""Preferences, and the choice of cards."""
