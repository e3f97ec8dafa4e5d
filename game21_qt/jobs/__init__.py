"""Runs slow work away from the GUI thread."""
