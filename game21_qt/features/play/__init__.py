"""Live blackjack: the felt, the moves and the bets."""
