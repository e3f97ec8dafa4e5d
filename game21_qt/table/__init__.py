"""The felt: its scene, cards, chips, layout and animation."""
