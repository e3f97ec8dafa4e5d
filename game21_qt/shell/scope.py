"""The scope of every mode that plays blackjack. Any other game's scope is its own name too."""

BLACKJACK = "blackjack"
