"""The simulator. `docs/simulation-method.md` gives the method.

`plan` and `results` import neither NumPy nor Numba: only the worker processes do, and of those
only the one that compiles imports Numba.
"""
