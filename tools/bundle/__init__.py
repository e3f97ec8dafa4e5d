"""The parts of the executable's build. `tools/package.py` runs them."""
