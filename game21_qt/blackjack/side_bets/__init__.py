"""Wagers beside the main bet: insurance, and the side bets that `registry.py` lists."""
