"""Scripts for developing the game. `dev.py` is the way in."""
