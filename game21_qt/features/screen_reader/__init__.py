"""The keys that have a screen reader repeat what is on the felt."""
