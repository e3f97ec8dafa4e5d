"""The Simulator page. `docs/simulator.md` says what it shows."""
