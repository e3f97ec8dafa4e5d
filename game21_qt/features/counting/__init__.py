"""Card counting: its settings, the count in play, and the quiz."""
