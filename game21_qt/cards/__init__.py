"""Cards, decks, the shoe and money. Nothing here knows a game's rules."""
