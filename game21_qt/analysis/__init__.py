"""Exact values, and what is built on them. `docs/numbers.md` gives the method.

`chart`, `advice` and `wording` do not import NumPy, so the window can use them while a worker
process does the arithmetic.
"""
