"""Drills for basic strategy and for counting."""
