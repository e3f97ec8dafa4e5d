"""The coach, which prices the decision on the felt."""
