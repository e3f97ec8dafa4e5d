"""The simulator. `docs/numbers.md` gives the method.

`plan` and `results` import neither NumPy nor Numba: only the worker processes do.
"""
