"""The drawing of the cards: our own suits, indices, courts and back."""
