"""The Simulator window and its parts. `docs/simulator.md` says what it shows."""
