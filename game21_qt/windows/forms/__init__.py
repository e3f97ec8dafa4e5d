"""Compiled from the Qt Designer forms in `ui/`."""
