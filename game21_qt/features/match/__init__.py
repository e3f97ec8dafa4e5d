"""A match between the players: so many rounds, which end on standings."""
