"""The simulator. `docs/numbers.md` gives the method.

`plan`, `results` and `runner` import neither NumPy nor Numba: only the worker processes do.
"""
