"""Wagers beside the main bet: one to a file, each listed in `registry.py`."""
