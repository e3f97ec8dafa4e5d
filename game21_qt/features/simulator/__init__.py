"""The simulator's page. `docs/simulator.md` says what it shows."""
