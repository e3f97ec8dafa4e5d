"""The rules of blackjack: a round, the `Game21` driver and card counting. No Qt."""
