"""Translatable messages and number formatting, for the window and the terminal alike."""
