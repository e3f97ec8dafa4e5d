"""What the games share: their mode, their bets and their coach."""
