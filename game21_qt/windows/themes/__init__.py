"""Choosing cards, and putting them on the felt."""
