"""Jacks or Better video poker."""
