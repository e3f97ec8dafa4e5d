"""Measures speed and memory against the targets in `docs/performance.md`."""
